#include "ui/print/printout.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "core/game/sheets.h"
#include "core/logic/grading.h"
#include "core/logic/hint.h"

#include <set>

namespace pasapas {

std::vector<Sheet> newSheets(const Order& order, int count, std::uint64_t seed, const std::stop_token& stop)
{
    std::vector<Sheet> sheets;
    for (Random seeds(seed); count > 0; --count) {
        Random random(seeds.next());
        if (auto puzzle = generate(order, random, stop))
            sheets.push_back({std::move(*puzzle)});
    }
    return sheets;
}

/// Goes from hint to hint, so that no step is idle. A single is notable the first time that its kind is used, and when
/// a harder step has led to it.
std::vector<Printout::WorkedStep> Printout::work(const Sheet& sheet, Notation notation, const std::stop_token& stop)
{
    constexpr std::size_t stepLimit = 300;
    const Composer composer(*sheet.puzzle.rules, notation);
    std::vector<WorkedStep> worked;
    std::vector<Candidate> routine;
    std::set<Technique> seen;
    for (Position position = properStart(sheet.puzzle); !position.full() && !stop.stop_requested();) {
        const std::vector<Event> hint = eventsOf(findHint(position, {}, {stop}));
        if (worked.size() + hint.size() > stepLimit) {
            worked.push_back(
                {Scene(sheet.puzzle, position.grid()),
                 {.title = tr("Too long for paper"),
                  .text =
                      Text(tr("From here the puzzle needs more than %1 steps in all. Watch the solver for the rest.")
                               .arg(stepLimit))}});
            break;
        }
        // The steps go unnumbered on the trail, since on paper they are numbered otherwise.
        Trail trail(position);
        for (const Event& step : hint) {
            const Trail before = trail;
            trail.follow(step, 0);
            if (const auto technique = techniqueOf(step);
                hint.size() == 1 && isSingle(*technique) && !seen.insert(*technique).second) {
                routine.push_back(placementsOf(step).front());
                worked.back().routine = composer.sentence(tr("Then, each as the only choice left: {digits}."),
                                                          {{"digits", routine, Role::Placed}});
                continue;
            }
            routine.clear();
            worked.push_back({Scene(sheet.puzzle, trail), explain(step, before, {notation, GuessReason::Supposition})});
            worked.back().told.nameBoxes(*sheet.puzzle.rules);
            worked.back().scene.marks = worked.back().told.highlights;
            worked.back().scene.notation = notation;
        }
        position = trail.position();
    }
    return worked;
}

Printout Printout::of(const std::vector<Sheet>& sheets, const Options& options, const std::stop_token& stop)
{
    Printout printout;
    printout.perPage = options.perPage;
    for (const Sheet& sheet : sheets) {
        if (stop.stop_requested())
            break;
        const Game game = gameOf(sheet);
        const Solutions solutions = findSolutions(sheet.puzzle, 2, stop);
        QStringList parts{sheet.title, sheet.author, Boards::name(game.rules().plan()),
                          solutions.unique() ? Names::grade(gradeOf(sheet.puzzle, stop)) : Names::solutions(solutions)};
        if (sheets.size() > 1)
            parts.prepend(tr("Puzzle %1").arg(printout.puzzles.size() + 1));
        const QString caption = dotted(parts);

        Scene scene(game);
        scene.notation = options.notation;
        if (!options.notes && sheet.puzzle.excluded.empty())
            scene.notes = {};
        printout.puzzles.push_back(
            {scene, caption,
             game.rules().plan().plain() ? QString() : Boards::rules(Variant::of(game.rules().plan())).plain()});
        if (options.worked && solutions.unique())
            printout.solutions.emplace_back(caption, work(sheet, options.notation, stop));
        if ((options.answers || options.worked) && solutions.unique())
            printout.answers.push_back({Scene(sheet.puzzle, solutions.first), caption});
    }
    return printout;
}

} // namespace pasapas
