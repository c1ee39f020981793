#pragma once

#include "core/learn/cue.h"
#include "core/learn/exercise.h"

namespace pasapas {

/// The cues of the lessons that are about no one step.
class Primer {
    Q_DECLARE_TR_FUNCTIONS(Primer)

public:
    /// A solved small grid, less one digit from a row, one from a column and one from a box.
    static Puzzle nearlySolved(Puzzle solved);
    /// For a board that nearlySolved() gave.
    static Script rules(const Puzzle& nearly, Notation notation);
    static Script names(const Rules& rules, Notation notation);
    static Script notes(const Position& position, Notation notation);
    /// For a rule by which more cells see each other: those that see a digit through it alone.
    static Script sight(const Position& position, Notation notation);
    /// `cells` are an unavoidable set of four in a solved grid.
    static Script unavoidable(const Puzzle& solved, const CellSet& cells, Notation notation);
    /// The shortest refutation, by singles, of a candidate of a cell that has two.
    static Step shortestWrongGuess(const Position& position);
};

} // namespace pasapas
