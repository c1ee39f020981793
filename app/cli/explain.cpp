#include "app/cli/inputs.h"
#include "app/cli/proof_options.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"
#include "app/cli/techniques.h"
#include "core/logic/tutor/shortest_solve.h"
#include "core/logic/walk.h"

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

namespace pasapas::cli {
namespace {

Method methodOf(const Arguments& arguments)
{
    Method method = methodUsed(arguments).value_or(Method());
    if (arguments.has("random") || arguments.has("seed"))
        method.guessSeed = arguments.seed();
    return method;
}

void closeAtLimit(StepPrinter& printer, std::uint64_t limit)
{
    printer.close("limit", Cli::tr("Stopped at the limit of %Ln step(s).", nullptr, static_cast<int>(limit)));
}

/// Tries a walk unseen. On a sparse impossible board it would fill in the rest in every way before it gave up.
bool endsSoon(const Position& start, const Method& method)
{
    std::stop_source late;
    const std::jthread timer([&late](const std::stop_token& over) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, over, std::chrono::seconds(2), [] { return false; });
        late.request_stop();
    });
    constexpr int mostSteps = 100'000;
    Walk walk(start, method, late.get_token());
    for (int taken = 0; taken < mostSteps; ++taken)
        if (!walk.next())
            break;
    return walk.outcome() != Outcome::Unfinished;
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
        // On a sparse modern board the count can take hours, and the first few steps do not need it.
        constexpr std::uint64_t mostGuesses = 250'000;
        const Solutions solutions = arguments.has("max-steps") && start.rules().isModern()
                                        ? findSolutionsWithin(start, mostGuesses)
                                        : findSolutions(start);
        if (solutions.none() && !arguments.has("max-steps") && !endsSoon(start, method)) {
            printer.close("no-solution", Cli::tr("There is no solution, but these techniques would take very long to "
                                                 "show it. --max-steps N tells their first N steps."));
            remarkUnlessUnique(solutions, report);
            return;
        }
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
        remarkUnlessUnique(solutions, report);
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
