#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// Full-width digits, typographic dashes and box-drawing characters as their ASCII counterparts.
QString plainForm(const QString& text);

/// A table's row of nothing but whole numbers, without the zero decimals that a data frame gives them: 4.0, or 4,0.
QString withoutDecimals(const QString& text);

bool isGivenSymbol(QChar symbol);
/// Any of . 0 _ * x X -
bool isBlankSymbol(QChar symbol);

/// The cells of a classic board from one character each: 81 of them, or 729 for a Sukaku.
Reading readCells(QStringView cells, qint64 line);

/// The puzzle in a line of text that may also hold a rating, a hash, other columns or the rest of a link. Nothing if
/// no part of it is meant as one.
std::optional<Reading> readPuzzleLine(const TextLine& line);

} // namespace pasapas
