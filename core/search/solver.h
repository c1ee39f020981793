#pragma once

#include "core/board/position.h"

#include <cstdint>
#include <stop_token>

namespace pasapas {

struct Solutions {
    std::uint64_t count = 0; ///< Never above the limit; too low if the search was stopped.
    Grid first;              ///< Meaningful when there is at least one.

    bool none() const { return count == 0; }
    bool unique() const { return count == 1; }
    bool several() const { return count > 1; }
};

/// Counts the ways to finish a position, with no explanation. The default limit tells none, one and several apart.
Solutions findSolutions(const Position& position, std::uint64_t limit = 2, const std::stop_token& stop = {});

} // namespace pasapas
