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

bool Solve::entersBranch(int step) const
{
    if (step == 0)
        return false;
    const Recording::Summary& taken = recording.summary(step);
    const SearchTree::Node& node = tree.node(tree.nodeAt(step));
    return taken.kind == EventKind::Guess ||
           (taken.isSingle() && node.kind == SearchTree::Kind::Forced && taken.subject == node.choice);
}

int Solve::returnFrom(int node) const
{
    return std::min(tree.node(node).failed, recording.size() + 1);
}

int Solve::stepOver(int step) const
{
    if (entersBranch(step))
        return returnFrom(tree.nodeAt(step));
    do
        ++step;
    while (step <= recording.size() && recording.summary(step).kind == EventKind::Step && !entersBranch(step));
    return step;
}

std::optional<int> Solve::stepOut(int step) const
{
    const int inside = tree.nodeAt(step);
    if (inside == 0)
        return std::nullopt;
    return std::max(step + 1, returnFrom(entersBranch(step) ? tree.node(inside).parent : inside));
}

TreeShot treeShotOf(const SolvePtr& solve, int step, Notation notation)
{
    return {{solve, &solve->tree}, solve->puzzle.rules, step, notation};
}

} // namespace pasapas
