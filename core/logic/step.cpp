#include "core/logic/step.h"

#include "core/board/partial_grid.h"

#include <algorithm>

namespace pasapas {

CellSet cellsOf(const Rules& rules, const Premise& premise)
{
    if (const auto* held = std::get_if<HousePremise>(&premise))
        return rules.house(held->house).cells;
    if (const auto* kept = std::get_if<RulePremise>(&premise))
        return rules.relation(kept->relation).area;
    return {std::get<CellPremise>(premise).cell};
}

CellSet breachesOf(const Position& position, RulePremise premise)
{
    const Relation& relation = position.rules().relation(premise.relation);
    PartialGrid known(position.rules().plan());
    for (const Cell cell : relation.cells)
        known.limit(cell, position.options(cell));
    const Constraint& constraint = position.rules().plan().constraint(relation.origin);
    // A sum is its own definition if it has no constraint, or if the constraint writes just that total on those cells.
    if (relation.stated() && (relation.total() != constraint.number() || relation.area != constraint.area()))
        return constraint.kind->breaches(constraint, known);
    int least = 0;
    int most = 0;
    for (const auto& [cells, weight] : relation.balance()->terms) {
        least += weight * (weight > 0 ? known.least(cells) : known.most(cells));
        most += weight * (weight > 0 ? known.most(cells) : known.least(cells));
    }
    return relation.balance()->total < least || relation.balance()->total > most ? relation.area : CellSet();
}

bool isMet(const Position& position, const Premise& premise)
{
    if (const auto* held = std::get_if<HousePremise>(&premise))
        return !position.missing(position.rules().house(held->house)).contains(held->digit);
    if (const auto* kept = std::get_if<RulePremise>(&premise))
        return !cellsOf(position.rules(), premise).intersects(position.emptyCells()) &&
               breachesOf(position, *kept).empty();
    return !position.emptyCells().contains(std::get<CellPremise>(premise).cell);
}

std::vector<Candidate> optionsOf(const Position& position, const Premise& premise)
{
    std::vector<Candidate> options;
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        for (const Cell cell : position.places(position.rules().house(held->house), held->digit))
            options.push_back({cell, held->digit});
    } else {
        for (const Cell cell : cellsOf(position.rules(), premise))
            for (const Digit digit : position.candidates(cell))
                options.push_back({cell, digit});
    }
    return options;
}

void addRemovals(Step& step, const Position& position, const CellSet& cells, DigitSet digits)
{
    for (const Digit digit : digits)
        for (const Cell cell : position.places(digit) & cells)
            if (std::ranges::count(step.removals, Candidate{cell, digit}) == 0)
                step.removals.push_back({cell, digit});
}

std::vector<Premise> premisesOf(const std::vector<RelationId>& relations)
{
    std::vector<Premise> premises;
    premises.reserve(relations.size());
    for (const RelationId id : relations)
        premises.emplace_back(RulePremise{id});
    return premises;
}

void cite(Step& step, const Premise& premise)
{
    if (std::ranges::count(step.premises, premise) == 0)
        step.premises.push_back(premise);
}

void citeCells(Step& step, const CellSet& cells)
{
    for (const Cell cell : cells)
        cite(step, CellPremise{cell});
}

std::vector<Candidate> ruledOutBy(const Position& position, Candidate placed)
{
    Step implied;
    addRemovals(implied, position, position.rules().peers(placed.cell), {placed.digit});
    addRemovals(implied, position, {placed.cell}, position.candidates(placed.cell).without(placed.digit));
    return implied.removals;
}

bool hidesSingle(const Position& position, const Step& step)
{
    const auto isSingleOption = [&position](const Premise& premise) {
        if (const auto* held = std::get_if<HousePremise>(&premise))
            return position.places(position.rules().house(held->house), held->digit).only().has_value();
        const auto* filled = std::get_if<CellPremise>(&premise);
        return filled != nullptr && position.candidates(filled->cell).only();
    };
    return !isSingle(step.technique) && familyOf(step.technique) != Family::Net && !isIdea(step.technique) &&
           std::ranges::any_of(step.premises, isSingleOption);
}

std::vector<Candidate> decidedBy(const Position& position, const Step& step)
{
    std::vector<Candidate> decided;
    if (usesConstraints(step.technique) || familyOf(step.technique) == Family::Net)
        return decided;
    const auto isStruck = [&step](Candidate option) { return std::ranges::count(step.removals, option) > 0; };
    for (const Premise& premise : step.premises) {
        const CellSet cells = isChoice(premise) ? cellsOf(position.rules(), premise) : CellSet();
        if (std::ranges::none_of(step.removals, [&cells](Candidate removed) { return cells.contains(removed.cell); }))
            continue;
        std::vector<Candidate> left = optionsOf(position, premise);
        if (std::erase_if(left, isStruck) > 0 && left.size() == 1 &&
            std::ranges::none_of(decided, [&](Candidate other) {
                return other == left.front() || position.rules().clash(other, left.front());
            }))
            decided.push_back(left.front());
    }
    std::ranges::sort(decided);
    return decided;
}

Step withoutDecided(Step step)
{
    if (!step.removals.empty() && familyOf(step.technique) != Family::Net)
        step.placements.clear();
    return step;
}

bool dropSettled(Step& step, const Position& position)
{
    std::erase_if(step.placements, [&position](Candidate placed) { return position.grid().holds(placed); });
    std::erase_if(step.removals, [&position](Candidate removed) { return !position.allows(removed); });
    return !step.placements.empty() || !step.removals.empty();
}

void apply(const Step& step, Position& position)
{
    for (const Candidate placed : step.placements)
        position.place(placed);
    for (const Candidate removed : step.removals)
        position.remove(removed);
}

} // namespace pasapas
