#include "app/cli/pipeline.h"
#include "core/setter/generator.h"

#include <limits>

namespace pasapas::cli {
namespace {

constexpr std::array offeredGrades{Grade::Easy, Grade::Medium};

Order orderOf(const Arguments& arguments)
{
    Order order;
    if (const auto key = arguments.word("grade")) {
        const auto grade = gradeWithKey(*key);
        if (!grade || *grade > offeredGrades.back())
            arguments.refuse("grade", listOfKeys(offeredGrades));
        order.grade = *grade;
    }
    if (const auto key = arguments.word("symmetry")) {
        const auto symmetry = symmetryWithKey(*key);
        if (!symmetry)
            arguments.refuse("symmetry", listOfKeys(allSymmetries));
        order.symmetry = *symmetry;
    }
    return order;
}

Exit runGenerate(Arguments& arguments)
{
    if (!arguments.inputs().isEmpty())
        throw UsageError{Cli::tr("This command reads no input, but was given “%1”.").arg(arguments.inputs().first())};
    const Order order = orderOf(arguments);
    std::uint64_t left = arguments.number("count", 1, std::numeric_limits<int>::max()).value_or(1);
    // A seed of its own for each puzzle keeps the output the same on any number of threads.
    Random seeds(arguments.seed());
    return runJobs(arguments.threads(), [&]() -> Job {
        if (left == 0)
            return {};
        --left;
        return [&order, seed = seeds.next()](Report& report) {
            Random random(seed);
            if (const auto puzzle = generate(order, random))
                report.print(puzzle->givens.line());
        };
    });
}

} // namespace

Command generateCommand()
{
    return {"generate",
            "",
            Cli::tr("Make new puzzles, each with one solution."),
            {{"grade", "G", Cli::tr("How hard: %1. The default is the first.").arg(listOfKeys(offeredGrades))},
             {"count", "N", Cli::tr("How many puzzles. The default is 1.")},
             {"seed", "S", Cli::tr("The same number gives the same puzzles.")},
             {"symmetry", "Y",
              Cli::tr("The pattern of the givens: %1. The default is the first.").arg(listOfKeys(allSymmetries))}},
            runGenerate};
}

} // namespace pasapas::cli
