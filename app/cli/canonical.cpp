#include "core/setter/canonical.h"

#include "app/cli/inputs.h"

namespace pasapas::cli {
namespace {

Exit runCanonical(Arguments& arguments)
{
    return forEachPuzzle(arguments, [](const Sheet& sheet, Report& report) {
        report.print(hasCanonicalForm(sheet.puzzle) ? canonicalOf(sheet.puzzle).line() : "unsupported");
        if (!hasCanonicalForm(sheet.puzzle))
            report.remark(Cli::tr("Only an ordinary sudoku of up to 9×9 has a canonical form here."), Exit::BadInput);
    });
}

} // namespace

Command canonicalCommand()
{
    return {"canonical",
            "[INPUT...]",
            Cli::tr("Print the least of the puzzles that are the same as each one."),
            {},
            runCanonical};
}

} // namespace pasapas::cli
