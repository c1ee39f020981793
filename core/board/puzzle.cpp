#include "core/board/puzzle.h"

#include <cmath>

namespace pasapas {

std::optional<Puzzle> Puzzle::fromLine(std::string_view line)
{
    const std::string_view cells = line.substr(0, line.find(' '));
    if (cells.size() > maxCells)
        return std::nullopt;
    const auto read = Plan::read(static_cast<int>(std::sqrt(cells.size())), line.substr(cells.size()));
    const auto* plan = std::get_if<Plan>(&read);
    if (plan == nullptr || plan->flaw())
        return std::nullopt;
    const RulesPtr rules = Rules::of(*plan);
    const auto givens = Grid::fromLine(*rules, cells);
    return givens ? std::optional(Puzzle{rules, *givens}) : std::nullopt;
}

Puzzle Puzzle::withoutStaleSolution() const
{
    const Annex& annex = rules->plan().annex;
    if (annex.solution.empty() || annex.free)
        return *this;
    const auto solution = Grid::fromLine(*rules, annex.solution);
    if (solution && solution->filled() == rules->cells() && differences(givens, *solution).empty() &&
        clashes(*rules, *solution).empty())
        return *this;
    Plan plan = rules->plan();
    plan.annex.solution.clear();
    return {Rules::of(plan), givens, excluded};
}

bool Puzzle::isSameAs(const Puzzle& other) const
{
    const auto asPublished = [](const Puzzle& puzzle) {
        Plan plan = puzzle.rules->plan();
        plan.removeIf([&puzzle](const Constraint& one) { return puzzle.rules->plan().annex.shows(one); });
        return plan;
    };
    return givens == other.givens && excluded == other.excluded && asPublished(*this) == asPublished(other);
}

Position Puzzle::positionOf(const Grid& grid, bool oneSolution) const
{
    Position position(rules, grid);
    for (const Candidate candidate : excluded)
        position.forbid(candidate);
    if (oneSolution && suitsUniquenessTechniques())
        position.setUniqueGivens(givens.filled());
    return position;
}

} // namespace pasapas
