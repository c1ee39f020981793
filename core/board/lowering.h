#pragma once

#include "core/board/rules.h"

namespace pasapas {

/// Where a kind puts the primitives that a constraint comes to. Each remembers that constraint.
class Lowering {
public:
    Lowering(Rules& rules, ConstraintId origin) : rules_(rules), origin_(origin) {}

    const Plan& plan() const { return rules_.plan(); }
    DigitSet digits() const { return rules_.digits(); }
    const std::vector<House>& houses() const { return rules_.houses(); }

    /// For a claim that speaks of how we draw the rule: the other, if its setter has drawn it.
    const char* byLook(const char* ours, const char* anyLook) const
    {
        return plan().annex.shows(plan().constraint(origin_)) ? anyLook : ours;
    }

    /// Cells that hold every digit once.
    void house(HouseKind kind, int number, const CellSet& cells);
    /// Cells that hold no digit twice.
    void differ(const CellSet& cells);
    /// With no claim, it is told by the naming of its kind.
    void total(const CellSet& cells, int total, const char* claim = nullptr);
    void relate(std::vector<Cell> cells, Relation::Form form, const char* claim);
    /// A case that allows every digit in so many cells, to be narrowed by its kind.
    OneOf::Case openCase(std::size_t cells) const { return {std::vector(cells, digits())}; }
    /// Parts of a case.
    static Relation part(std::span<const Cell> cells, Relation::Form form);
    static Relation partAdding(std::span<const Cell> cells, int total);
    /// Two cells whose digits, as numbers, pass the test.
    template <typename Test>
    void pair(Cell one, Cell other, const char* claim, Test test)
    {
        Pair table;
        for (const Digit first : digits())
            for (const Digit second : digits())
                if (test(first.value(), second.value()) && (one != other || first == second)) {
                    table.partners[0][first.index()].insert(second);
                    table.partners[1][second.index()].insert(first);
                }
        if (one != other)
            relate({one, other}, table, claim);
        else if (const DigitSet allowed = table.partnersOf(0, digits()); allowed != digits())
            relate({one}, Mask{allowed}, claim);
    }
    /// The cells on the left add up to those on the right, which are read as one number if `base` is 10.
    void balance(std::span<const Cell> left, std::span<const Cell> right, const char* claim, int base = 1);
    /// How many houses of that kind there are so far.
    int countOf(HouseKind kind) const;

private:
    Rules& rules_;
    ConstraintId origin_;
};

} // namespace pasapas
