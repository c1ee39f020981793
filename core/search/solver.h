#pragma once

#include "core/board/budget.h"
#include "core/board/puzzle.h"
#include "core/board/random.h"

#include <cstdint>
#include <functional>

namespace pasapas {

struct Solutions {
    std::uint64_t count = 0; ///< Never above the limit.
    Grid first;              ///< Meaningful when there is at least one.
    bool settled = true;     ///< Not so if the search was stopped or gave up, and the count may be too low.

    bool none() const { return settled && count == 0; }
    bool unique() const { return settled && count == 1; }
    bool several() const { return count > 1; }
};

/// Whether it has rules that we have not read: by a key that we do not know, or in its setter's words and drawings, to
/// judge by the rules that we do know, which do not give it one solution.
inline bool mayHideRules(const Puzzle& puzzle, const Solutions& solutions)
{
    const Plan& plan = puzzle.rules->plan();
    return !plan.unread.empty() || (!plan.annex.empty() && (solutions.none() || solutions.several()));
}

/// Counts the ways to finish a position, with no explanation. The default limit tells none, one and several apart.
Solutions findSolutions(const Position& position, std::uint64_t limit = 2, const Budget& budget = {});
/// From the givens, which is quicker than making their position.
Solutions findSolutions(const Puzzle& puzzle, std::uint64_t limit = 2, const Budget& budget = {});
Solutions visitSolutions(const Position& position, std::uint64_t limit, const std::function<void(const Grid&)>& visit,
                         const Budget& budget = {});
/// As findSolutions, but it gives up after so many guesses.
Solutions findSolutionsWithin(const Position& position, std::uint64_t guesses, std::uint64_t limit = 2);
/// The same after tens of milliseconds, which settle any proper classic puzzle.
Solutions findSolutionsQuickly(const Position& position, std::uint64_t limit = 2);
/// One solution, drawn at random, if a brief search finds any.
std::optional<Grid> findRandomSolution(const Position& position, Random& random);

} // namespace pasapas
