#pragma once

#include <QString>

#include <optional>

// The base 64 form of lz-string, in which f-puzzles and SudokuPad pack a puzzle into a link. It is Lempel-Ziv-Welch
// over UTF-16 code units.
namespace pasapas {

QString lzPacked(QStringView text);
/// Nothing if it is damaged, or would be longer than the limit. Whatever follows its end is left unread.
std::optional<QString> lzUnpacked(QStringView packed, qsizetype limit);

} // namespace pasapas
