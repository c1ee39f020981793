#include "app/cli/inputs.h"
#include "app/cli/proof_options.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"
#include "app/cli/techniques.h"
#include "core/logic/shortest_solve.h"
#include "core/logic/walk.h"

#include <limits>

namespace pasapas::cli {
namespace {

Method methodOf(const Arguments& arguments)
{
    Method method;
    if (const auto use = arguments.word("use")) {
        method.techniques.clear();
        // A list is tried in the very order given.
        method.shortestSum = *use == "all";
        if (*use == "all")
            method.techniques = allTechniques();
        else if (*use != "none")
            for (const QString& key : QString::fromStdString(*use).split(u','))
                method.techniques.push_back(techniqueArgument(key));
    }
    if (arguments.has("random") || arguments.has("seed"))
        method.guessSeed = arguments.seed();
    return method;
}

void closeAtLimit(StepPrinter& printer, std::uint64_t limit)
{
    printer.close("limit", Cli::tr("Stopped at the limit of %Ln step(s).", nullptr, static_cast<int>(limit)));
}

Exit runShortest(Arguments& arguments, std::uint64_t limit)
{
    for (const char* option : {"use", "random", "seed"})
        if (arguments.has(option))
            throw UsageError{
                Cli::tr("--shortest chooses its own techniques and never guesses blindly, so it cannot take --%1.")
                    .arg(QLatin1String(option))};
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const Position start = positionOf(sheet);
        const Solutions solutions = findSolutions(start);
        StepPrinter printer(arguments, start, GuessReason::Supposition, report);
        const std::vector<Event> events = eventsOf(findShortestSolve(start, ProofProgress().control()));
        for (const Event& event : std::span(events).first(std::min<std::size_t>(events.size(), limit)))
            printer.follow(event);
        if (events.size() > limit)
            closeAtLimit(printer, limit);
        else
            printer.closeWhereLogicEnds(solutions);
        remarkUnlessUnique(solutions, report);
    });
}

Exit runExplain(Arguments& arguments)
{
    const Method method = methodOf(arguments);
    const auto limit = arguments.number("max-steps", 0, std::numeric_limits<int>::max()).value_or(stepLimit);
    if (arguments.has("shortest"))
        return runShortest(arguments, limit);
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const Position start = positionOf(sheet);
        StepPrinter printer(arguments, start, guessReasonOf(method), report);
        Walk walk(start, method);
        for (std::uint64_t taken = 0; taken < limit; ++taken) {
            const auto step = walk.next();
            if (!step)
                break;
            printer.follow(*step);
        }
        if (walk.outcome() == Outcome::Solved)
            printer.closeSolved();
        else if (walk.outcome() == Outcome::NoSolution)
            printer.close("no-solution", Cli::tr("There is no solution."));
        else
            closeAtLimit(printer, limit);
        remarkUnlessUnique(findSolutions(start), report);
    });
}

} // namespace

Command explainCommand()
{
    return {"explain",
            "[INPUT...]",
            Cli::tr("Tell every step to the first solution."),
            {{"use", "LIST",
              Cli::tr("The techniques to try, in order and between commas; or none, or all. The default is %1.")
                  .arg(QStringLiteral("basic-filler,deep-filler"))},
             {"shortest", nullptr, Cli::tr("Tell the solve that is least to read, by any technique.")},
             {"max-steps", "N", Cli::tr("Stop after N steps. The default is %1.").arg(stepLimit)},
             {"random", nullptr, Cli::tr("Guess digits in random order, not lowest first.")},
             {"seed", "S", Cli::tr("Guess in the random order that this number fixes.")},
             StepPrinter::jsonOption()},
            runExplain};
}

} // namespace pasapas::cli
