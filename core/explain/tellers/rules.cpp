#include "core/explain/tellers/rules.h"

#include "core/explain/kinds.h"
#include "core/explain/tellers/rule_reasons.h"
#include "core/explain/tellers/sums.h"
#include "core/logic/exclusion.h"

#include <utility>

namespace pasapas {

View RuleTeller::statement(const Premise& premise, Role role) const
{
    const CellSet cells = cellsOf(rules, premise);
    if (const auto* kept = std::get_if<RulePremise>(&premise))
        return {Kinds::claim(rules, rules.relation(kept->relation), composer), {.tints = {{cells, role}}}};
    if (const auto* added = std::get_if<SumPremise>(&premise))
        return {SumTeller({.premises = {premise}}, trail, voice).setting(rules.sum(added->sum)).text,
                {.tints = {{cells, role}}}};
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        const CellSet places = position.places(rules.house(held->house), held->digit);
        View view{say(tr("{in house}, {the digit} can only go in {or cells}."),
                      {{"house", held->house}, {"digit", held->digit, Role::True}, {"cells", places, Role::True}})};
        showBlockers(*held, view.highlights);
        view.text = showGroupMates(premise, view.highlights) + view.text;
        mark(view.highlights, places, {held->digit}, Role::True);
        return view;
    }
    return {say(tr("{cell} can only be {or digits}."), {{"cell", cells}, {"digits", position.candidates(cells)}}),
            {.tints = {{cells, role}}}};
}

Text RuleTeller::unlessSaid(const Premise& premise, const Text& stated) const
{
    const auto* first = std::get_if<RulePremise>(&step.premises.front());
    const auto* own = std::get_if<RulePremise>(&premise);
    if (first == nullptr || own == nullptr || first->relation == own->relation)
        return stated;
    const Relation& said = rules.relation(first->relation);
    const Relation& next = rules.relation(own->relation);
    const auto* one = std::get_if<Pair>(&said.form);
    const auto* other = std::get_if<Pair>(&next.form);
    const bool same = one != nullptr && other != nullptr && std::string_view(said.claim) == next.claim &&
                      one->partners == other->partners && one->partners[0] == one->partners[1];
    return same ? say(tr("The same goes for {cells}."), {{"cells", next.area, Role::Second}}) : stated;
}

Explanation RuleTeller::ruleOpening(std::span<const Premise> premises) const
{
    Explanation told = opening();
    for (const Premise& premise : premises) {
        if (!std::holds_alternative<HousePremise>(premise))
            mark(told.highlights, cellsOf(rules, premise), rules.digits(), Role::Plain);
        const View view = statement(premise, &premise == premises.data() ? Role::Extra : Role::Second);
        told.text += unlessSaid(premise, view.text);
        told.highlights.add(view.highlights);
    }
    told.text += recall(step, told.highlights);
    return told;
}

Text RuleTeller::needing(const RuleReasons& reasons, Highlights& marks) const
{
    Text text = reasons.forNeeding();
    for (const Digit digit : rules.digits())
        for (CellSet left = targetsOf(digit); !left.empty();) {
            const CellSet all = reasons.holdersOf(digit);
            // The fewest places serve every cell that sees more of them too.
            const auto placesSeenBy = [&](Cell cell) { return (all & rules.peers(cell)).size(); };
            const CellSet holders = all & rules.peers(std::ranges::min(left.toList(), {}, placesSeenBy));
            const CellSet alike = left & rules.commonPeers(holders);
            left -= alike;
            mark(marks, holders, {digit}, Role::True);
            text += say(tr("However they are filled, {the digit} is in {or holders}."),
                        {{"digit", digit, Role::True}, {"holders", holders, Role::True}}) +
                    seenBy(holders, {digit}, alike);
        }
    return text;
}

Explanation RuleTeller::deduction() const
{
    if (step.technique == Technique::RulePointing)
        return pointing();
    Explanation told = ruleOpening(step.premises);
    const Position plain = loosened();
    const RuleReasons reasons(plain, step, composer);
    told.conclusion = step.technique == Technique::RuleMustHold ? needing(reasons, told.highlights)
                                                                : reasons.forConclusions() + therefore();
    return told;
}

