#include "core/explain/tellers/sums.h"

#include "core/board/kinds/kinds.h"
#include "core/board/sums.h"
#include "core/explain/kinds.h"

#include <utility>

namespace pasapas {

bool SumTeller::allCages(const Sum& sum) const
{
    return std::ranges::all_of(sum.cages, [this](SumId id) {
        return rules.plan().constraint(rules.sum(id).origin).kind->key == kinds::cage.key;
    });
}

Text SumTeller::houseSum(const Sum& sum) const
{
    constexpr std::size_t mostTerms = 10;
    const int houses = static_cast<int>(sum.houses.size());
    const int cages = static_cast<int>(sum.cages.size());
    const bool inside = sum.kind == Sum::Kind::Inside;
    const int whole = houses * rules.houseTotal();
    Text addition;
    for (const SumId id : cages > 1 && sum.cages.size() <= mostTerms ? sum.cages : std::vector<SumId>()) {
        addition.append({QString::number(rules.sum(id).total), Role::Extra, rules.sum(id).cells});
        addition.append({id == sum.cages.back() ? QStringLiteral("\u00a0=\u00a0") : QStringLiteral("\u00a0+ ")});
    }
    addition.append({QString::number(inside ? whole - sum.total : whole + sum.total), Role::Strong});
    const std::initializer_list<Word> words{{"houses", sum.houses},
                                            {"whole", whole},
                                            {"addition", addition},
                                            {"cells", sum.cells, Role::Extra},
                                            {"total", sum.total}};
    //: {addition} reads "13 + 14 = 27".
    return say(tr("{houses} adds up to {whole}.", nullptr, houses), words) +
           say(!allCages(sum) ? (inside ? tr("The known total(s) wholly inside make {addition}.", nullptr, cages)
                                        : tr("The known totals that cover that ground make {addition}."))
               : inside       ? tr("The cage(s) wholly inside make {addition}.", nullptr, cages)
                              : tr("The cages that cover that ground make {addition}."),
               words) +
           say(inside ? tr("That leaves {total} for {cells}.")
                      : tr("The difference, {total}, is in the cell(s) that stick out: {cells}.", nullptr,
                           sum.cells.size()),
               words);
}

Text SumTeller::statedSum(const Sum& sum) const
{
    // An X or a V has a sentence of its own, which names the sign.
    for (const RelationId id : rules.relationsOf(sum.cells.first()))
        if (rules.relation(id).origin == sum.origin)
            return Kinds::claim(rules, rules.relation(id), composer);
    return say(tr("{sum} adds up to {total}."), {{"sum", sum.id}, {"total", sum.total}});
}

View SumTeller::setting(const Sum& sum) const
{
    const CellSet open = sum.cells & position.emptyCells();
    const int used = totalOf(position.grid(), sum.cells);
    Text placed;
    for (const Cell cell : sum.cells - open) {
        placed.append({placed.empty() ? QString() : QStringLiteral("\u00a0+\u00a0")});
        placed.append({QString::number(position.grid().valueAt(cell)), Role::Strong, {cell}});
    }
    const std::initializer_list<Word> words{{"open", open}, {"rest", sum.total - used}, {"used", placed}};
    View view{sum.stated() ? statedSum(sum) : houseSum(sum), {.houses = sum.houses}};
    if (sum.stated())
        view.highlights.tints = {{sum.cells, Role::Extra}};
    else
        view.highlights.frames = {{sum.cells, Role::Extra}};
    if (open != sum.cells && !open.empty() && used < sum.total)
        view.text += say(tr("With {used} already placed, {rest} is left for {open}."), words);
    return view;
}

Explanation SumTeller::sumOpening() const
{
    Explanation told = opening();
    const View view = setting(sum_);
    told.highlights.add(view.highlights);
    told.text = view.text + recall(step, told.highlights);
    return told;
}

Text SumTeller::conflict(const SumReasons& reasons, Explanation& told) const
{
    const Sum& other = rules.sum(std::get<SumPremise>(step.premises.back()).sum);
    const CellSet theirs = other.cells & position.emptyCells();
    const View view = setting(other);
    told.highlights.houses.insert(told.highlights.houses.end(), other.houses.begin(), other.houses.end());
    told.highlights.tints.push_back({other.cells, Role::Second});
    const Fillings ways(loosened(), other);
    for (const Cell cell : theirs)
        mark(told.highlights, {cell}, ways.usable[cell.index()], Role::Plain);
    return view.text + reasons.beside(other, inCommon(open_, theirs));
}

Text SumTeller::holding(const Position& plain, DigitSet needed) const
{
    // A digit's own places matter only if the cells that lose it do not see them all.
    const auto holdersOf = [&](Digit digit) {
        return rules.commonPeers(open_).contains(targetsOf(digit)) ? open_ : plain.places(digit) & open_;
    };
    Text text;
    while (!needed.empty()) {
        const CellSet holders = holdersOf(needed.first());
        DigitSet alike;
        CellSet targets;
        for (const Digit digit : needed)
            if (holdersOf(digit) == holders) {
                alike.insert(digit);
                targets |= targetsOf(digit);
            }
        needed -= alike;
        text += say(!text.empty()                       ? tr("Likewise, {the digits} must go in {or places}.")
                    : holders == open_ && !open_.only() ? tr("So {places} hold {the digits} between them.")
                                                        : tr("So {the digits} must go in {or places}."),
                    {{"digits", alike, Role::True}, {"places", holders}}) +
                seenBy(holders, alike, targets);
    }
    return text;
}

Explanation SumTeller::deduction() const
{
    Explanation told = sumOpening();
    const Position plain = loosened();
    const SumReasons reasons(plain, step, composer);
    DigitSet needed;
    for (const auto [cell, digit] : step.removals)
        if (!sum_.cells.contains(cell))
            needed.insert(digit);
    if (step.premises.size() > 1)
        told.conclusion = conflict(reasons, told);
    else if (open_.size() > 1)
        told.conclusion = needed.empty() ? reasons.forConclusions() : reasons.forNeeding(needed);
    // Only what the sum leaves is drawn, or the board would deny the sentence.
    const Fillings ways = Fillings::of(plain, step);
    for (const Cell cell : open_.only() ? CellSet() : open_)
        mark(told.highlights, {cell}, ways.usable[cell.index()], Role::Plain);
    for (const Cell cell : open_)
        mark(told.highlights, {cell}, needed & ways.usable[cell.index()], Role::True);
    told.conclusion += needed.empty() ? therefore() : holding(plain, needed);
    if (open_.size() == 1)
        told.text += std::exchange(told.conclusion, {});
    return told;
}

Explanation SumTeller::deadEnd() const
{
    Explanation told = sumOpening();
    told.highlights.frames.push_back({sum_.cells, Role::Clash});
    mark(told.highlights, open_, rules.digits(), Role::Plain);
    const int used = totalOf(position.grid(), sum_.cells);
    if (open_.empty() || used >= sum_.total) {
        told.text +=
            say(open_.empty() ? tr("But [clash|its digits add up to {used}].")
                              : tr("But [clash|its digits already add up to {used}], and not every cell is filled."),
                {{"used", used}});
    } else {
        const Position plain = loosened();
        told.text += SumReasons(plain, step, composer).forDeadEnd();
    }
    return told;
}

View SumTeller::whereToLook() const
{
    if (sum_.stated())
        return {say(tr("Look at {sum}, and at what it must add up to."), {{"sum", sum_.id}}), setting(sum_).highlights};
    return {say(allCages(sum_) ? tr("Look at the cages {of houses}, and add them up.")
                               : tr("Look at the totals that are known {in houses}, and add them up."),
                {{"houses", sum_.houses}}),
            {.houses = sum_.houses}};
}

View SumTeller::whatToTry() const
{
    View view = setting(sum_);
    if (open_.size() == 1) {
        view.text = say(tr("What must {open} be, for the total to come out right?"), {{"open", open_}});
        return view;
    }
    view.text += recall(step, view.highlights);
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            view.highlights.candidates.push_back({option, Role::Plain});
    const CellSet theirs = cellsOf(rules, step.premises.back()) & position.emptyCells();
    view.text +=
        say(step.premises.size() > 1
                ? tr("List the ways to make it. Which of them would leave {theirs} no way to make their own total?")
                : tr("List the ways to make it. Which digits does none of them use, and which do all of them use?"),
            {{"theirs", theirs}});
    return view;
}

} // namespace pasapas
