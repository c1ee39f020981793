#include "ui/transport/solve.h"

#include "core/logic/tutor/tutor.h"

namespace pasapas {
namespace {

Recording recordShortest(const Position& start, const std::stop_token& stop, std::atomic<int>& percent, bool& cut)
{
    const Answer answer = ask(start, {Question::Kind::Solve}, {}, stop, &percent);
    cut = answer.limit;
    return {eventsOf(answer.proof), start,
            answer.kind == Answer::Kind::NoSolution ? Outcome::NoSolution : Outcome::Unfinished};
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
      recording(method ? Recording(start, *method, stepLimit, stop, &progress)
                       : recordShortest(start, stop, progress, cut)),
      tree(recording),
      outline(recording, Outline::Subject::Solve)
{
}

} // namespace pasapas
