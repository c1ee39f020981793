#pragma once

#include "core/logic/step.h"

namespace pasapas {

/// The ways in which the candidates left can complete a sum.
struct Fillings {
    Fillings(const Position& position, const Sum& sum);

    /// Only those that leave another sum a way. The open cells of the two must all see each other.
    Fillings(const Position& position, const Fillings& own, const Fillings& other);
    /// Those that a step about one sum, or about one beside another, draws on.
    static Fillings of(const Position& position, const Step& step);

    CellSet open;
    int rest = 0; ///< What the open cells must add up to.
    bool possible = false;
    std::array<DigitSet, maxCells> usable{}; ///< For each open cell, the digits that some way puts there.
    std::vector<DigitSet> sets;              ///< If the open cells all see each other, the digits of each way.

    /// The digits that every way uses.
    DigitSet needed() const;
    /// Whether every way places the candidate.
    bool forces(Candidate candidate) const { return usable[candidate.cell.index()] == DigitSet{candidate.digit}; }
    /// Whether a digit lies within what its cell can be, and another cell can have it. Then no bound and no list of
    /// combinations rules it out, and a reader has to try it.
    bool needsTrial(Candidate candidate) const;
    /// Whether no way allows it, in the sum or in a cell that sees all the places of a digit that is needed.
    bool rulesOut(const Position& position, Candidate candidate) const;
};

} // namespace pasapas
