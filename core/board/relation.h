#pragma once

#include "core/board/constraint.h"

#include <variant>

namespace pasapas {

// The primitives that a constraint comes to, beyond houses and groups. The search, the finders and SMT-LIB are
// written once for each.

/// The one cell holds one of these digits.
struct Mask {
    DigitSet allowed;
};

/// The digits that two cells may hold together.
struct Pair {
    /// For each of the two cells, and each digit there, what the other may hold.
    std::array<std::array<DigitSet, maxDigits>, 2> partners{};

    DigitSet partnersOf(int side, DigitSet digits) const
    {
        DigitSet all;
        for (const Digit digit : digits)
            all |= partners[side][digit.index()];
        return all;
    }
};

/// Each cell is at least `gap` more than the one before.
struct Rising {
    int gap = 1;
};

/// A linear equation: the cells, each times its weight, add up to the total.
struct Balance {
    /// Cells of one weight that all see each other.
    struct Term {
        std::vector<Cell> cells;
        int weight = 1;
    };

    std::vector<Term> terms; ///< The heaviest first.
    int total = 0;
};

/// Cells that see each other hold just one of these sets.
struct SetChoice {
    std::vector<DigitSet> sets;
};

/// The cells hold each of these digits, as often as it is listed.
struct Holds {
    std::vector<Digit> digits;
};

/// The first cell and the last differ by `gap` or more, and the others lie strictly between them, or all outside.
struct Ends {
    bool between = true;
    int gap = 0;

    DigitSet middleFor(Digit one, Digit other) const;
};

/// In a house, in order, the digits that stand between the lowest and the highest add up to the total.
struct Sandwich {
    /// Where the two may stand, by their places along the house, and the sets of digits that can then lie between.
    struct Way {
        int first = 0;
        int last = 0;
        DigitSet usable;
        DigitSet needed;
    };

    int total = 0;
};

/// What Rules::relation() finds it by.
enum class RelationId : std::uint16_t {};
/// A house's place in Rules::houses().
enum class HouseId : std::uint8_t {};

/// How a sum follows from the rules: it is some houses less some stated sums or, if `outside`, those less the houses.
struct Basis {
    struct Part {
        RelationId sum{};
        int times = 1;

        friend bool operator==(Part, Part) = default;
    };

    std::vector<HouseId> houses;
    std::vector<Part> parts;
    bool outside = false;
    std::vector<HouseId> others{}; ///< Houses that are taken away, as the sums are.

    friend bool operator==(const Basis&, const Basis&) = default;
};

struct Relation {
    using Form = std::variant<Mask, Pair, Rising, Balance, SetChoice, Holds, Ends, Sandwich>;

    std::vector<Cell> cells;
    Form form;
    /// What it says, in English. Its gaps are {cells}, {first}, {second}, {last} and the {house} that holds them;
    /// {left} and {right} for its two sides; its constraint's {number} or {numbers}; the {highest} digit, and {half} of
    /// it; for an indexer, the digit that it points to, {home}, and the one that points to the second cell, {place}.
    const char* claim = nullptr;
    CellSet area{};
    RelationId id{};
    ConstraintId origin{}; ///< Of one that is stated.
    Basis basis{};         ///< Of one that is not.

    bool stated() const { return basis.parts.empty(); }
    const Balance* balance() const { return std::get_if<Balance>(&form); }
    /// What its cells add up to, if that is all that it says.
    std::optional<int> total() const
    {
        const Balance* sum = balance();
        const bool plain =
            sum != nullptr && !sum->terms.empty() && sum->terms.front().weight == 1 && sum->terms.back().weight == 1;
        return plain ? std::optional(sum->total) : std::nullopt;
    }
};

} // namespace pasapas
