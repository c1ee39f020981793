#include "ui/print/printout.h"

#include "core/explain/boards.h"
#include "core/game/sheets.h"
#include "core/logic/grading.h"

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
            printout.solutions.emplace_back(caption, WorkedSolution::of(sheet.puzzle, options.notation, stop));
        if ((options.answers || options.worked) && solutions.unique())
            printout.answers.push_back({Scene(sheet.puzzle, solutions.first), caption});
    }
    return printout;
}

} // namespace pasapas