View RuleTeller::lineOn(Candidate place, Candidate removed, std::optional<RelationId>& said) const
{
    View view{{}, {.candidates = {{place, Role::True}, {removed, Role::Removed}}}};
    if (rules.clash(place, removed)) {
        said.reset();
        view.text =
            say(place.cell == removed.cell ? tr("If {cell} is {digit}, it is not {other}.")
                                           : tr("If {cell} is {digit}, {target} is not, as it cannot repeat {common}."),
                {{"cell", place.cell, Role::True},
                 {"digit", place.digit, Role::True},
                 {"other", removed.digit, Role::Removed},
                 {"target", removed.cell, Role::Removed},
                 {"common", inCommon({removed.cell}, {place.cell})}});
        return view;
    }
    const auto [id, cause, struck, via] = exclusionOf(position, place, removed, &step).value();
    const View stated = statement(RulePremise{id});
    view.highlights.add(stated.highlights);
    view.text = std::exchange(said, id) == id ? say(tr("The same rule applies.")) : stated.text;
    //: {cause}, {via} and {struck} read "A1 = 5", and {common} "in row A".
    view.text += say(via ? tr("So {cause} would force {via}, and {struck} would repeat it {common}.")
                         : tr("So {cause} and {struck} cannot both hold."),
                     {{"cause", cause, cause == place ? Role::True : Role::Removed},
                      {"struck", struck, cause == place ? Role::Removed : Role::True},
                      {"via", via.value_or(cause)},
                      {"common", via ? inCommon({struck.cell}, {via->cell}) : std::vector<Text>()}});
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
    const Highlights bare = told.highlights;
    std::optional<RelationId> said;
    for (const Cell place : places) {
        View line = lineOn({place, premise.digit}, step.removals.front(), said);
        told.highlights.add(line.highlights);
        line.highlights.add(bare);
        told.links.push_back(std::move(line));
    }
    told.text = headline() + told.text;
    told.conclusion = say(tr("Wherever {the digit} goes, it ends the same way."), {{"digit", premise.digit}});
    return told;
}

Explanation RuleTeller::deadEndOf(const Premise& premise, const Trail& before, const Voice& voice)
{
    const Step cited{.premises = {premise}};
    return std::holds_alternative<SumPremise>(premise) ? SumTeller(cited, before, voice).deadEnd()
                                                       : RuleTeller(cited, before, voice).deadEnd();
}

Explanation RuleTeller::deadEnd() const
{
    Explanation told = ruleOpening(step.premises);
    told.highlights.frames.push_back({cellsOf(rules, step.premises.front()), Role::Clash});
    const Position plain = loosened();
    told.text += RuleReasons(plain, step, composer).forDeadEnd();
    return told;
}

View RuleTeller::whereToLook() const
{
    const Premise& first = step.premises.front();
    if (const auto* held = std::get_if<HousePremise>(&first))
        return {say(tr("Look at the places left for {the digit} {in house}."),
                    {{"digit", held->digit}, {"house", held->house}}),
                {.houses = {held->house}}};
    const auto* kept = std::get_if<RulePremise>(&first);
    const ConstraintId id =
        kept != nullptr ? rules.relation(kept->relation).origin : rules.sum(std::get<SumPremise>(first).sum).origin;
    return {say(tr("Look at the shaded cells.")) + Kinds::rule(rules.plan().constraint(id), rules.plan()),
            {.tints = {{cellsOf(rules, first), Role::Extra}}}};
}

View RuleTeller::whatToTry() const
{
    View view;
    for (const Premise& premise :
         std::span(step.premises).first(step.technique == Technique::RulePointing ? 1 : step.premises.size())) {
        for (const Candidate option : optionsOf(position, premise))
            view.highlights.candidates.push_back({option, Role::Plain});
        const View stated = statement(premise);
        view.text += unlessSaid(premise, stated.text);
        view.highlights.add(stated.highlights);
    }
    const Candidate first = step.placements.empty() ? step.removals.front() : step.placements.front();
    view.text += recall(step, view.highlights);
    view.text +=
        say(step.technique == Technique::RulePointing   ? tr("Try it in each. What does it rule out every time?")
            : step.technique == Technique::RuleMustHold ? tr("Which digit is among them however they are filled?")
                                                        : tr("What does that leave for {cell}?"),
            {{"cell", first.cell}});
    return view;
}

} // namespace pasapas
