#include "core/explain/tellers/rules.h"

#include "core/board/sums.h"
#include "core/explain/house_sums.h"
#include "core/explain/kinds.h"
#include "core/explain/tellers/lines.h"
#include "core/explain/tellers/rule_reasons.h"
#include "core/logic/exclusion.h"

#include <utility>

namespace pasapas {

bool RuleTeller::setsClash() const
{
    return step.technique == Technique::CageConflict && !Ways(position, step.premises).sets().empty();
}

Text RuleTeller::restOf(const Relation& relation) const
{
    const CellSet open = relation.area & position.emptyCells();
    const int used = totalOf(position.grid(), relation.area);
    if (!relation.total() || open == relation.area || open.empty() || used >= relation.total())
        return {};
    Text placed;
    for (const Cell cell : relation.area - open) {
        placed.append({placed.empty() ? QString() : QStringLiteral("\u00a0+\u00a0")});
        placed.append({QString::number(position.grid().valueAt(cell)), Role::Strong, {cell}});
    }
    return say(tr("With {used} already placed, {rest} is left for {open}."),
               {{"open", open}, {"rest", *relation.total() - used}, {"used", placed}});
}

View RuleTeller::statement(const Premise& premise, Role role) const
{
    const CellSet cells = cellsOf(rules, premise);
    if (!isChoice(premise)) {
        const Relation& relation = relationOf(rules, premise);
        View view{Kinds::claim(rules, relation, composer) + restOf(relation), {.houses = relation.basis.houses}};
        (relation.stated() ? view.highlights.tints : view.highlights.frames) = {{cells, role}};
        return view;
    }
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

bool RuleTeller::areAlike(const Relation& said, const Relation& next)
{
    const auto* one = std::get_if<Pair>(&said.form);
    const auto* other = std::get_if<Pair>(&next.form);
    return one != nullptr && other != nullptr && std::string_view(said.claim) == next.claim &&
           one->partners == other->partners && one->partners[0] == one->partners[1];
}

Text RuleTeller::unlessSaid(const Premise& premise, const Text& stated) const
{
    const auto* first = std::get_if<RulePremise>(&step.premises.front());
    const auto* own = std::get_if<RulePremise>(&premise);
    if (first == nullptr || own == nullptr || first->relation == own->relation)
        return stated;
    const Relation& next = rules.relation(own->relation);
    return areAlike(rules.relation(first->relation), next)
               ? say(tr("The same goes for {cells}."), {{"cells", next.area, Role::Second}})
               : stated;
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

Text RuleTeller::needing(const RuleReasons& reasons, bool reasoned, Highlights& marks) const
{
    const Ways& ways = reasons.ways();
    struct Holding {
        CellSet holders;
        DigitSet digits{};
        CellSet targets{};
    };
    const CellSet open = openIn(step.premises.front());
    std::vector<Holding> holdings;
    for (const Digit digit : rules.digits())
        for (CellSet left = targetsOf(digit); !left.empty();) {
            const CellSet all = ways.holdersOf(digit) & open;
            // The fewest places serve every cell that sees more of them too.
            const auto placesSeenBy = [&](Cell cell) { return (all & rules.peers(cell)).size(); };
            const CellSet places = all & rules.peers(std::ranges::min(left.toList(), {}, placesSeenBy));
            const CellSet alike = left & rules.commonPeers(places);
            left -= alike;
            mark(marks, places, {digit}, Role::True);
            // A digit's own places matter only if the cells that lose it do not see them all.
            const CellSet holders = !ways.sets().empty() && rules.commonPeers(open).contains(alike) ? open : places;
            const auto same = std::ranges::find(holdings, holders, &Holding::holders);
            Holding& holding = same != holdings.end() ? *same : holdings.emplace_back(Holding{holders});
            holding.digits.insert(digit);
            holding.targets |= alike;
        }
    Text text;
    for (const auto& [holders, digits, targets] : holdings) {
        const QString pattern =
            !text.empty() ? tr("Likewise, {the digits} must go in {or places}.")
            : !reasoned   ? tr("However they are filled, {the digits} is in {or places}.", nullptr, digits.size())
            : holders == open && !open.only() ? tr("So {places} hold {the digits} between them.")
                                              : tr("So {the digits} must go in {or places}.");
        // Two digits may be kept out of a cell for one reason.
        if (const Text kept = reasons.forKeeping(digits, open - holders); !text.plain().contains(kept.plain()))
            text += kept;
        text += say(pattern, {{"digits", digits, Role::True}, {"places", holders, Role::True}}) +
                seenBy(holders, digits, targets);
    }
    return text;
}

Text RuleTeller::byCarrying() const
{
    constexpr int mostTried = 3;
    const Position plain = loosened();
    const Cell cell = (step.placements.empty() ? step.removals : step.placements).front().cell;
    QString lastFailure;
    const auto toldOf = [&](DigitSet digits) {
        Step tried{Technique::WholeLine, step.premises, {}, {}, Classes()};
        addRemovals(tried, plain, {cell}, digits);
        if (!constraintsGive(plain, tried))
            return Text();
        const LineTeller teller(tried, trail, voice, plain);
        const Text failure = teller.failure();
        const bool again = std::exchange(lastFailure, failure.plain()) == failure.plain();
        return teller.supposition().text + (again ? say(tr("That fails in the same way.")) : failure);
    };
    DigitSet doubts =
        step.placements.empty() ? DigitSet() : plain.candidates(cell).without(step.placements.front().digit);
    for (const Candidate removed : step.removals)
        doubts.insert(removed.digit);
    Text text = toldOf(doubts);
    for (const Digit digit : text.empty() && doubts.size() <= mostTried ? doubts : DigitSet()) {
        const Text one = toldOf({digit});
        if (one.empty())
            return {};
        text += one;
    }
    return text;
}

Position RuleTeller::toReasonOn() const
{
    // Every candidate that is given back revives cases, which would have to be refuted again.
    return std::holds_alternative<OneOf>(relationOf(rules, step.premises.front()).form) ? position : loosened();
}

Explanation RuleTeller::deduction() const
{
    if (step.technique == Technique::RulePointing)
        return pointing();
    Explanation told = ruleOpening(step.premises);
    const Position plain = toReasonOn();
    const RuleReasons reasons(plain, step, composer);
    const CellSet open = openIn(step.premises.front());
    DigitSet needed;
    for (const auto [cell, digit] : step.removals)
        if (!open.contains(cell))
            needed.insert(digit);
    if (step.premises.size() > 1)
        told.conclusion = setsClash() ? reasons.beside(inCommon(open, openIn(step.premises.back()))) : byCarrying();
    if (told.conclusion.empty())
        told.conclusion = needed.empty() ? reasons.forConclusions() : reasons.forNeeding(needed);
    told.conclusion += needed.empty() ? therefore() : needing(reasons, !told.conclusion.empty(), told.highlights);
    if (usesSums(step.technique) && open.only())
        told.text += std::exchange(told.conclusion, {});
    return told;
}

Explanation RuleTeller::deadEndOf(const Premise& premise, const Trail& before, const Voice& voice)
{
    return RuleTeller({.premises = {premise}}, before, voice).deadEnd();
}

Explanation RuleTeller::deadEnd() const
{
    Explanation told = ruleOpening(step.premises);
    told.highlights.frames.push_back({cellsOf(rules, step.premises.front()), Role::Clash});
    const Position plain = toReasonOn();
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
    const Relation& relation = relationOf(rules, first);
    if (!relation.stated())
        return {HouseSums::prompt(rules, relation.basis, composer), {.houses = relation.basis.houses}};
    if (relation.total())
        return {say(tr("Look at {sum}, and at what it must add up to."), {{"sum", relation.id}}),
                statement(first).highlights};
    return {say(tr("Look at the shaded cells.")) + Kinds::rule(rules.plan().constraint(relation.origin), rules.plan()),
            {.tints = {{cellsOf(rules, first), Role::Extra}}}};
}

View RuleTeller::whatToTry() const
{
    if (const CellSet open = openIn(step.premises.front()); usesSums(step.technique) && open.only())
        return {say(tr("What must {open} be, for the total to come out right?"), {{"open", open}}),
                statement(step.premises.front()).highlights};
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
    view.text += say(
        setsClash() ? tr("List the ways to make it. Which of them would leave {theirs} no way to make their own total?")
        : usesSums(step.technique) && step.premises.size() == 1
            ? tr("List the ways to make it. Which digits does none of them use, and which do all of them use?")
        : step.technique == Technique::RulePointing ? tr("Try it in each. What does it rule out every time?")
        : step.technique == Technique::RuleMustHold ? tr("Which digit is among them however they are filled?")
                                                    : tr("What does that leave for {cell}?"),
        {{"cell", first.cell}, {"theirs", openIn(step.premises.back())}});
    return view;
}

} // namespace pasapas
