#include "ui/watch/narration.h"

#include "core/explain/boards.h"
#include "core/explain/questions.h"

namespace pasapas {

Narration::Narration(const Watching& watching, const Settings& settings)
    : watching_(watching), playhead_(watching.playhead()), settings_(settings)
{
}

QString Narration::place() const
{
    if (!playhead_.solve())
        return {};
    const Recording& recording = playhead_.solve()->recording;
    const int step = playhead_.step();
    const int number = step + (playhead_.asking() ? 1 : 0);
    const int depth = step > 0 && step < playhead_.solve()->tree.solvedAt() ? recording.summary(step).depth : 0;
    return dotted(
        {recording.waiting() ? tr("Step %L1").arg(number) : tr("Step %L1 of %L2").arg(number).arg(recording.size()),
         //: How many guesses are open.
         depth > 0 ? tr("depth %1").arg(depth) : QString()});
}

QString Narration::progress() const
{
    const int count = watching_.progress();
    if (!watching_.wishes().shortest)
        return tr("Solving: %Ln step(s) so far…", nullptr, count);
    return count == 0 ? tr("Looking for the shortest solve…")
                      : tr("Looking for the shortest solve: %1% of the work allowed…").arg(count);
}

Wording Narration::shortfall(const Solve& solve)
{
    const Outcome outcome = solve.recording.outcome();
    if (solve.method && outcome == Outcome::Unfinished && !solve.recording.waiting())
        return [steps = solve.recording.size()] {
            return tr("The solver stopped at its limit of %L1 steps, still without a solution.").arg(steps);
        };
    if (solve.cut)
        return [] {
            return tr("The search for the shortest solve gave up before the end. Untick it to watch the solver go all "
                      "the way.");
        };
    if (solve.method || outcome == Outcome::Solved)
        return {};
    return [outcome] {
        return outcome == Outcome::NoSolution
                   ? tr("Without a solution there is no shortest solve. Untick it to watch where the solver fails.")
                   : tr("The shortest solve stops where logic does, because there is more than one solution. "
                        "Untick it to watch the solver reach one of them.");
    };
}

Explanation Narration::opening(bool presented) const
{
    const SolvePtr& solve = playhead_.solve();
    Explanation told{.title = tr("Watch the solver")};
    if (const Game& game = watching_.game(); game.hidesRules()) {
        told.text =
            Text(game.trustsRules() ? tr("The solver cannot finish a puzzle without all of its rules. In Play, "
                                         "hints go as far as the recognised ones do.")
                                    : tr("A rule that has not been read could overturn any step, so none is offered."));
    } else if (!game.seesAll()) {
        told.text =
            Text(tr("The solver would give away what the fog hides. It can be watched once all of it has cleared."));
    } else if (!solve) {
        told.text = Text(watching_.solving() ? QString() : tr("The solver was stopped before it had finished."));
    } else if (const ClassExample* example = watching_.example();
               example != nullptr && solve->method == Method{example->techniques}) {
        told.title = example->shownName();
        told.text = Text(example->shownPoint());
    } else if (presented && solve->recording.size() > 0) {
        told.text = Boards::rules(watching_.game().rules().plan());
    } else {
        told.text = opening(*solve);
    }
    return told;
}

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
    if (recording.method().byHand)
        return Text(recording.waiting() || !recording.guesses().empty()
                        ? tr("Whenever the techniques are stuck, you choose the cell and the digit to guess. At the "
                             "end, your tree is set beside the solver's. Press G to go to the first choice.")
                        : tr("These techniques solve this puzzle with no guess, so there is nothing to choose. Untick "
                             "some, or take an example that has guesses."));
    if (recording.method().techniques.empty())
        return Text(tr("With nothing ticked, this is plain backtracking: the solver tries each digit in the first "
                       "empty cell, and goes back whenever it is stuck. Press Space to set it going."));
    return Text(tr("The solver uses the techniques that are ticked, and guesses only when they are stuck. Press "
                   "Space to set it going, or the right arrow for one step. Your game stays as it is."));
}

Explanation Narration::choice(const Trail& trail) const
{
    Explanation told{.title = tr("You choose"), .titleRole = Role::Guess};
    const auto cell = watching_.picked();
    if (!cell) {
        told.text = Text(tr("The techniques are stuck, so click the empty cell in which you want to guess."));
        return told;
    }
    const DigitSet options = watching_.options();
    told.text = Composer(trail.position().rules(), settings_.notation())
                    .sentence(playhead_.openFork()
                                  ? tr("That option has failed, so we stay in {cell}: choose the next digit to try.")
                                  : tr("{cell} can be {or digits}, which makes %n branch(es): choose the digit to try.",
                                       nullptr, options.size()),
                              {{"cell", *cell, Role::Guess}, {"digits", options}});
    told.highlights.frames.push_back({{*cell}, Role::Extra});
    return told;
}

Text Narration::ending() const
{
    const Recording& recording = playhead_.solve()->recording;
    const Solutions& solutions = watching_.game().solutions();
    if (recording.outcome() == Outcome::NoSolution && !solutions.none())
        return Text(tr("The puzzle itself has one, so there is a mistake in your position."));
    if (recording.outcome() != Outcome::Solved)
        return {};
    Text text;
    text.append({solutions.several() ? tr("That is one of the puzzle's solutions.") : tr("The puzzle is solved."),
                 Role::Placed});
    if (recording.size() > 0 && recording.summary(recording.size()).depth > 0)
        text = Text(tr("The grid is full, so every guess on the green branch was right.")) + text;
    return text;
}

Scene Narration::sceneOn(const Trail& trail) const
{
    Scene scene(playhead_.solve()->puzzle, trail);
    if (settings_.isOn(Settings::showCandidates) || playhead_.choosing())
        scene.showCandidates(trail.position());
    return scene;
}

Slide Narration::slide(bool presented) const
{
    const SolvePtr& solve = playhead_.solve();
    if (!solve)
        return {opening(presented), Scene(watching_.game().puzzle())};
    const int number = playhead_.step() + (playhead_.asking() ? 1 : 0);
    Trail trail = solve->recording.after(std::max(0, number - 1));
    Slide slide{.told = opening(presented), .scene = sceneOn(trail), .place = place()};
    if (playhead_.choosing()) {
        slide.told = choice(trail);
        slide.digits = DigitSet();
        slide.offered = watching_.options();
        return slide;
    }
    if (number > 0) {
        const Event event = solve->recording.event(number);
        const Voice voice{settings_.notation(), solve->guessReason()};
        if (playhead_.asking()) {
            slide.told = Questions(trail, voice).before(event);
            return slide;
        }
        slide.told = explain(event, trail, voice);
        if (solve->method && Algorithm::takesLastOption(event, trail))
            slide.told.text += Text(tr("It is the last option, so it takes no guess."));
        trail.follow(event);
        slide.before = std::exchange(slide.scene, sceneOn(trail));
    }
    if (number == playhead_.lastStep())
        slide.told.conclusion += ending();
    return slide;
}

} // namespace pasapas
