#include "core/logic/exclusion.h"

#include "core/logic/carrying.h"
#include "core/logic/holdings.h"
#include "core/logic/techniques/unknown_digit.h"
#include "core/logic/ways.h"

#include <algorithm>

namespace pasapas {

void forEachExclusion(const Position& position, const Relation& relation, Candidate cause,
                      const std::function<void(const Exclusion&)>& visit)
{
    const auto left = Ways::given(position, relation, cause);
    for (const Cell cell : left ? (relation.area & position.emptyCells()).without(cause.cell) : CellSet()) {
        const DigitSet kept = (*left)[cell.index()];
        for (const Digit digit : position.candidates(cell) - kept)
            visit({relation.id, cause, {cell, digit}, std::nullopt});
        if (const auto digit = kept.only())
            for (const Cell peer : (position.places(*digit) & position.rules().peers(cell)) - relation.area)
                visit({relation.id, cause, {peer, *digit}, Candidate{cell, *digit}});
    }
}

std::optional<Exclusion> exclusionOf(const Position& position, Candidate one, Candidate other, const Step* citing)
{
    const Rules& rules = position.rules();
    const auto lengthOf = [&rules](const Exclusion& of) {
        return std::pair(of.via.has_value(), rules.relation(of.relation).cells.size());
    };
    std::optional<Exclusion> best;
    for (const auto& [cause, struck] : {std::pair(one, other), std::pair(other, one)})
        for (const RelationId id : rules.relationsOf(cause.cell))
            if (citing == nullptr || std::ranges::count(citing->premises, Premise(RulePremise{id})) > 0)
                forEachExclusion(position, rules.relation(id), cause, [&, wanted = struck](const Exclusion& found) {
                    if (found.struck == wanted && (!best || lengthOf(found) < lengthOf(*best)))
                        best = found;
                });
    return best;
}

CellSet holdersAgainst(const Position& position, HousePremise premise, Candidate removed, const Step* citing)
{
    CellSet holders;
    for (const Candidate place : optionsOf(position, premise)) {
        std::optional<Candidate> holder;
        if (position.rules().clash(place, removed))
            holder = place;
        else if (const auto found = exclusionOf(position, place, removed, citing); found && found->cause == place)
            holder = found->via;
        if (!holder || holder->cell == removed.cell)
            return {};
        holders.insert(holder->cell);
    }
    return holders;
}

bool constraintsGive(const Position& position, const Step& step, std::optional<Cell> changed)
{
    if (familyOf(step.technique) == Family::Tally)
        return tallyGives(position, step, changed ? CellSet{*changed} : position.rules().cells());
    if (const auto* classes = std::get_if<Classes>(&step.evidence))
        return Carrier(position, step.premises).denying(step.removals, *classes).fails();
    if (std::holds_alternative<Unknown>(step.evidence))
        return unknownGives(position, step);
    if (step.technique == Technique::RulePointing)
        return std::ranges::all_of(optionsOf(position, step.premises.front()), [&](Candidate place) {
            return std::ranges::all_of(step.removals, [&](Candidate removed) {
                return position.rules().clash(place, removed) || exclusionOf(position, place, removed, &step);
            });
        });
    const Ways ways(position, step.premises);
    if (!ways.possible() || (step.placements.empty() && step.removals.empty()))
        return !ways.possible();
    return std::ranges::all_of(step.placements, [&](Candidate placed) { return ways.forces(placed); }) &&
           std::ranges::all_of(step.removals, [&](Candidate removed) { return ways.rulesOut(removed); });
}

bool isOfConstraints(const Step& step)
{
    return usesConstraints(step.technique) || !isChoice(step.premises.front());
}

} // namespace pasapas
