#include "app/cli/inputs.h"
#include "core/search/counting.h"

#include <limits>
#include <mutex>

namespace pasapas::cli {
namespace {

/// A sparse grid has more solutions than could ever be counted.
constexpr std::uint64_t defaultCountLimit = 1'000'000;
constexpr std::uint64_t mostSolutions = std::numeric_limits<std::uint64_t>::max();

/// The threads take a puzzle each. But one whose count proves long waits its turn, and then has them all.
std::uint64_t countOf(const Puzzle& puzzle, std::uint64_t limit, int threads, std::mutex& turn)
{
    const Solutions brief = findSolutions(puzzle, limit, threads > 1 ? Budget(2 * Budget::millisecond) : Budget());
    if (brief.settled)
        return brief.count;
    const std::scoped_lock lock(turn);
    return *countSolutions(puzzle.start(), limit, threads);
}

Exit runCount(Arguments& arguments)
{
    const auto asked = arguments.number("limit", 1, mostSolutions);
    std::mutex turn;
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const std::uint64_t count = countOf(sheet.puzzle, asked.value_or(defaultCountLimit), arguments.threads(), turn);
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
