#pragma once

#include "core/search/solver.h"

#include <functional>
#include <limits>

namespace pasapas {

struct SearchOptions {
    std::uint64_t limit = 2;
    Budget budget{};
    std::uint64_t guesses = std::numeric_limits<std::uint64_t>::max(); ///< It gives up after so many.
    Random* random = nullptr;                                          ///< Picks the digit of each guess.
    std::function<void(const Grid&)> visit{};                          ///< Is shown each solution.
};

/// The search that serves any rules.
Solutions searchAnyBoard(const Position& position, SearchOptions options);

} // namespace pasapas
