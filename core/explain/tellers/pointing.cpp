// A digit that rules out the same candidates from each of its places in a house.
#include "core/explain/tellers/rule_reasons.h"
#include "core/explain/tellers/rules.h"

#include <utility>

namespace pasapas {

View RuleTeller::lineOnSight(Candidate place, Candidate removed) const
{
    return {say(place.cell == removed.cell ? tr("If {cell} is {digit}, it is not {other}.")
                                           : tr("If {cell} is {digit}, {target} is not, as it cannot repeat {common}."),
                {{"cell", place.cell, Role::True},
                 {"digit", place.digit, Role::True},
                 {"other", removed.digit, Role::Removed},
                 {"target", removed.cell, Role::Removed},
                 {"common", inCommon({removed.cell}, {place.cell})}}),
            {.candidates = {{place, Role::True}, {removed, Role::Removed}}}};
}

Text RuleTeller::leftWith(const Relation& relation, Candidate one, Candidate other) const
{
    if (relation.balance() == nullptr)
        return {};
    Position both = position;
    both.place(one);
    both.place(other);
    const auto total = openTotalOf(both, relation);
    if (!total || total->cells.empty())
        return {};
    //: {both} reads "A1 = 5 and A2 = 3".
    return say(total->rest < total->cells.size()
                   ? tr("With {both}, too little would be left for {cells}.")
                   : tr("With {both}, {cells} would have to be {rest}, which it cannot.", nullptr, total->cells.size()),
               {{"both", std::vector{one, other}}, {"cells", total->cells}, {"rest", total->rest}});
}

View RuleTeller::lineOn(const Exclusion& exclusion, Candidate place, bool gathered, const Relation*& said) const
{
    const auto& [id, cause, struck, via] = exclusion;
    const Relation& relation = rules.relation(id);
    const Relation* before = std::exchange(said, &relation);
    const bool again = before != nullptr && (before == said || areAlike(*before, relation));
    View view = statement(RulePremise{id});
    if (again)
        view.text = {};
    const Text left = via ? Text() : leftWith(relation, cause, struck);
    view.text += left + RuleReasons::forExclusion(position, exclusion, composer);
    const bool bare = view.text.empty();
    if (left.empty())
        //: {cause}, {via} and {struck} read "A1 = 5", and {common} "in row A".
        view.text +=
            say(gathered ? (bare ? tr("Likewise, {cause} would force {via}.") : tr("So {cause} would force {via}."))
                : via    ? (bare ? tr("Likewise, {cause} would force {via}, and {struck} would repeat it {common}.")
                                 : tr("So {cause} would force {via}, and {struck} would repeat it {common}."))
                : bare   ? tr("Likewise, {cause} and {struck} cannot both hold.")
                         : tr("So {cause} and {struck} cannot both hold."),
                {{"cause", cause, cause == place ? Role::True : Role::Removed},
                 {"struck", struck, cause == place ? Role::Removed : Role::True},
                 {"via", via.value_or(cause), Role::Third},
                 {"common", via ? inCommon({struck.cell}, {via->cell}) : std::vector<Text>()}});
    view.highlights.candidates.push_back({place, Role::True});
    view.highlights.candidates.push_back({cause == place ? struck : cause, Role::Removed});
    if (via)
        view.highlights.candidates.push_back({*via, Role::Third});
    return view;
}

Explanation RuleTeller::pointing() const
{
    const auto premise = std::get<HousePremise>(step.premises.front());
    const CellSet places = position.places(rules.house(premise.house), premise.digit);
    Explanation told = ruleOpening(std::span(step.premises).first(1));
    if (step.premises.size() == 1) {
        told.conclusion = seenBy(places, {premise.digit}, targetsOf(premise.digit));
        return told;
    }
    const Candidate first = step.removals.front();
    const CellSet holders = holdersAgainst(position, premise, first, &step);
    const CellSet targets = targetsOf(first.digit);
    const bool gathered = !holders.empty() && rules.commonPeers(holders).contains(targets);
    const Highlights bare = told.highlights;
    const auto add = [&](View line) {
        told.highlights.add(line.highlights);
        line.highlights.add(bare);
        told.links.push_back(std::move(line));
    };
    const Relation* said = nullptr;
    for (const Candidate removed : gathered ? std::vector{first} : step.removals) {
        std::vector<std::pair<Exclusion, Candidate>> exclusions;
        for (const Candidate place : optionsOf(position, premise))
            if (!rules.clash(place, removed))
                exclusions.emplace_back(exclusionOf(position, place, removed, &step).value(), place);
            else if (!gathered)
                add(lineOnSight(place, removed));
        // A rule is then stated once.
        std::ranges::stable_sort(exclusions, {}, [](const auto& one) { return one.first.relation; });
        for (const auto& [exclusion, place] : exclusions)
            add(lineOn(exclusion, place, gathered, said));
    }
    told.text = headline() + told.text;
    const std::initializer_list<Word> words{
        {"digit", premise.digit}, {"other", first.digit, Role::Third}, {"holders", holders, Role::Third}};
    told.conclusion = gathered ? say(tr("Wherever {the digit} goes, {or holders} is then {other}."), words) +
                                     seenBy(holders, {first.digit}, targets)
                               : say(tr("Wherever {the digit} goes, it ends the same way."), words);
    return told;
}

} // namespace pasapas
