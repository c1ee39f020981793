#include "core/setter/generator.h"

#include "core/logic/grading.h"
#include "core/search/solver.h"

namespace pasapas {
namespace {

/// The gentle grades keep more givens than they need, so that there is always more than one way on.
int fewestGivens(const Order& order)
{
    const Grade grade = order.technique ? gradeOf(*order.technique) : order.grade;
    const int percent = order.technique == Technique::FullHouse ? 75
                        : grade == Grade::Easy                  ? 45
                        : grade == Grade::Medium                ? 35
                                                                : 0;
    return order.rules->cellCount() * percent / 100;
}

/// Blanks cells in random order for as long as the puzzle keeps its one solution.
Puzzle dig(const Order& order, const Grid& solution, Random& random, const std::stop_token& stop)
{
    Puzzle puzzle{order.rules, solution};
    std::vector<CellSet> sets = orbits(*order.rules, order.symmetry);
    random.shuffle(sets);
    int givens = order.rules->cellCount();
    for (const CellSet& cells : sets) {
        if (givens - cells.size() < fewestGivens(order))
            continue;
        Puzzle sparser = puzzle;
        for (const Cell cell : cells)
            sparser.givens.set(cell, std::nullopt);
        if (findSolutions(sparser.start(), 2, stop).unique()) {
            puzzle = std::move(sparser);
            givens -= cells.size();
        }
    }
    return puzzle;
}

/// A dug puzzle that is too hard has many neighbours with a few more givens, and each is another chance of a rare
/// technique for much less than a new grid costs.
std::optional<Puzzle> easedTo(Technique wanted, const Puzzle& dug, const Grid& solution, Symmetry symmetry,
                              const std::stop_token& stop)
{
    const std::vector<Technique> techniques = deductionsUpTo(wanted);
    Position stuck = properStart(dug);
    const auto hardest = deduceAll(stuck, techniques, stop);
    if (stuck.full())
        return hardest == wanted ? std::optional(dug) : std::nullopt;
    for (const CellSet& cells : orbits(*dug.rules, symmetry)) {
        if (!cells.intersects(stuck.emptyCells()))
            continue;
        Puzzle eased = dug;
        Position ahead = stuck;
        for (const Cell cell : cells) {
            eased.givens.set(cell, solution[cell]);
            ahead.place({cell, solution[cell]});
        }
        // Going on from where it was stuck is a quick test; only the solve from the start is the real one.
        ahead.setUniqueGivens(eased.givens.filled());
        if ((deduceAll(ahead, techniques, stop) != wanted && hardest != wanted) || !ahead.full())
            continue;
        if (Position start = properStart(eased); deduceAll(start, techniques, stop) == wanted && start.full())
            return eased;
    }
    return std::nullopt;
}

} // namespace

Grid randomSolution(const RulesPtr& rules, Random& random)
{
    Position position(rules, Grid(*rules));
    Grid witness(*rules);
    for (const Cell cell : rules->cells())
        while (position.emptyCells().contains(cell)) {
            const Candidate choice{cell, random.pick(position.candidates(cell))};
            Position next = position;
            next.place(choice);
            if (!witness.holds(choice)) {
                const Solutions solutions = findSolutions(next, 1);
                if (solutions.none()) {
                    position.remove(choice);
                    continue;
                }
                witness = solutions.first;
            }
            position = std::move(next);
        }
    return position.grid();
}

std::optional<Puzzle> generate(const Order& order, Random& random, const std::stop_token& stop, Deadline deadline)
{
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < deadline) {
        const Grid solution = randomSolution(order.rules, random);
        std::optional<Puzzle> puzzle = dig(order, solution, random, stop);
        if (order.technique)
            puzzle = easedTo(*order.technique, *puzzle, solution, order.symmetry, stop);
        else if (gradeOf(*puzzle, stop) != order.grade)
            puzzle.reset();
        if (puzzle && !stop.stop_requested())
            return puzzle;
    }
    return std::nullopt;
}

} // namespace pasapas
