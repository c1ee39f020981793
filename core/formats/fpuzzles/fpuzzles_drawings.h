#pragma once

#include "core/board/plan.h"

#include <QJsonObject>

namespace pasapas {

/// The setter's text, drawings, solution and fog, from those keys of an f-puzzles object that state no rule of ours.
Annex annexOf(const QJsonObject& source, int size);

/// The centre of a cell named as "R1C1". A clue outside the grid is in row or column 0, or one past the last.
std::optional<Point> placeNamed(const QJsonValue& name, int size);
/// Nothing unless all of them are on the board.
std::optional<std::vector<Cell>> cellsNamed(const QJsonValue& names, const Plan& plan);

/// Of a label's `size`, the share that its letters take.
inline constexpr double fPuzzlesTypeShare = 0.72;

} // namespace pasapas
