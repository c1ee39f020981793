#include "app/cli/inputs.h"
#include "app/cli/step_printer.h"
#include "app/cli/techniques.h"
#include "core/logic/finder.h"

namespace pasapas::cli {
namespace {

Exit runFind(Arguments& arguments)
{
    const Technique technique = techniqueArgument(arguments.takeOperand(QStringLiteral("TECHNIQUE")));
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const Position position =
            sheet.position(sheet.puzzle.suitsUniquenessTechniques() && findSolutions(sheet.puzzle).unique());
        StepPrinter printer(arguments, position, {}, report);
        if (position.clashing()) {
            printer.close("no-solution", Cli::tr("There is no solution."));
            report.raise(Exit::NotOneSolution);
            return;
        }
        std::vector<Step> steps;
        for (const Technique meant : techniquesMeant({technique}))
            std::ranges::move(findAll(position, meant), std::back_inserter(steps));
        for (const Step& step : steps)
            printer.show(step);
        printer.close("found", steps.empty() ? Cli::tr("This technique has no step here.") : QString());
    });
}

} // namespace

Command findCommand()
{
    return {"find",
            "TECHNIQUE [INPUT...]",
            Cli::tr("List the steps of one technique in this very position."),
            {StepPrinter::jsonOption()},
            runFind};
}

} // namespace pasapas::cli
