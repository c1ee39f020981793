#include "core/setter/repeats.h"

#include "app/cli/inputs.h"
#include "app/cli/step_printer.h"
#include "core/explain/setter_teller.h"
#include "core/setter/canonical.h"

namespace pasapas::cli {
namespace {

Exit runRepeats(Arguments& arguments)
{
    arguments.useOneThread();
    Repeats repeats;
    bool any = false;
    const auto answer = [&](const Sheet& sheet, Report& report) {
        const Repeats::Earlier* earlier = repeats.add(report.number, sheet.puzzle);
        if (earlier == nullptr)
            return;
        any = true;
        const Rules& rules = *sheet.puzzle.rules;
        const auto how = transformationBetween(Puzzle::fromLine(earlier->line).value_or(sheet.puzzle), sheet.puzzle);
        report.print(std::to_string(report.number) + '\t' + std::to_string(earlier->number) + '\t' +
                     StepPrinter::plain(SetterTeller::of(how.value_or(Transformation::identity(rules)), rules, {})));
    };
    const Exit status = forEachPuzzle(arguments, answer, false);
    if (!any && status == Exit::Done)
        complain(Cli::tr("No two of these puzzles are the same."));
    return status;
}

} // namespace

Command repeatsCommand()
{
    return {"repeats",
            "[INPUT...]",
            Cli::tr("List the puzzles that are an earlier one in disguise, and say how."),
            {},
            runRepeats};
}

} // namespace pasapas::cli
