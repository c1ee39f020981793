#include "app/cli/solutions.h"

namespace pasapas::cli {

std::optional<Puzzle> solvedOrRemarked(const Puzzle& puzzle, Report& report)
{
    const Solutions solutions = findSolutions(puzzle);
    remarkUnlessUnique(solutions, report);
    return solutions.unique() ? std::optional(puzzle.withGivens(solutions.first)) : std::nullopt;
}

Position positionOf(const Sheet& sheet)
{
    return sheet.position(sheet.puzzle.suitsUniquenessTechniques() && findSolutions(sheet.puzzle).unique());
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
