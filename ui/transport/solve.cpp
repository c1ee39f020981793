#include "ui/transport/solve.h"

#include "core/logic/tutor/shortest_solve.h"
#include "core/search/solver.h"

namespace pasapas {
namespace {

Recording recordShortest(const Position& start, const std::stop_token& stop, std::atomic<int>& progress)
{
    const Proof proof = findShortestSolve(start, {stop, [&progress](int count) { progress.store(count); }});
    const bool hopeless = proof.empty() && findSolutions(start, 1, stop).none();
    return {eventsOf(proof), start, hopeless ? Outcome::NoSolution : Outcome::Unfinished};
}

} // namespace

Solve::Solve(Puzzle solved, Recording walked)
    : puzzle(std::move(solved)),
      method(walked.method()),
      recording(std::move(walked)),
      tree(recording),
      outline(recording, Outline::Subject::Solve)
{
}

Solve::Solve(Puzzle solved, const Position& start, std::optional<Method> chosen, const std::stop_token& stop,
             std::atomic<int>& progress)
    : puzzle(std::move(solved)),
      method(std::move(chosen)),
      recording(method ? Recording(start, *method, stepLimit, stop, &progress) : recordShortest(start, stop, progress)),
      tree(recording),
      outline(recording, Outline::Subject::Solve)
{
}

} // namespace pasapas
