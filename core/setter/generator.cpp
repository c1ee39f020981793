#include "core/setter/generator.h"

#include "core/logic/grading.h"
#include "core/search/solver.h"

namespace pasapas {
namespace {

/// The gentle grades keep more givens than they need, so that there is always more than one way on.
int fewestGivens(const Order& order)
{
    const int percent = order.grade == Grade::Easy ? 45 : order.grade == Grade::Medium ? 35 : 0;
    return order.rules->cellCount() * percent / 100;
}

/// Blanks cells in random order for as long as the puzzle keeps its one solution.
Puzzle dig(const Order& order, Random& random, const std::stop_token& stop)
{
    Puzzle puzzle{order.rules, randomSolution(order.rules, random)};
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

std::optional<Puzzle> generate(const Order& order, Random& random, const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        Puzzle puzzle = dig(order, random, stop);
        if (gradeOf(puzzle.start(), stop) == order.grade && !stop.stop_requested())
            return puzzle;
    }
    return std::nullopt;
}

} // namespace pasapas
