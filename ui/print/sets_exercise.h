#pragma once

#include "ui/print/exercise_sheet.h"

#include <QCoreApplication>

namespace pasapas {

/// Write the sets of a few marked cells, and their intersection.
class SetsExercise {
    Q_DECLARE_TR_FUNCTIONS(SetsExercise)

public:
    /// From the givens. Nothing if no cell is empty.
    static std::optional<AnsweredExercise> of(const Puzzle& puzzle, Notation notation);
    /// Up to three. Where it can, two that the basic filler decides and then one that it does not, in no common house.
    static std::vector<Cell> cellsFor(const Position& position);
};

} // namespace pasapas
