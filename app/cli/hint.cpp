#include "core/logic/hint.h"

#include "app/cli/inputs.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"

namespace pasapas::cli {
namespace {

Exit runHint(Arguments& arguments)
{
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const Position start = positionOf(sheet);
        const Solutions solutions = findSolutions(start);
        StepPrinter printer(arguments, start, GuessReason::Supposition, report);
        const Proof proof = findHint(start);
        for (const Event& event : eventsOf(proof))
            printer.follow(event);
        if (!proof.empty())
            printer.close("hint", {});
        else if (solutions.none())
            printer.close("no-solution", Cli::tr("There is no solution."));
        else if (start.full())
            printer.closeSolved();
        else
            printer.close("possible", Cli::tr("Logic goes no further: the puzzle does not decide another digit."));
        remarkUnlessUnique(solutions, report);
    });
}

} // namespace

Command hintCommand()
{
    return {
        "hint", "[INPUT...]", Cli::tr("Tell the easiest way to one more digit."), {StepPrinter::jsonOption()}, runHint};
}

} // namespace pasapas::cli
