#include "app/cli/pipeline.h"
#include "app/cli/variants.h"
#include "core/setter/generator.h"

#include <limits>

namespace pasapas::cli {
namespace {

constexpr int defaultSeconds = 20;

PuzzleSpec orderOf(const Arguments& arguments)
{
    PuzzleSpec spec = arguments.has("use") || arguments.has("guess") ? specForMethods(arguments) : specOf(arguments);
    if (const auto key = arguments.word("symmetry")) {
        const auto symmetry = symmetryWithKey(*key);
        if (!symmetry)
            arguments.refuse("symmetry", listOfKeys(allSymmetries));
        spec.symmetry = *symmetry;
    }
    if (!spec.methods.empty())
        refuseIfHopeless(spec);
    return spec;
}

Exit runGenerate(Arguments& arguments)
{
    if (!arguments.inputs().isEmpty())
        throw UsageError{Cli::tr("This command reads no input, but was given “%1”.").arg(arguments.inputs().first())};
    const PuzzleSpec spec = orderOf(arguments);
    std::uint64_t left = arguments.number("count", 1, std::numeric_limits<int>::max()).value_or(1);
    const std::chrono::seconds patience(
        arguments.number("seconds", 1, std::numeric_limits<int>::max()).value_or(defaultSeconds));
    // A seed of its own for each puzzle keeps the output the same on any number of threads.
    Random seeds(arguments.seed());
    return runJobs(arguments.threads(), [&]() -> Job {
        if (left == 0)
            return {};
        --left;
        return [&spec, patience, seed = seeds.next()](Report& report) {
            Random random(seed);
            if (const auto puzzle = generate(spec, random, {}, std::chrono::steady_clock::now() + patience))
                report.print(puzzle->line());
            else
                report.remark(
                    Cli::tr("No such puzzle was found in %1 s. --seconds allows longer.").arg(patience.count()),
                    Exit::NotOneSolution);
        };
    });
}

} // namespace

Command generateCommand()
{
    return {"generate",
            "",
            Cli::tr("Make new puzzles, each with one solution."),
            {{"grade", "G",
              Cli::tr("How hard: %1. The default is the easiest that the board has.").arg(listOfKeys(allGrades))},
             {"technique", "T", Cli::tr("Each puzzle needs this technique, and nothing harder.")},
             {"use", "LIST", Cli::tr("These techniques solve each puzzle, and the last of them is needed.")},
             guessOption(),
             sizeOption(),
             rulesOption(),
             {"seconds", "N", Cli::tr("How long to look for each puzzle. The default is %1.").arg(defaultSeconds)},
             {"count", "N", Cli::tr("How many puzzles. The default is 1.")},
             {"seed", "S", Cli::tr("The same number gives the same puzzles.")},
             {"symmetry", "Y",
              Cli::tr("The pattern of the givens: %1. The default is the first.").arg(listOfKeys(allSymmetries))}},
            runGenerate};
}

} // namespace pasapas::cli
