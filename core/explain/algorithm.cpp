#include "core/explain/algorithm.h"

namespace pasapas {

std::vector<Algorithm::Line> Algorithm::lines(const Method& method)
{
    using enum Part;
    const GuessReason reason = guessReasonOf(method);
    //: This and the next few are lines of pseudocode: keep them short. Solve is the procedure's name.
    std::vector<Line> lines{{Name, 0, tr("Solve:")},
                            {Fill, 1,
                             method.techniques == std::vector{Technique::BasicFiller}
                                 ? tr("fill in by the basic filler")
                                 : tr("fill in all that can be proved")},
                            {DeadEnd, 1, tr("if it is a dead end, return NO")},
                            {Full, 1, tr("if the grid is full, return YES")},
                            {Choose, 1,
                             reason == GuessReason::Chosen           ? tr("choose an empty cell")
                             : reason == GuessReason::FirstEmptyCell ? tr("take the first empty cell")
                                                                     : tr("take the cell with fewest options")},
                            {Loop, 1, tr("for each of its options:")},
                            {Write, 2, tr("write the option in the cell")},
                            {Call, 2, tr("call Solve, from the top")},
                            {Recurse, 2, tr("if that gives YES, return YES")},
                            {Undo, 2, tr("if not, undo what was written")},
                            {Exhausted, 1, tr("every option failed: return NO")}};
    if (method.techniques.empty())
        std::erase_if(lines, [](const Line& line) { return line.part == Fill; });
    return lines;
}

bool Algorithm::takesLastOption(const Event& event, const Trail& before)
{
    const std::vector<Fork> forks = before.forksSinceGuess();
    return kindOf(event) == EventKind::Step && !placementsOf(event).empty() && !forks.empty() &&
           placementsOf(event).front().cell == forks.front().cell &&
           (forks.front().options - forks.front().failed).size() == 1;
}

Algorithm::Moment Algorithm::at(const Recording& recording, int step, bool concluded)
{
    using enum Part;
    if (step == 0)
        return {.run = {Name}};
    const Event event = recording.event(step);
    Trail trail = recording.after(step - 1);
    const std::vector<Fork> open = trail.forksSinceGuess();
    Moment moment;
    switch (kindOf(event)) {
    case EventKind::Step:
        moment.run = takesLastOption(event, trail) ? std::vector{Loop, Write} : std::vector{Fill};
        break;
    case EventKind::Guess:
        moment.run = !open.empty() && open.front().cell == placementsOf(event).front().cell
                         ? std::vector{Loop, Write}
                         : std::vector{Choose, Loop, Write};
        break;
    case EventKind::DeadEnd:
        moment.run = concluded && !open.empty() ? std::vector{DeadEnd, Exhausted} : std::vector{DeadEnd};
        moment.failing = concluded ? static_cast<int>(open.size()) + std::min(trail.depth(), 1) : 0;
        break;
    case EventKind::Backtrack: moment.run = {Recurse, Undo}; break;
    }
    // The step after a guess is the first of a new call.
    if (!trail.guesses().empty() && trail.guesses().back().number == step - 1 && kindOf(event) != EventKind::Backtrack)
        moment.run.insert(moment.run.begin(), Call);
    trail.follow(event, step);
    moment.stack = trail.forks();
    moment.solved = step == recording.size() && recording.outcome() == Outcome::Solved;
    if (moment.solved)
        moment.run = moment.stack.empty() ? std::vector{Full} : std::vector{Recurse, Full};
    return moment;
}

} // namespace pasapas
