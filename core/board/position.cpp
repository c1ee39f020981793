#include "core/board/position.h"

#include <cassert>

namespace pasapas {

Position::Position(RulesPtr rules, const Grid& grid) : rules_(std::move(rules)), grid_(grid)
{
    const CellSet filled = grid.filled();
    empty_ = rules_->cells() - filled;
    for (const House& house : rules_->houses())
        missing_[house.index()] = rules_->digits();
    for (const Cell cell : filled)
        for (const HouseId id : rules_->housesOf(cell)) {
            DigitSet& missing = missing_[static_cast<int>(id)];
            clashing_ = clashing_ || !missing.contains(grid[cell]);
            missing.erase(grid[cell]);
        }
    for (const Cell cell : empty_) {
        candidates_[cell.index()] = unblocked(cell);
        for (const Digit digit : candidates(cell))
            places_[digit.index()].insert(cell);
    }
    if (rules_->plan().constraints().empty())
        return;
    clashing_ = !clashes(*rules_, grid).empty();
    for (const Cell cell : filled)
        for (const Cell peer : places(grid[cell]) & rules_->peers(cell))
            remove({peer, grid[cell]});
}

DigitSet Position::candidates(const CellSet& cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= candidates(cell);
    return digits;
}

DigitSet Position::unblocked(Cell cell) const
{
    DigitSet digits = rules_->digits();
    for (const HouseId id : rules_->housesOf(cell))
        digits &= missing_[static_cast<int>(id)];
    return digits;
}

CellSet Position::cellsWithCandidates(int count) const
{
    CellSet cells;
    for (const Cell cell : empty_)
        if (candidates(cell).size() == count)
            cells.insert(cell);
    return cells;
}

void Position::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(rules_->cells().contains(cell) && rules_->digits().contains(digit));
    grid_.set(cell, digit);
    empty_.erase(cell);
    for (const Digit other : candidates(cell))
        remove({cell, other});
    for (const Cell peer : places(digit) & rules_->peers(cell))
        candidates_[peer.index()].erase(digit);
    places_[digit.index()] -= rules_->peers(cell);
    for (const HouseId id : rules_->housesOf(cell))
        missing_[static_cast<int>(id)].erase(digit);
}

} // namespace pasapas
