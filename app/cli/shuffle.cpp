#include "app/cli/inputs.h"
#include "core/setter/equivalence.h"

namespace pasapas::cli {
namespace {

Exit runShuffle(Arguments& arguments)
{
    const std::uint64_t seed = Random(arguments.seed()).next();
    return forEachPuzzle(arguments, [seed](const Sheet& sheet, Report& report) {
        if (!canTransform(sheet.puzzle)) {
            report.print("unsupported");
            report.remark(Cli::tr("Only an ordinary sudoku can be shuffled: moving lines would break other rules."),
                          Exit::BadInput);
            return;
        }
        Random random(seed + static_cast<std::uint64_t>(report.number));
        report.print(Transformation::random(*sheet.puzzle.rules, random).appliedTo(sheet.puzzle).line());
    });
}

} // namespace

Command shuffleCommand()
{
    return {"shuffle",
            "[INPUT...]",
            Cli::tr("Print each puzzle in a random disguise."),
            {{"seed", "S", Cli::tr("The same number gives the same puzzles.")}},
            runShuffle};
}

} // namespace pasapas::cli
