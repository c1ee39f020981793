#include "app/cli/inputs.h"
#include "app/cli/proof_options.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas::cli {
namespace {

Exit runHint(Arguments& arguments)
{
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const Position start = positionOf(sheet);
        const Solutions solutions = findSolutions(start);
        StepPrinter printer(arguments, start, GuessReason::Supposition, report);
        const Proof proof = findHint(start, {.style = styleOf(arguments)}, ProofProgress().control());
        for (const Event& event : eventsOf(proof))
            printer.follow(event);
        if (!proof.empty())
            printer.close("hint", {});
        else
            printer.closeWhereLogicEnds(solutions);
        remarkUnlessUnique(solutions, report);
    });
}

} // namespace

Command hintCommand()
{
    return {"hint",
            "[INPUT...]",
            Cli::tr("Tell the shortest way to one more digit."),
            {easiestOption(), StepPrinter::jsonOption()},
            runHint};
}

} // namespace pasapas::cli
