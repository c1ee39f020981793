#pragma once

#include "core/formats/reading.h"

namespace pasapas {

/// Full-width digits, emoji, typographic dashes and box-drawing characters as their ASCII counterparts.
QString plainForm(const QString& text);

bool isGivenSymbol(QChar symbol);
/// Any of . 0 _ * x X -
bool isBlankSymbol(QChar symbol);

/// A question mark, or a character that could not be decoded. It is a blank only where nothing else is.
bool isDoubtfulSymbol(QChar symbol);
bool isCellSymbol(QChar symbol);

/// The cells of a classic board from one character each: 81 of them, or 729 for a Sukaku.
Reading readCells(QStringView cells, qint64 line);

} // namespace pasapas
