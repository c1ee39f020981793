#pragma once

#include "core/board/puzzle.h"

#include <QJsonObject>

namespace pasapas {

/// In bytes of JSON.
inline constexpr int annexLimit = 500'000;

/// The setter's text and drawings, from those keys of an f-puzzles object that state no rule of ours.
Annex annexOf(const QJsonObject& source, int size);
/// The same puzzle with the annex that had that source.
Puzzle withAnnex(Puzzle puzzle, const QString& source);

/// The centre of a cell named as "R1C1". A clue outside the grid is in row or column 0, or one past the last.
std::optional<Point> placeNamed(const QJsonValue& name, int size);
/// Nothing unless all of them are on the board.
std::optional<std::vector<Cell>> cellsNamed(const QJsonValue& names, const Plan& plan);

} // namespace pasapas
