#include "tests/support/mixtures.h"

#include "core/board/kinds/kinds.h"
#include "core/board/partial_grid.h"
#include "core/search/solver.h"
#include "core/setter/tracing.h"

#include <algorithm>

namespace pasapas::test {
namespace {

constexpr int mixtureSide = 6;

/// A king's walk that does not come back on itself.
std::vector<Cell> randomWalk(const Plan& plan, Random& random)
{
    std::vector<Cell> cells{random.pick(plan.cells())};
    for (int steps = 1 + random.below(7); steps > 0; --steps) {
        const auto next = plan.cellAt(plan.rowOf(cells.back()) + random.below(3) - 1,
                                      plan.columnOf(cells.back()) + random.below(3) - 1);
        if (next && std::ranges::count(cells, *next) == 0)
            cells.push_back(*next);
    }
    return cells;
}

std::optional<Constraint> randomConstraint(const ConstraintKind& kind, const Plan& plan, Random& random)
{
    const std::vector<Constraint> traced = constraintsTraced(kind, randomWalk(plan, random), plan);
    if (traced.empty())
        return std::nullopt;
    Constraint constraint = traced.front();
    const auto& [most, lowest, highest, usual] = kind.numbers;
    const int top = std::min(highest == 0 ? plan.size : highest, 4 * plan.size);
    if (most > 0 && (usual == nullptr || random.below(4) == 0))
        for (int count = 1 + random.below(std::min(most, 3)); count > 0; --count)
            constraint.numbers.push_back(lowest + random.below(top - lowest + 1));
    std::ranges::sort(constraint.numbers);
    constraint.numbers.erase(std::ranges::unique(constraint.numbers).begin(), constraint.numbers.end());
    return constraint;
}

/// One alone is kept only by a 1, so they come all at once: on each of two digits, as many as it says.
void addCircles(const Grid& solution, Plan& plan, Random& random)
{
    const int lower = 1 + random.below(3);
    for (const int value : {lower, lower + 1 + random.below(2)}) {
        std::vector<Cell> cells = solution.cellsWith(Digit(value)).toList();
        random.shuffle(cells);
        for (const Cell cell : std::span(cells).first(value))
            plan.add({&kinds::countingCircle, {cell}});
    }
}

/// Adds a few of a kind that the solution keeps.
void addKept(const ConstraintKind& kind, const Grid& solution, Plan& plan, Random& random)
{
    for (int added = 0, tries = 0; added < 4 && tries < 3000; ++tries) {
        const auto constraint = randomConstraint(kind, plan, random);
        if (!constraint)
            continue;
        Plan more = plan;
        more.add(*constraint);
        const bool twice = std::ranges::any_of(plan.constraints(), [&](const Constraint& other) {
            return other.kind == &kind && other.area() == constraint->area();
        });
        if (!twice && !more.flaw() && plainBreaches(more, solution).empty()) {
            plan = more;
            ++added;
        }
    }
}

} // namespace

std::vector<KindList> kindsAndMixtures(int mixtures, Random& random)
{
    std::vector<KindList> lists;
    KindList drawn;
    KindList whole;
    for (const ConstraintKind* kind : kinds::all())
        if (kind != &kinds::magic) {
            lists.push_back({kind});
            (kind->layout == Layout::Board ? whole : drawn).push_back(kind);
        }
    // Two rules of the whole board seldom leave a small one any solution.
    while (mixtures-- > 0) {
        random.shuffle(drawn);
        random.shuffle(whole);
        lists.push_back({drawn[0], drawn[1], mixtures % 3 == 0 ? whole[0] : drawn[2]});
    }
    return lists;
}

CellSet plainBreaches(const Plan& plan, const Grid& grid)
{
    PartialGrid known(plan);
    for (const Cell cell : grid.filled())
        known.limit(cell, {grid[cell]});
    CellSet cells;
    for (const Constraint& constraint : plan.constraints())
        cells |= constraint.kind->breaches(constraint, known);
    return cells;
}

Puzzle solvedWith(const KindList& kinds, Random& random)
{
    Plan plan(mixtureSide);
    for (const ConstraintKind* kind : kinds)
        if (kind->layout == Layout::Board)
            plan.add(*kind);
    const RulesPtr bare = Rules::of(plan);
    const Grid solution = findRandomSolution(Puzzle{bare, Grid(*bare)}.start(), random).value();
    for (const ConstraintKind* kind : kinds)
        if (kind == &kinds::countingCircle)
            addCircles(solution, plan, random);
        else if (kind->layout != Layout::Board)
            addKept(*kind, solution, plan, random);
    return {Rules::of(plan), solution};
}

Puzzle puzzleWith(const KindList& kinds, Random& random)
{
    Puzzle puzzle = solvedWith(kinds, random);
    std::vector<Cell> cells = puzzle.rules->cells().toList();
    random.shuffle(cells);
    for (const Cell blanked : cells) {
        Puzzle sparser = puzzle;
        sparser.givens.set(blanked, std::nullopt);
        if (findSolutions(sparser).unique())
            puzzle = sparser;
    }
    return puzzle;
}

} // namespace pasapas::test
