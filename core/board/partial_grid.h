#pragma once

#include "core/board/plan.h"

#include <span>

namespace pasapas {

/// What is known of each cell, as a kind's plain definition sees it. A cell starts with every digit.
class PartialGrid {
public:
    explicit PartialGrid(const Plan& plan) : plan_(plan) { options_.fill(DigitSet::upTo(plan.digitCount())); }

    const Plan& plan() const { return plan_; }
    int size() const { return plan_.size; }
    /// The digits must not be none.
    void limit(Cell cell, DigitSet digits) { options_[cell.index()] = digits; }

    DigitSet options(Cell cell) const { return options_[cell.index()]; }
    bool allows(Cell cell, int value) const { return options_[cell.index()].contains(Digit(value)); }
    int low(Cell cell) const { return options_[cell.index()].first().value(); }
    int high(Cell cell) const { return options_[cell.index()].last().value(); }
    bool known(Cell cell) const { return options_[cell.index()].only().has_value(); }
    /// 0 for a cell that is not known.
    int at(Cell cell) const { return known(cell) ? low(cell) : 0; }
    /// The least and the most that some cells add up to.
    int least(std::span<const Cell> cells) const;
    int most(std::span<const Cell> cells) const;

    /// Those of the cells that are known to hold the same digit as another.
    CellSet repeatsAmong(std::span<const Cell> cells) const;
    /// Both cells, if both are known and their digits fail the test.
    template <typename Test>
    CellSet unless(Cell one, Cell other, Test test) const
    {
        return known(one) && known(other) && !test(at(one), at(other)) ? CellSet{one, other} : CellSet();
    }

private:
    const Plan& plan_;
    CellOptions options_{};
};

} // namespace pasapas
