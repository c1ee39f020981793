#include "app/cli/solutions.h"

namespace pasapas::cli {

std::optional<Puzzle> solvedOrRemarked(const Puzzle& puzzle, Report& report)
{
    const Solutions solutions = findSolutions(puzzle);
    remarkUnlessUnique(solutions, report);
    return solutions.unique() ? std::optional(puzzle.withGivens(solutions.first)) : std::nullopt;
}

Standing standingOf(const Sheet& sheet, std::int64_t work)
{
    const Solutions ofGivens = findSolutions(sheet.puzzle, 2, Budget(work));
    const Position position = sheet.position(sheet.puzzle.suitsUniquenessTechniques() && ofGivens.unique());
    const bool untouched = sheet.entries.empty() && sheet.struck.empty();
    return {position, untouched ? ofGivens : findSolutions(position, 2, Budget(work)), ofGivens};
}

bool printUnlessUnique(const Solutions& solutions, Report& report)
{
    if (solutions.unique())
        return false;
    report.print(solutions.none() ? "no-solution" : "multiple-solutions");
    report.raise(Exit::NotOneSolution);
    return true;
}

void remarkUnlessUnique(const Solutions& solutions, Report& report)
{
    if (!solutions.settled)
        report.remark(
            Cli::tr("Counting its solutions would take long, so it is not known whether the puzzle has just one."),
            Exit::Done);
    else if (!solutions.unique())
        report.remark(solutions.none() ? Cli::tr("The puzzle has no solution.")
                                       : Cli::tr("The puzzle has more than one solution."),
                      Exit::NotOneSolution);
}

} // namespace pasapas::cli
