#pragma once

#include "core/board/plan.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace pasapas {

/// "R1C1" for row and column 0. It may be just outside the grid.
QString fPuzzlesName(int row, int column);
QJsonArray fPuzzlesNames(std::span<const Cell> cells, const Plan& plan);

/// A drawing of f-puzzles, and the key that lists those of its shape.
struct FPuzzlesFigure {
    QString key;
    QJsonObject drawing;
};

std::vector<FPuzzlesFigure> fPuzzlesFigures(const std::vector<Decoration>& marks, const Plan& plan);
/// A constraint as its kind draws it, for a program that does not know the kind.
std::vector<FPuzzlesFigure> fPuzzlesFigures(const Constraint& constraint, const Plan& plan);

} // namespace pasapas
