#include "core/scan/guess.h"

#include "core/search/solver.h"

#include <set>
#include <unordered_set>

namespace pasapas {
namespace {

/// Why a guess is no puzzle with one solution.
struct Complaint {
    CellSet cells{};         ///< Something must change in one of them.
    bool onlyTotals = false; ///< They do not add up.
};

/// None if it has one solution, or the budget ends before that is known.
std::optional<Complaint> complaintAbout(const GridGuess& guess, const Budget& budget)
{
    Budget::count(20 * Budget::microsecond);
    const Plan plan = guess.plan();
    if (excessOf(plan, guess.givens) != 0)
        return Complaint{plan.cells(), true};
    if (const auto flaw = plan.flaw())
        return Complaint{plan.around(flaw->cells)};
    const Puzzle puzzle{Rules::of(plan), guess.givens};
    Budget::count(puzzle.rules->isClassic() ? 0 : 300 * Budget::microsecond);
    if (const CellSet repeated = repeats(*puzzle.rules, puzzle.givens); !repeated.empty())
        return Complaint{repeated};
    const Solutions solutions = findSolutions(puzzle, 2, budget);
    return solutions.none() || solutions.several() ? std::optional(Complaint{plan.cells()}) : std::nullopt;
}

} // namespace

int excessOf(const Plan& plan, const Grid& givens)
{
    CellSet open = plan.cells();
    int total = 0;
    for (const Cage& cage : kinds::cagesOf(plan)) {
        open -= cage.cells;
        total += cage.total;
    }
    if (total == 0 || !givens.filled().contains(open))
        return 0;
    for (const Cell cell : open)
        total += givens.valueAt(cell);
    return total - plan.size * plan.totalsOf(plan.size).first;
}

Plan GridGuess::plan() const
{
    Plan plan = board;
    std::vector<Cage> totalled = cages;
    std::erase_if(totalled, [](const Cage& cage) { return cage.total == 0; });
    kinds::setCages(plan, totalled);
    return plan;
}

// The sets of changes are tried in order of cost, so the first that works is the likeliest. A set grows only by a
// change that could answer its complaint, which keeps most of them from ever being made.
std::optional<std::vector<GuessChange>> cheapestMend(const GridGuess& guess, std::vector<GuessChange> changes,
                                                     const Budget& budget)
{
    constexpr std::size_t mostRivals = 40;
    constexpr std::size_t mostChanges = 4;
    std::ranges::stable_sort(changes, {}, &GuessChange::cost);
    changes.resize(std::min(changes.size(), mostRivals));
    // A set has a bit for each change.
    std::set<std::pair<float, std::uint64_t>> waiting{{0, 0}};
    std::unordered_set<std::uint64_t> known;
    while (!waiting.empty()) {
        const auto [cost, chosen] = waiting.extract(waiting.begin()).value();
        GridGuess changed = guess;
        std::vector<GuessChange> made;
        for (std::uint64_t left = chosen; left != 0; left &= left - 1)
            made.emplace_back(changes[std::countr_zero(left)]).make(changed);
        const auto complaint = complaintAbout(changed, budget);
        // What could not be judged in time stands only if it is what was seen.
        if (budget.over() && (complaint || !made.empty()))
            break;
        if (!complaint)
            return made;
        for (std::size_t index = 0; index < changes.size() && made.size() < mostChanges; ++index) {
            const GuessChange& next = changes[index];
            const auto rivals = [&next](const GuessChange& other) {
                return other.of == next.of && other.cells == next.cells;
            };
            const bool answers = complaint->onlyTotals
                                     ? next.of == GuessChange::Of::Total || next.of == GuessChange::Of::Digit
                                     : next.of == GuessChange::Of::Board || complaint->cells.intersects(next.cells);
            const std::uint64_t more = chosen | std::uint64_t{1} << index;
            if (answers && cost + next.cost < 2 * clearCost && std::ranges::none_of(made, rivals) &&
                known.insert(more).second)
                waiting.emplace(cost + next.cost, more);
        }
    }
    return std::nullopt;
}

} // namespace pasapas
