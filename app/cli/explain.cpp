#include "app/cli/inputs.h"
#include "app/cli/solutions.h"
#include "app/cli/step_printer.h"
#include "app/cli/techniques.h"
#include "app/cli/tutoring.h"
#include "core/logic/walk.h"

#include <limits>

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

/// Tries a walk unseen. On a sparse board it would fill in the rest in every way before it gave up a wrong guess.
bool endsSoon(const Position& start, const Method& method, int effort)
{
    constexpr int mostSteps = 100'000;
    Walk walk(start, method, Budget(2 * Budget::second * effort));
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
    const int effort = effortOf(arguments);
    const Question solve{.kind = Question::Kind::Solve, .effort = static_cast<double>(effort)};
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const auto [start, solutions, ofGivens] = standingOf(sheet, countingBudget(solve));
        Question question = solve;
        question.solutions = solutions;
        const Answer answer = ask(start, question);
        StepPrinter printer(arguments, start, GuessReason::Supposition, report);
        const std::vector<Event> events = eventsOf(answer.proof);
        for (const Event& event : std::span(events).first(std::min<std::size_t>(events.size(), limit)))
            printer.follow(event);
        if (events.size() > limit)
            closeAtLimit(printer, limit);
        else if (answer.limit)
            printer.close("limit", budgetSpent(effort));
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
    const int effort = effortOf(arguments);
    // Whoever asks for so many steps gets them, however long they take; and a few need no count of the solutions.
    const bool counted = arguments.has("max-steps");
    const std::int64_t counting = countingBudget({}) * effort / (counted ? 4 : 1);
    return forEachPuzzle(arguments, [&](const Sheet& sheet, Report& report) {
        const auto [start, solutions, ofGivens] = standingOf(sheet, counting);
        StepPrinter printer(arguments, start, guessReasonOf(method), report);
        const bool improper = solutions.none() || (solutions.several() && !start.rules().isClassic());
        if (improper && !counted && !endsSoon(start, method, effort)) {
            if (solutions.none())
                printer.close("no-solution", Cli::tr("There is no solution, but these techniques would take very long "
                                                     "to show it. --max-steps N tells their first N steps."));
            else
                printer.close("limit", Cli::tr("There are several solutions, and these techniques would take very long "
                                               "to reach one. --max-steps N tells their first N steps."));
            remarkUnlessUnique(solutions, report);
            return;
        }
        const Budget budget = counted ? Budget() : Budget(walkBudget * effort);
        Walk walk(start, method, budget);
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
        else if (budget.exhausted())
            printer.close("limit", budgetSpent(effort));
        else
            closeAtLimit(printer, limit);
        remarkUnlessUnique(solutions, report);
    });
}

} // namespace

Command explainCommand()
{
    return {
        "explain",
        "[INPUT...]",
        Cli::tr("Tell every step to the first solution."),
        {{"use", "LIST",
          Cli::tr("The techniques to try, in order and between commas; or none, patterns or all. The default is %1.")
              .arg(QStringLiteral("basic-filler,deep-filler"))},
         {"shortest", nullptr, Cli::tr("Tell the solve that is least to read, by no harder technique than it needs.")},
         {"max-steps", "N", Cli::tr("Stop after N steps. The default is %1.").arg(stepLimit)},
         {"random", nullptr, Cli::tr("Guess digits in random order, not lowest first.")},
         {"seed", "S", Cli::tr("Guess in the random order that this number fixes.")},
         effortOption(),
         StepPrinter::jsonOption()},
        runExplain};
}

} // namespace pasapas::cli
