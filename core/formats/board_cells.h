#pragma once

#include "core/formats/reading.h"
#include "core/formats/written_cell.h"

namespace pasapas {

inline constexpr int sukakuCells = classicCells * classicSize;

/// Whether a board of that size needs no rule words.
bool isSudokuSize(int size);
/// The side of the square that is nearest to so many cells.
int sideOf(std::size_t cells);

/// The cells of a sudoku that are listed box by box, row by row.
WrittenCells rowsOfBoxes(const WrittenCells& cells);
/// A jigsaw's regions in digits, if they are in letters, in numbers from 0, or as lists of cells. Else empty.
WrittenCells regionMapOf(const WrittenCells& cells);

/// The puzzle of a plan and a value for each of its cells, 0 for a blank. If the plan has a flaw, or the values are too
/// many, too few or too high, an error that names the cause and holds what can be mended.
Reading readBoard(const Plan& plan, const std::vector<int>& values, qint64 line);
/// The same from cells as they are written. Above nine, digits may be 1–9 and A–G, 0–F, A–P, or numbers. A list of
/// candidates is a blank. The number of cells gives the size, and `ruleWords` are those of a puzzle line, as people
/// type them.
Reading readBoard(const WrittenCells& cells, const QString& ruleWords, qint64 line);

} // namespace pasapas
