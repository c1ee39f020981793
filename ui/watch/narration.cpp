#include "ui/watch/narration.h"

namespace pasapas {

Text Narration::opening(const Solve& solve)
{
    const Recording& recording = solve.recording;
    if (recording.start().clashing())
        return Text(tr("Some digits clash, so there is no solution, and no step to take."));
    if (recording.start().full())
        return Text(tr("The grid is already full."));
    if (!solve.method && recording.size() == 0)
        return Text(recording.outcome() == Outcome::NoSolution ? tr("There is no solution from here.")
                                                               : tr("Logic decides no digit from here."));
    if (!solve.method)
        return Text(tr("This is the solve that is least to read: it makes no lucky guess, and takes no step "
                       "that it does not use. Press Space to set it going, or the right arrow for one step."));
    if (recording.method().techniques.empty())
        return Text(tr("With nothing ticked, this is plain backtracking: the solver tries each digit in the first "
                       "empty cell, and goes back whenever it is stuck. Press Space to set it going."));
    return Text(tr("The solver uses the techniques that are ticked, and guesses only when they are stuck. Press "
                   "Space to set it going, or the right arrow for one step. Your game stays as it is."));
}

Text Narration::ending(const Solve& solve, const Solutions& solutions)
{
    const Recording& recording = solve.recording;
    if (recording.outcome() == Outcome::NoSolution && !solutions.none())
        return Text(tr("The puzzle itself has one, so there is a mistake in your position."));
    if (recording.outcome() != Outcome::Solved)
        return {};
    Text text;
    text.append({solutions.several() ? tr("That is one of the puzzle's solutions.") : tr("The puzzle is solved."),
                 Role::Placed});
    return text;
}

} // namespace pasapas
