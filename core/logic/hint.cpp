#include "core/logic/hint.h"

#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/trim.h"
#include "core/logic/walk.h"
#include "core/search/solver.h"

namespace pasapas {
namespace {

/// Supposes a wrong candidate and follows it to its end.
std::vector<Step> refute(const Position& position, Candidate wrong, const std::stop_token& stop)
{
    Position supposed = position;
    supposed.place(wrong);
    std::vector<Step> steps{guess(wrong)};
    Walk walk(supposed, Method{}, stop);
    while (auto step = walk.next())
        steps.push_back(std::move(*step));
    if (walk.outcome() != Outcome::NoSolution)
        return {};
    steps.push_back(backtrack(wrong));
    return trimToLast(position, steps);
}

} // namespace

std::vector<Step> findHint(const Position& position, const std::stop_token& stop)
{
    const Solutions solutions = findSolutions(position, 2, stop);
    if (solutions.none() || position.full())
        return {};
    const auto singles = deductionsUpTo(Grade::Medium);
    std::vector<Step> steps;
    for (Position now = position; !stop.stop_requested();) {
        if (auto single = findFirst(now, singles)) {
            steps.push_back(std::move(*single));
            return trimToLast(position, steps);
        }
        if (solutions.several())
            break;
        const Cell cell = cellToGuess(now);
        const Candidate wrong{cell, now.candidates(cell).without(solutions.first[cell]).first()};
        const auto refutation = refute(now, wrong, stop);
        steps.insert(steps.end(), refutation.begin(), refutation.end());
        now.remove(wrong);
    }
    return {};
}

} // namespace pasapas
