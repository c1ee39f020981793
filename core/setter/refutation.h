#pragma once

#include "core/board/budget.h"
#include "core/logic/proof.h"

namespace pasapas {

/// Why a position has no solution: some lines, after which a premise has no option left.
struct Refutation {
    Proof proof;
    Premise deadEnd;

    /// Its lines, and then the dead end.
    std::vector<Event> events() const;
};

/// The least to read of a few that are tried, if any is found that a person would read. No digits may clash.
std::optional<Refutation> findRefutation(const Position& start, const Budget& budget);

} // namespace pasapas
