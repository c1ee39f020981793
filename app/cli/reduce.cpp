#include "app/cli/inputs.h"
#include "app/cli/solutions.h"
#include "core/setter/reduction.h"

namespace pasapas::cli {
namespace {

Exit runReduce(Arguments& arguments)
{
    return forEachPuzzle(arguments, [symmetric = arguments.has("keep-symmetry")](const Sheet& sheet, Report& report) {
        if (!printUnlessUnique(findSolutions(sheet.puzzle), report))
            report.print(reduced(sheet.puzzle, symmetric ? symmetryOf(sheet.puzzle) : Symmetry::None).line());
    });
}

} // namespace

Command reduceCommand()
{
    return {"reduce",
            "[INPUT...]",
            Cli::tr("Remove givens from each puzzle until none is redundant."),
            {{"keep-symmetry", nullptr, Cli::tr("Keep the symmetry that the givens have.")}},
            runReduce};
}

} // namespace pasapas::cli
