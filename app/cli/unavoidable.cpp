#include "core/setter/unavoidable.h"

#include "app/cli/inputs.h"
#include "app/cli/solutions.h"

namespace pasapas::cli {
namespace {

Exit runUnavoidable(Arguments& arguments)
{
    const auto size =
        static_cast<int>(arguments.number("max-size", 1, largestUnavoidableSize).value_or(defaultUnavoidableSize));
    return forEachPuzzle(arguments, [size](const Sheet& sheet, Report& report) {
        if (report.number > 1)
            report.print("");
        const auto solved = solvedOrRemarked(sheet.puzzle, report);
        for (const Unavoidable& set : solved ? findUnavoidable(*solved, size) : std::vector<Unavoidable>()) {
            std::string names;
            for (const Cell cell : set.cells)
                names += ' ' + solved->rules->nameOf(cell);
            report.print(names.substr(1));
        }
    });
}

} // namespace

Command unavoidableCommand()
{
    return {"unavoidable",
            "[INPUT...]",
            Cli::tr("List the minimal unavoidable sets of each solution."),
            {{"max-size", "N", Cli::tr("The most cells in a set. The default is %1.").arg(defaultUnavoidableSize)}},
            runUnavoidable};
}

} // namespace pasapas::cli
