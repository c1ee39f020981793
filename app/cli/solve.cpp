#include "app/cli/inputs.h"
#include "app/cli/solutions.h"

namespace pasapas::cli {
namespace {

Exit runSolve(Arguments& arguments)
{
    return forEachPuzzle(arguments, [](const Sheet& sheet, Report& report) {
        const Solutions solutions = findSolutions(sheet.puzzle);
        if (!printUnlessUnique(solutions, report))
            report.print(solutions.first.line());
    });
}

} // namespace

Command solveCommand()
{
    return {"solve", "[INPUT...]", Cli::tr("Print the solution of each puzzle."), {}, runSolve};
}

} // namespace pasapas::cli
