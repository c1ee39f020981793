#include "app/cli/inputs.h"

#include <limits>

namespace pasapas::cli {
namespace {

/// A sparse grid has more solutions than could ever be counted.
constexpr std::uint64_t defaultCountLimit = 1'000'000;
constexpr std::uint64_t mostSolutions = std::numeric_limits<std::uint64_t>::max();

Exit runCount(Arguments& arguments)
{
    const auto asked = arguments.number("limit", 1, mostSolutions);
    return forEachPuzzle(arguments, [asked](const Sheet& sheet, Report& report) {
        const std::uint64_t count = findSolutions(sheet.puzzle, asked.value_or(defaultCountLimit)).count;
        report.print(std::to_string(count));
        if (!asked && count == defaultCountLimit)
            report.remark(Cli::tr("Counting stopped at %L1 solutions. --limit sets where it stops.").arg(count),
                          Exit::Done);
    });
}

} // namespace

Command countCommand()
{
    return {"count",
            "[INPUT...]",
            Cli::tr("Count the solutions of each puzzle."),
            {{"limit", "N", Cli::tr("Stop counting at N. The default is %1.").arg(defaultCountLimit)}},
            runCount};
}

} // namespace pasapas::cli
