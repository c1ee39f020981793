#pragma once

#include "core/board/rules.h"

namespace pasapas {

/// Where a kind puts the primitives that a constraint comes to. Each remembers that constraint.
class Lowering {
public:
    Lowering(Rules& rules, ConstraintId origin) : rules_(rules), origin_(origin) {}

    const Plan& plan() const { return rules_.plan(); }
    DigitSet digits() const { return rules_.digits(); }

    /// Cells that hold every digit once.
    void house(HouseKind kind, int number, const CellSet& cells);
    /// Cells that hold no digit twice.
    void differ(const CellSet& cells);
    void total(const CellSet& cells, int total);
    /// A row, a column or a diagonal that has a total, and is no house.
    void lineTotal(HouseKind kind, int number, int total);

private:
    Rules& rules_;
    ConstraintId origin_;
};

} // namespace pasapas
