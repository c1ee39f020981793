#pragma once

#include "core/search/solver.h"

#include <functional>
#include <limits>

namespace pasapas {

/// The other threads that a search is counting with.
class Crew {
public:
    static constexpr std::uint64_t batch = 256;

    virtual ~Crew() = default;

    /// The search has found another batch of solutions.
    virtual void countBatch() = 0;
    virtual bool wantsWork() const = 0;
    /// Takes over the solutions within these options, which the search then leaves out.
    virtual void takeOver(const CellOptions& options) = 0;
};

struct SearchOptions {
    std::uint64_t limit = 2;
    Budget budget{};
    std::uint64_t guesses = std::numeric_limits<std::uint64_t>::max(); ///< It gives up after so many.
    Random* random = nullptr;                                          ///< Picks the digit of each guess.
    std::function<void(const Grid&)> visit{};                          ///< Is shown each solution.
    Crew* crew = nullptr;
};

/// By the quickest search that serves its rules.
Solutions searchPosition(const Position& position, const SearchOptions& options);

} // namespace pasapas
