#include "ui/print/printout.h"

#include "core/board/fog.h"
#include "core/explain/boards.h"
#include "core/game/sheets.h"
#include "core/logic/grading.h"
#include "ui/print/sets_exercise.h"
#include "ui/print/tree_exercise.h"

namespace pasapas {

void Printout::Options::nameWhatIsNeeded(const PuzzleSpec& spec)
{
    technique = spec.methods.empty() || spec.guesses ? spec.technique : spec.methods.back();
    backtracking = spec.guesses;
}

void Printout::addExercise(const Puzzle& puzzle, const QString& caption)
{
    std::optional<AnsweredExercise> made;
    switch (*options.exercise) {
    case ExerciseKind::Sets: made = SetsExercise::of(puzzle, options.notation); break;
    case ExerciseKind::Tree: made = TreeExercise::of(puzzle, options.notation); break;
    }
    if (!made)
        return;
    made->blank.caption = made->filled.caption = caption;
    if (!options.onlyAnswers)
        exercises.push_back(std::move(made->blank));
    if (options.answers || options.onlyAnswers)
        filledExercises.push_back(std::move(made->filled));
}

Printout Printout::of(const std::vector<Sheet>& sheets, const Options& options, const std::stop_token& stop)
{
    Printout printout;
    printout.options = options;
    for (int number = 0; const Sheet& sheet : sheets) {
        if (stop.stop_requested())
            break;
        const Game game = gameOf(sheet);
        Solutions solutions = findSolutions(sheet.puzzle, 2, stop);
        const bool unread = mayHideRules(sheet.puzzle, solutions);
        // The setter's own solution is an answer to print, though we could not work it out.
        const auto setters = Grid::fromLine(*sheet.puzzle.rules, sheet.puzzle.rules->plan().annex.solution);
        if (unread)
            solutions = {.count = 0, .first = {}, .settled = false};
        QStringList parts{sheet.title, sheet.author, Boards::name(game.rules().plan()),
                          solutions.unique() ? Names::grade(gradeOf(sheet.puzzle, stop)) : Names::solutions(solutions)};
        if (options.technique)
            parts.last() = Names::technique(*options.technique);
        else if (options.backtracking)
            parts.last() = Names::event(EventKind::Backtrack);
        // A grade would only frighten a pupil.
        else if (options.classSet || options.exercise)
            parts.removeLast();
        if (sheets.size() > 1 || options.classSet)
            parts.prepend((options.classSet ? tr("Sheet %1") : tr("Puzzle %1")).arg(++number));
        const QString caption = dotted(parts);
        if (options.exercise) {
            printout.addExercise(sheet.puzzle, caption);
            continue;
        }

        Scene scene(game);
        scene.notation = options.notation;
        if (!options.notes && sheet.puzzle.excluded.empty())
            scene.notes = {};
        const Plan& plan = game.rules().plan();
        // The setter's own words come first, as they may give a mark another meaning.
        QStringList rules{unread || !plan.plain() || !plan.annex.drawings.empty()
                              ? QString::fromStdString(plan.annex.text).simplified()
                              : QString()};
        if (!unread && (!plan.plain() || options.nameLine))
            rules << Boards::rules(plan).plain();
        if (!options.onlyAnswers)
            printout.puzzles.push_back({scene, caption, rules.join(u'\n').trimmed()});
        // A worked solution may use any clue, so it shows them all.
        const Puzzle clear = litPart(sheet.puzzle, sheet.puzzle.rules->cells());
        if (options.worked && solutions.unique())
            printout.solutions.emplace_back(caption,
                                            WorkedSolution::of(clear, options.working, options.notation, stop));
        if ((options.answers || options.onlyAnswers || options.worked) && (solutions.unique() || setters))
            printout.answers.push_back({Scene(sheet.puzzle, setters.value_or(solutions.first)), caption});
    }
    return printout;
}

} // namespace pasapas
