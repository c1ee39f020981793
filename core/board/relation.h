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

/// One of these cases holds. Its relation names no cell twice. It is a template only so that its vectors wait until
/// Relation is complete, which clang requires.
template <typename Part>
struct OneOfParts {
    struct Case {
        std::vector<DigitSet> masks; ///< What it allows in each of the relation's cells.
        std::vector<Part> parts{};   ///< What else it says of some of them.

        // A reader knows it by some cells or, if it has none, by some numbers.
        std::vector<Cell> places{};
        std::vector<int> numbers{};
        /// In English: "If they are in {or cases}, then {then}." Its other gaps are those of Words.
        const char* when = nullptr;

        /// The masks, less what the parts forbid on an empty board. The rules work it out.
        std::vector<DigitSet> reach{};
    };

    /// Whole sentences, in English, each of which may be left out. Their gaps are the {cases} meant, the {counts} of
    /// cells that the cases' first parts have, the relation's {first} cell, the {target} and the {highest} digit.
    struct Words {
        const char* opening = nullptr; ///< Why there are no other cases.
        const char* left = nullptr;    ///< Those that the candidates allow. Without it, each is told in turn.
        const char* settled = nullptr; ///< The one that the digits placed have chosen.
        const char* joint = "‑";       ///< Between the names of one case.
    };

    std::vector<Case> cases{};
    Words words{};
    int target = 0;         ///< The number that it is about, for its sentences.
    bool secondary = false; ///< Plainer relations say most of it, and a solve turns to those first.

    // The rules work these out.
    std::vector<Case> hopeless{}; ///< Those that fail on an empty board, which only a reader needs.
    bool distinct = false;        ///< Its cells all see each other.
    bool house = false;           ///< Its cells hold every digit once.
};

struct Relation;
using OneOf = OneOfParts<Relation>;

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
    using Form = std::variant<Mask, Pair, Rising, Balance, SetChoice, Holds, Ends, OneOf>;

    std::vector<Cell> cells;
    Form form;
    /// What it says, in English. Its gaps are {cells}, {first}, {second}, {last} and the {house} that holds them;
    /// {left} and {right} for its two sides; its constraint's {number} or {numbers}; the {highest} digit, and {half} of
    /// it; for an indexer, the digit that it points to, {home}, and the one that points to the second cell, {place};
    /// the {target} of its cases.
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
