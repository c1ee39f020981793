#pragma once

#include "core/formats/reading.h"

#include <QStringList>

namespace pasapas {

/// Whether a cell as written could be a blank or a digit on a board of that many digits.
bool isCellText(const QString& cell, int digits);
/// Whether a board of that size needs no rule words.
bool isSudokuSize(int size);

/// The puzzle of a plan and a value for each of its cells, 0 for a blank. If the plan has a flaw, or the values are too
/// many, too few or too high, an error that names the cause and holds what can be mended.
Reading readBoard(const Plan& plan, const std::vector<int>& values, qint64 line);

/// The same from cells as they are written, a string each. Above nine, digits may be 1–9 and A–G, 0–F, A–P, or numbers.
/// The number of cells gives the size, and `ruleWords` are those of a puzzle line, as people type them.
Reading readBoard(const QStringList& cells, const QString& ruleWords, qint64 line);

} // namespace pasapas
