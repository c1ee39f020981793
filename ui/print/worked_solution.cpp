#include "ui/print/worked_solution.h"

#include "core/explain/composer.h"
#include "core/logic/grading.h"
#include "core/logic/recording.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas {

WorkedSolution::WorkedSolution(const Puzzle& puzzle, const Working& working, Notation notation)
    : puzzle_(puzzle),
      voice_{notation, working.method ? guessReasonOf(*working.method) : GuessReason::Supposition},
      forClass_(working.method.has_value()),
      trail_(properStart(puzzle))
{
}

/// A single is notable while its kind is new, and when a harder step has led to it.
bool WorkedSolution::isNotable(const Event& event)
{
    constexpr int examplesForClass = 2;
    constexpr std::size_t longestRunForClass = 8;
    const auto technique = techniqueOf(event);
    if (!technique || !isSingle(*technique))
        return true;
    return ++pictured_[*technique] <= (forClass_ ? examplesForClass : 1) || prepared_ ||
           (forClass_ ? routine_.size() == longestRunForClass : trail_.depth() > 0);
}

bool WorkedSolution::add(const Event& event)
{
    constexpr std::size_t mostSteps = 300;
    const bool notable = isNotable(event);
    if (notable && steps_.size() == mostSteps) {
        steps_.push_back(
            {Scene(puzzle_, trail_),
             {.title = tr("Too long for paper"),
              .text = Text(tr("From here the puzzle needs more than %1 steps in all. Watch the solver for the rest.")
                               .arg(mostSteps))}});
        return false;
    }
    const Trail before = trail_;
    trail_.follow(event, ++taken_);
    prepared_ = !removalsOf(event).empty();
    if (!notable) {
        const Composer composer(*puzzle_.rules, voice_.notation);
        routine_.push_back(
            composer.phrase(QStringLiteral("(%L1)\u00a0{digit}").arg(taken_),
                            {{"digit", placementsOf(event).front(), trail_.depth() > 0 ? Role::Guess : Role::Placed}}));
        steps_.back().routine =
            composer.sentence(tr("Then, each as the only choice left: {digits}."), {{"digits", routine_}});
        return true;
    }
    routine_.clear();
    WorkedStep& step = steps_.emplace_back(WorkedStep{Scene(puzzle_, trail_), explain(event, before, voice_), taken_});
    if (!step.told.picture.empty())
        step.drawings.push_back(Illustration::of(step.told.picture, puzzle_.rules->digits().size()));
    step.told.nameBoxes(*puzzle_.rules);
    step.scene.marks = step.told.highlights;
    step.scene.notation = voice_.notation;
    step.scene.largeLabels = true;
    step.scene.fade = 0.6; // A printer would lose anything paler.
    return true;
}

std::vector<WorkedStep> WorkedSolution::of(const Puzzle& puzzle, const Working& working, Notation notation,
                                           const std::stop_token& stop)
{
    WorkedSolution worked(puzzle, working, notation);
    const Position& now = worked.trail_.position();
    if (working.method) {
        // More than the paper has room for.
        constexpr int longest = 5000;
        const Recording recording(now, *working.method, longest, stop);
        for (int number = 1; number <= recording.size() && worked.add(recording.event(number));)
            ++number;
        worked.addTrees(recording);
        return std::move(worked.steps_);
    }
    const Question::Kind kind = working.shortest ? Question::Kind::Solve : Question::Kind::NextDigit;
    for (bool room = true; room && !now.full();) {
        // Nobody is waiting for one hint, and the whole can be cancelled. The shortest solve must be the one in Watch.
        const double effort = working.shortest ? Question().effort : 10;
        const Answer answer = ask(now, {.kind = kind, .effort = effort}, {}, stop);
        room = std::ranges::all_of(eventsOf(answer.proof), [&worked](const Event& event) { return worked.add(event); });
        if (room && answer.limit)
            worked.steps_.push_back(
                {Scene(puzzle, worked.trail_),
                 {.title = tr("Too long for paper"),
                  .text = Text(tr("From here no short step was found. Watch the solver for the rest."))}});
        room = room && !answer.limit && !answer.proof.empty();
    }
    return std::move(worked.steps_);
}

void WorkedSolution::addTrees(const Recording& recording)
{
    if (recording.guesses().empty())
        return;
    const auto tree = std::make_shared<const SearchTree>(recording);
    const auto treeAt = [&](int number) {
        return Illustration::of(TreeShot{tree, puzzle_.rules, number, voice_.notation});
    };
    for (WorkedStep& step : steps_)
        if (const EventKind kind = step.number > 0 ? recording.summary(step.number).kind : EventKind::Step;
            kind == EventKind::Guess || kind == EventKind::DeadEnd)
            step.drawings.push_back(treeAt(step.number));
    if (taken_ != tree->solvedAt())
        return;
    Scene solved(puzzle_, trail_);
    solved.notation = voice_.notation;
    solved.largeLabels = true;
    steps_.push_back(
        {.scene = solved,
         .told = {.title = tr("Search tree"),
                  .text = Text(tr("Each node has the number of its step. The thick branch, with a tick at its "
                                  "end, led to the solution."))},
         .drawings = {treeAt(taken_)}});
}

QString WorkedSolution::described(const Working& working)
{
    if (!working.method)
        return working.shortest ? tr("The shortest solve, by any technique") : tr("Hint by hint, by any technique");
    constexpr std::size_t mostNamed = 4;
    const std::vector<Technique>& techniques = working.method->techniques;
    QStringList names;
    for (const Technique technique : std::span(techniques).first(std::min(techniques.size(), mostNamed)))
        names << Names::technique(technique);
    if (techniques.size() > mostNamed)
        names << tr("%n more technique(s)", nullptr, static_cast<int>(techniques.size() - mostNamed));
    return dotted(names << Names::event(EventKind::Backtrack));
}

} // namespace pasapas
