#pragma once

#include "core/board/cell.h"

#include <variant>

namespace pasapas {

/// A line that the player has drawn between two candidates. It says what the player thinks, and claims nothing.
struct DrawnLink {
    Candidate from; ///< The earlier of the two, in reading order.
    Candidate to;
    bool strong = false; ///< One of them must be true. Otherwise it is weak: they cannot both be.

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): the compiler writes the comparison.
    friend auto operator<=>(const DrawnLink&, const DrawnLink&) = default;
};

/// A chain as a player states it, right or wrong.
struct ClaimedChain {
    static constexpr int mostLinks = 60;

    /// One of the digits is in one of the cells. Only a set of cells lists several, and the chain picks among them.
    struct Term {
        CellSet cells;
        DigitSet digits;

        friend bool operator==(const Term&, const Term&) = default;
    };
    struct Joint {
        bool strong = false;
        CellSet set{}; ///< The cell, or the almost locked set, that a link between two digits goes through.

        friend bool operator==(const Joint&, const Joint&) = default;
    };

    std::vector<Term> terms;
    std::vector<Joint> joints;         ///< One fewer.
    std::vector<Candidate> removals{}; ///< What the player says follows, if they say.
    std::vector<Candidate> placements{};

    friend bool operator==(const ClaimedChain&, const ClaimedChain&) = default;
};

/// The candidates of each colour that a player has used.
using ClaimedColours = std::vector<std::vector<Candidate>>;

/// What a player offers to be judged: links in the order that they were drawn, a chain that was written, a colouring,
/// or the cells of a pattern.
using Reasoning = std::variant<std::vector<DrawnLink>, ClaimedChain, ClaimedColours, CellSet>;

} // namespace pasapas
