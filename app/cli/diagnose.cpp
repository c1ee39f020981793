#include "app/cli/inputs.h"
#include "app/cli/tutoring.h"
#include "core/explain/findings.h"

namespace pasapas::cli {
namespace {

Exit runDiagnose(Arguments& arguments)
{
    const int effort = effortOf(arguments);
    return forEachPuzzle(arguments, [effort](const Sheet& sheet, Report& report) {
        const Diagnosis diagnosis = diagnose(sheet.puzzle, Budget(Diagnosis::usualWork * effort));
        const Explanation told = Findings::of(sheet.puzzle, diagnosis, {});
        report.print(StepPrinter::plain(Text(told.title + u'.') + told.text));
        if (!diagnosis.settling.empty())
            for (const Grid& solution : {diagnosis.solutions.first, diagnosis.other})
                report.print("  " + solution.line());
        if (diagnosis.solutions.none() || diagnosis.solutions.several()) {
            report.raise(Exit::NotOneSolution);
            report.print(Findings::typosHeading(diagnosis).toStdString());
        }
        for (const TypoFix& mend : diagnosis.typos)
            report.print("  " + StepPrinter::plain(Findings::of(*sheet.puzzle.rules, mend, {})));
        if (diagnosis.cut)
            report.print(budgetSpent(effort).toStdString());
        report.print("");
    });
}

} // namespace

Command diagnoseCommand()
{
    return {"diagnose",
            "[INPUT...]",
            Cli::tr("Say what is wrong with each puzzle, and list the likely typos."),
            {effortOption()},
            runDiagnose};
}

} // namespace pasapas::cli
