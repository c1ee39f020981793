#pragma once

#include "core/board/grid.h"

namespace pasapas {

/// The digits placed so far and the candidates left.
class Position {
public:
    /// The grid, with every candidate that its digits allow.
    Position(RulesPtr rules, const Grid& grid);

    const Rules& rules() const { return *rules_; }
    const Grid& grid() const { return grid_; }
    const CellSet& emptyCells() const { return empty_; }
    bool full() const { return empty_.empty(); }
    /// Whether the grid that it started from repeats a digit, or breaks a constraint.
    bool clashing() const { return clashing_; }

    /// Whether the puzzle itself forbids some candidates.
    bool isSukaku() const { return sukaku_; }
    /// The same grid, with every candidate that its digits allow.
    Position withoutRemovals() const { return {rules_, grid_}; }

    /// The same board with nothing on it.
    Position blank() const { return {rules_, Grid(*rules_)}; }

    /// Empty for a filled cell.
    DigitSet candidates(Cell cell) const { return candidates_[cell.index()]; }
    /// Its candidates or, if it is filled, its digit.
    DigitSet options(Cell cell) const { return empty_.contains(cell) ? candidates(cell) : DigitSet{grid_[cell]}; }
    /// Every digit that is a candidate in any of the cells.
    DigitSet candidates(const CellSet& cells) const;
    bool allows(Candidate candidate) const { return candidates(candidate.cell).contains(candidate.digit); }
    /// The cells where the digit is a candidate.
    const CellSet& places(Digit digit) const { return places_[digit.index()]; }
    CellSet places(const House& house, Digit digit) const { return places(digit) & house.cells; }
    /// The digits not yet placed in the house.
    DigitSet missing(const House& house) const { return missing_[house.index()]; }
    /// The digits missing from every house of the cell: its candidates, but for removals and its cage.
    DigitSet unblocked(Cell cell) const;

    /// The empty cells with just that many candidates.
    CellSet cellsWithCandidates(int count) const;

    /// The givens, if they are known to have one solution and no guess is open. Uniqueness techniques need both.
    const std::optional<CellSet>& uniqueGivens() const { return uniqueGivens_; }
    void setUniqueGivens(const std::optional<CellSet>& givens) { uniqueGivens_ = givens; }

    void place(Candidate candidate);
    void remove(Candidate candidate)
    {
        candidates_[candidate.cell.index()].erase(candidate.digit);
        places_[candidate.digit.index()].erase(candidate.cell);
    }

    /// Makes a digit a candidate of an empty cell again.
    void restore(Candidate candidate)
    {
        candidates_[candidate.cell.index()].insert(candidate.digit);
        places_[candidate.digit.index()].insert(candidate.cell);
    }

    /// Removes a candidate as a rule of the puzzle, so that a grid which holds it clashes.
    void forbid(Candidate candidate)
    {
        clashing_ = clashing_ || grid_.holds(candidate);
        sukaku_ = true;
        remove(candidate);
    }

    friend bool operator==(const Position&, const Position&) = default;

private:
    RulesPtr rules_;
    Grid grid_;
    CellSet empty_;
    bool clashing_ = false;
    bool sukaku_ = false;
    std::optional<CellSet> uniqueGivens_;
    std::array<DigitSet, maxCells> candidates_{};
    std::array<CellSet, maxDigits> places_{};
    std::array<DigitSet, maxHouses> missing_{};
};

} // namespace pasapas
