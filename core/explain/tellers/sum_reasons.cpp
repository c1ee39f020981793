#include "core/explain/tellers/sum_reasons.h"

#include "core/board/sums.h"
#include "core/explain/tellers/alike.h"

#include <algorithm>
#include <map>

namespace pasapas {

namespace {

constexpr std::size_t mostListed = 4;

bool allSeeEachOther(const Rules& rules, const CellSet& cells)
{
    for (const Cell cell : cells)
        if (!rules.peers(cell).contains(cells.without(cell)))
            return false;
    return true;
}

DigitSet unionOf(const std::vector<DigitSet>& sets)
{
    DigitSet digits;
    for (const DigitSet set : sets)
        digits |= set;
    return digits;
}

std::vector<Digit> listOf(DigitSet digits)
{
    std::vector<Digit> list;
    list.reserve(digits.size());
    for (const Digit digit : digits)
        list.push_back(digit);
    return list;
}

int valueOf(const std::vector<Digit>& terms)
{
    int total = 0;
    for (const Digit term : terms)
        total += term.value();
    return total;
}

} // namespace

SumReasons::SumReasons(const Position& position, const Step& step, const Composer& composer)
    : position_(position),
      rules_(position.rules()),
      step_(step),
      composer_(composer),
      ways_(position, rules_.sum(std::get<SumPremise>(step.premises.front()).sum)),
      different_(allSeeEachOther(rules_, ways_.open))
{
}

Text SumReasons::additionOf(const std::vector<Digit>& terms)
{
    QStringList numbers;
    for (const Digit term : terms)
        numbers << QString::number(term.value());
    Text text;
    text.append({numbers.join(QStringLiteral("\u00a0+\u00a0")), Role::Strong});
    return text;
}

Text SumReasons::additionOf(const Bound& bound)
{
    Text text = additionOf(bound.terms);
    if (bound.terms.size() > 1)
        text.append({QStringLiteral("\u00a0=\u00a0%1").arg(bound.total), Role::Strong});
    return text;
}

std::vector<Text> SumReasons::additionsOf(const std::vector<DigitSet>& sets)
{
    std::vector<Text> additions;
    additions.reserve(sets.size());
    for (const DigitSet set : sets)
        additions.push_back(additionOf(listOf(set)));
    // People list them from the lowest digit up.
    std::ranges::sort(additions, {}, &Text::plain);
    return additions;
}

std::vector<SumReasons::Listing> SumReasons::listings() const
{
    if (!different_)
        return {};
    const auto every = combinations(ways_.open.size(), ways_.rest, rules_.digits());
    const std::vector<DigitSet> all(every.begin(), every.end());
    const DigitSet room = position_.candidates(ways_.open);
    std::vector<DigitSet> fitting = all;
    std::erase_if(fitting, [room](DigitSet set) { return !room.contains(set); });
    // Only as many of the digits that are taken as it needs.
    DigitSet taken = unionOf(all) - room;
    for (const Digit digit : taken)
        if (std::ranges::all_of(
                all, [&](DigitSet set) { return room.contains(set) || set.intersects(taken.without(digit)); }))
            taken.erase(digit);

    std::vector<Listing> lists;
    const auto offer = [&](const std::vector<DigitSet>& sets, const QString& pattern) {
        if (!sets.empty() && sets.size() <= mostListed && (lists.empty() || sets != lists.back().sets))
            lists.push_back(
                {sets,
                 composer_.sentence(pattern, {{"sets", additionsOf(sets)}, {"taken", taken}, {"rest", ways_.rest}})});
    };
    //: {or sets} reads "1 + 4 or 2 + 3".
    offer(all, tr("With different digits, {rest} can only be {or sets}."));
    if (!taken.empty())
        offer(fitting, tr("None of those cells can be {nor taken}, so they can make {rest} only as {or sets}."));
    offer(ways_.sets, tr("With the candidates shown, {rest} can only be {or sets}."));
    return lists;
}

SumReasons::Bound SumReasons::boundOf(const CellSet& cells, bool most) const
{
    Bound best;
    if (allSeeEachOther(rules_, cells)) {
        for (int offset = 0; offset <= rules_.houseTotal() && best.terms.empty(); ++offset) {
            const int total = most ? rules_.houseTotal() - offset : offset;
            if (const Fillings ways(position_, {.cells = cells, .total = total}); ways.possible)
                best = {total, listOf(ways.sets.front())};
        }
        return best;
    }
    // Digits may repeat here, so each house's share is bounded apart.
    const House* fullest = &*std::ranges::max_element(
        rules_.houses(), {}, [&cells](const House& house) { return (house.cells & cells).size(); });
    for (const CellSet& part : {cells & fullest->cells, cells - fullest->cells}) {
        const Bound share = boundOf(part, most);
        if (share.terms.empty())
            return {};
        best.total += share.total;
        best.terms.insert(best.terms.end(), share.terms.begin(), share.terms.end());
    }
    return best;
}

bool SumReasons::any(const Doubts& doubts) const
{
    return std::ranges::any_of(ways_.open.toList(), [&doubts](Cell cell) { return !doubts[cell.index()].empty(); });
}

Text SumReasons::byListing(const Listing& listing, Doubts& doubts) const
{
    const Doubts before = doubts;
    for (const Cell cell : ways_.open)
        doubts[cell.index()] &= unionOf(listing.sets);
    if (doubts == before)
        return {};
    if (step_.placements.empty() || any(doubts))
        return listing.text;
    const auto [cell, digit] = step_.placements.front();
    // Where a bound has taken some candidates, the list alone does not leave just the one.
    return (position_.candidates(cell) & unionOf(listing.sets)).only()
               ? listing.text + composer_.sentence(tr("Of those digits, {cell} has only {the digit} left."),
                                                   {{"cell", cell}, {"digit", digit}})
               : listing.text;
}

Text SumReasons::byBounds(bool most, Doubts& doubts) const
{
    std::map<std::vector<Digit>, CellSet> byTerms;
    for (const Cell cell : ways_.open) {
        const Bound others = boundOf(ways_.open.without(cell), most);
        const int limit = std::clamp(ways_.rest - others.total, 0, maxDigits + 1);
        const DigitSet beyond = most ? DigitSet::upTo(std::max(0, limit - 1)) : rules_.digits() - DigitSet::upTo(limit);
        if (others.terms.empty() || !doubts[cell.index()].intersects(beyond))
            continue;
        byTerms[others.terms].insert(cell);
        doubts[cell.index()] -= beyond;
    }
    Text text;
    for (const auto& [terms, cells] : byTerms) {
        const Bound others{valueOf(terms), terms};
        const int count = static_cast<int>(terms.size());
        //: {addition} reads "1 + 2 = 3", or just "1" for one other cell.
        const QString pattern =
            cells.only()
                ? (most ? tr("{others} makes at most {addition}, so {cells} is at least {limit}.", nullptr, count)
                        : tr("{others} makes at least {addition}, so {cells} is at most {limit}.", nullptr, count))
                : (most ? tr("Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.",
                             nullptr, count)
                        : tr("Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.",
                             nullptr, count));
        text += composer_.sentence(pattern, {{"addition", additionOf(others)},
                                             {"cells", cells},
                                             {"others", ways_.open - cells},
                                             {"limit", ways_.rest - others.total}});
    }
    return text;
}

Text SumReasons::byPartner(Cell cell, Doubts& doubts) const
{
    const Cell partner = ways_.open.without(cell).first();
    DigitSet& digits = doubts[cell.index()];
    Text text;
    for (const Digit digit : DigitSet(digits)) {
        const int value = ways_.rest - digit.value();
        const Digit needed(std::clamp(value, 1, maxDigits));
        const CellSet copies = position_.grid().cellsWith(needed) & rules_.peers(partner);
        const House* taken = copies.empty() ? nullptr : rules_.houseHolding({partner, copies.first()});
        const bool twice = needed == digit && different_;
        if (needed.value() != value || (!twice && (taken == nullptr || digits.size() > 2)))
            continue;
        digits.erase(digit);
        if (twice)
            doubts[partner.index()].erase(digit);
        text += composer_.sentence(
            twice ? tr("{digit} + {digit} would repeat a digit.")
                  : tr("If {cell} were {digit}, {partner} would be {needed}, but {house} already has its {needed}."),
            {{"cell", cell},
             {"digit", digit},
             {"partner", partner},
             {"needed", needed},
             {"house", taken != nullptr ? taken->id : HouseId()}});
    }
    return text;
}

Text SumReasons::byTrying(const CellSet& cells, DigitSet digits) const
{
    if (digits.empty())
        return {};
    std::vector<Text> rests;
    for (const Digit digit : digits)
        rests.emplace_back().append({QString::number(ways_.rest - digit.value()), Role::Strong});
    const QString pattern =
        ways_.open.size() > 2 ? tr("If {or cells} were {or digits}, the other cells would have to make {or rests}, and "
                                   "their candidates do not allow it.")
        : cells.only() ? tr("If {cells} were {or digits}, {others} would have to be {or rests}, which it cannot.")
                       : tr("If {or cells} were {or digits}, the other would have to be {or rests}, and neither can.");
    return composer_.sentence(pattern,
                              {{"cells", cells}, {"digits", digits}, {"others", ways_.open - cells}, {"rests", rests}});
}

Text SumReasons::forConclusions() const
{
    Doubts doubts{};
    for (const auto [cell, digit] : step_.removals)
        doubts[cell.index()].insert(digit);
    for (const auto [cell, digit] : step_.placements)
        doubts[cell.index()] = position_.candidates(cell).without(digit);

    // One reason that settles everything is better than several, and a short list than a long one.
    const std::vector<Listing> lists = listings();
    const auto byLimits = [this](Doubts& left) {
        const Text fromAbove = byBounds(false, left);
        return fromAbove + byBounds(true, left);
    };
    Doubts afterLimits = doubts;
    Text limits = byLimits(afterLimits);
    for (const Listing& listing : lists) {
        Doubts left = doubts;
        if (Text text = byListing(listing, left); !any(left) && (listing.sets.size() <= 2 || any(afterLimits)))
            return text;
    }
    if (!any(afterLimits))
        return limits;

    for (const auto [cell, digit] : step_.placements)
        if (ways_.needed().contains(digit) && (position_.places(digit) & ways_.open).only())
            return forNeeding({digit}) + composer_.sentence(tr("They need {the digit}, and it fits only in {cell}."),
                                                            {{"digit", digit}, {"cell", cell}});

    const bool pair = ways_.open.size() == 2;
    Text text = byLimits(doubts);
    if (!lists.empty() && (!pair || lists.back().sets.size() <= 2))
        text += byListing(lists.back(), doubts);
    for (const Cell cell : pair ? ways_.open : CellSet())
        text += byPartner(cell, doubts);
    for (const auto& [cells, digits] : cellsAlike(ways_.open, doubts))
        text += byTrying(cells, digits);
    return text;
}

Text SumReasons::forNeeding(DigitSet digits) const
{
    // One addition is easier to check than a list of long ones.
    constexpr int mostListedTerms = 3;
    if (const auto digit = digits.only();
        digit && ways_.open.size() > mostListedTerms && ways_.sets.size() > 1 && boundWithout(*digit))
        return byDoingWithout(*digit);
    for (const Listing& listing : listings())
        if (std::ranges::all_of(listing.sets, [digits](DigitSet set) { return set.contains(digits); }))
            return listing.text;
    Text text;
    for (const Digit digit : digits)
        text += byDoingWithout(digit);
    return text;
}

std::optional<SumReasons::Bound> SumReasons::boundWithout(Digit digit) const
{
    const std::vector<Digit> others = listOf(position_.candidates(ways_.open).without(digit));
    const int count = ways_.open.size();
    if (std::ssize(others) < count)
        return std::nullopt;
    const std::vector<Digit> least(others.begin(), others.begin() + count);
    const std::vector<Digit> most(others.end() - count, others.end());
    return valueOf(least) > ways_.rest  ? std::optional(Bound{valueOf(least), least})
           : valueOf(most) < ways_.rest ? std::optional(Bound{valueOf(most), most})
                                        : std::nullopt;
}

Text SumReasons::byDoingWithout(Digit digit) const
{
    const auto bound = boundWithout(digit);
    const QString pattern = !bound ? tr("Without {the digit}, the candidates shown cannot make {rest}.")
                            : bound->total > ways_.rest
                                ? tr("Without {the digit}, those cells would make at least {addition}.")
                                : tr("Without {the digit}, those cells would make at most {addition}.");
    return composer_.sentence(
        pattern, {{"digit", digit}, {"addition", additionOf(bound.value_or(Bound()))}, {"rest", ways_.rest}});
}

Text SumReasons::forDeadEnd() const
{
    if (ways_.open.only())
        return composer_.sentence(tr("But [clash|{cells} cannot be {rest}]."),
                                  {{"cells", ways_.open}, {"rest", ways_.rest}});
    const Bound least = boundOf(ways_.open, false);
    const Bound most = boundOf(ways_.open, true);
    const bool over = least.total > ways_.rest;
    if (!least.terms.empty() && (over || most.total < ways_.rest))
        return composer_.sentence(over ? tr("But {cells} make [clash|at least {addition}].")
                                       : tr("But {cells} make [clash|at most {addition}]."),
                                  {{"cells", ways_.open}, {"addition", additionOf(over ? least : most)}});
    const std::vector<Listing> lists = listings();
    return (lists.empty() ? Text() : lists.back().text) +
           composer_.sentence(tr("But [clash|the candidates left in {cells} cannot make that]."),
                              {{"cells", ways_.open}});
}

Text SumReasons::beside(const Sum& other, const std::vector<Text>& common) const
{
    const Fillings theirs(position_, other);
    const Fillings left(position_, ways_, theirs);
    std::vector<DigitSet> lost = ways_.sets;
    std::erase_if(lost, [&left](DigitSet set) { return std::ranges::count(left.sets, set) > 0; });
    //: {common} reads "in row A", and each list of sets "1 + 4 or 2 + 3".
    const Text text =
        composer_.sentence(tr("{own} can be {or all}, and {theirs} can be {or ways}. No digit can repeat {common}, and "
                              "with {or lost} every one of those would repeat one. That leaves {or left} for {own}."),
                           {{"theirs", theirs.open, Role::Second},
                            {"ways", additionsOf(theirs.sets)},
                            {"own", ways_.open, Role::Extra},
                            {"common", common},
                            {"all", additionsOf(ways_.sets)},
                            {"lost", additionsOf(lost)},
                            {"left", additionsOf(left.sets)}});
    const bool ordered = !step_.placements.empty() || std::ranges::any_of(step_.removals, [&](Candidate removed) {
        return ways_.open.contains(removed.cell) && unionOf(left.sets).contains(removed.digit);
    });
    return ordered ? text + composer_.sentence(tr("Their candidates show which digit can go where.")) : text;
}

} // namespace pasapas
