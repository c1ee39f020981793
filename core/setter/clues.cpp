#include "core/setter/clues.h"

#include "core/board/budget.h"

#include <algorithm>
#include <set>

namespace pasapas {

Clues cluesOf(const Puzzle& puzzle)
{
    const Plan& plan = puzzle.rules->plan();
    Clues clues;
    for (std::size_t index = plan.isMagic() ? 1 : 0; index < plan.constraints().size(); ++index)
        clues.emplace_back(static_cast<ConstraintId>(index));
    for (const Cell cell : puzzle.givens.filled())
        clues.emplace_back(cell);
    return clues;
}

Clues cluesLess(Clues clues, const Clues& others)
{
    std::erase_if(clues, [&others](const Clue& clue) { return std::ranges::count(others, clue) > 0; });
    return clues;
}

Puzzle withOnly(const Puzzle& puzzle, const Clues& clues)
{
    const Plan& whole = puzzle.rules->plan();
    Puzzle part = puzzle.withGivens(Grid(*puzzle.rules));
    std::vector<bool> kept(whole.constraints().size());
    for (const Clue& clue : clues)
        if (const auto* cell = std::get_if<Cell>(&clue))
            part.givens.set(*cell, puzzle.givens[*cell]);
        else
            kept[static_cast<std::size_t>(std::get<ConstraintId>(clue))] = true;
    if (whole.isMagic() || std::ranges::count(kept, false) == 0)
        return part;
    Plan plan = whole;
    plan.removeIf([](const Constraint& /*any*/) { return true; });
    for (std::size_t index = 0; index < kept.size(); ++index)
        if (kept[index])
            plan.add(whole.constraints()[index]);
    part.rules = Rules::of(plan);
    Budget::count(200 * Budget::microsecond);
    return part;
}

Clues constraintsCited(const Rules& rules, const Proof& proof)
{
    std::set<Clue> cited;
    for (const Event& event : eventsOf(proof))
        for (const Premise& premise : premisesOf(event))
            if (!isChoice(premise)) {
                const Relation& relation = relationOf(rules, premise);
                if (relation.stated())
                    cited.emplace(relation.origin);
                for (const Basis::Part& part : relation.basis.parts)
                    cited.emplace(rules.relation(part.sum).origin);
            }
    return {cited.begin(), cited.end()};
}

} // namespace pasapas
