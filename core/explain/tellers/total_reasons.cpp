// The reasons of a sum, the plainest first: the few ways to make the total, its bounds, a digit that is taken. Trying
// each digit is the last resort.
#include "core/board/narrowing.h"
#include "core/board/sums.h"
#include "core/explain/tellers/alike.h"
#include "core/explain/tellers/rule_reasons.h"

#include <QStringList>

namespace pasapas {
namespace {

constexpr std::size_t mostListed = 4;

} // namespace

Text RuleReasons::equationOf(const Balance& balance) const
{
    std::array<QStringList, 2> sides;
    for (const auto& [cells, weight] : balance.terms)
        for (const Cell cell : CellSet::of(cells)) {
            const auto digit = position_.grid().at(cell);
            const QString name = composer_.phrase(QStringLiteral("{cell}"), {{"cell", cell}}).plain();
            const QString term = digit                   ? QString::number(digit->value() * std::abs(weight))
                                 : std::abs(weight) == 1 ? name
                                                         : QStringLiteral("%1×%2").arg(std::abs(weight)).arg(name);
            QStringList& side = sides[weight > 0 ? 0 : 1];
            side.insert(std::abs(weight) > 1 ? 0 : side.size(), term);
        }
    if (balance.total != 0)
        sides[balance.total > 0 ? 1 : 0] << QString::number(std::abs(balance.total));
    const QString plus = QStringLiteral("\u00a0+ ");
    //: {equation} reads "2 + A1 + 3 = 9".
    return say(tr("That is {equation}."),
               {{"equation", figures(sides[0].join(plus) + QStringLiteral("\u00a0= ") + sides[1].join(plus))}});
}

Pair RuleReasons::tableOf(const Balance& balance, const std::array<Cell, 2>& cells) const
{
    Pair table;
    for (const Digit one : rules_.digits())
        for (const Digit other : rules_.digits()) {
            int total = 0;
            for (const auto& [terms, weight] : balance.terms)
                for (const Cell cell : terms)
                    total += weight * (cell == cells[0] ? one : cell == cells[1] ? other : at(cell).first()).value();
            if (total == balance.total) {
                table.partners[0][one.index()].insert(other);
                table.partners[1][other.index()].insert(one);
            }
        }
    return table;
}

Text RuleReasons::restOfEquation() const
{
    if (relation_.total() || !total_)
        return {};
    // With one number in it, the equation shows the total already.
    return equationOf(*relation_.balance()) +
           (open_.size() == 1 || relation_.area.size() - open_.size() == 1
                ? Text()
                : say(tr("So {cells} must make {rest}."), {{"cells", open_}, {"rest", total_->rest}}));
}

DigitSet RuleReasons::lackedFrom(const std::vector<DigitSet>& sets) const
{
    const DigitSet room = position_.candidates(open_);
    DigitSet taken = unionOf(sets) - room;
    for (const Digit digit : taken)
        if (std::ranges::all_of(
                sets, [&](DigitSet set) { return room.contains(set) || set.intersects(taken.without(digit)); }))
            taken.erase(digit);
    return taken;
}

Text RuleReasons::termNeeds(DigitSet digits) const
{
    constexpr int mostTried = 400;
    for (const Balance::Term& term : sum_.terms) {
        const CellSet cells = CellSet::of(term.cells);
        std::vector<DigitSet> sets;
        const auto add = [&](const CellOptions& way) {
            if (const DigitSet set = optionsAmong(term.cells, way); std::ranges::count(sets, set) == 0)
                sets.push_back(set);
        };
        if (cells.size() > 1 && ways_.fill(cells & open_, mostTried, add) && !sets.empty() &&
            sets.size() <= mostListed &&
            std::ranges::all_of(sets, [digits](DigitSet set) { return set.contains(digits); }))
            return say(tr("With the candidates shown, {cells} can only be {or sets}."),
                       {{"cells", cells}, {"sets", itemsOf(sets, relation_)}});
    }
    return {};
}

std::vector<RuleReasons::Listing> RuleReasons::listings() const
{
    if (!total_ || !rules_.allSeeEachOther(open_))
        return {};
    const auto every = combinations(open_.size(), total_->rest, rules_.digits());
    const std::vector<DigitSet> all(every.begin(), every.end());
    const DigitSet room = position_.candidates(open_);
    std::vector<DigitSet> fitting = all;
    std::erase_if(fitting, [room](DigitSet set) { return !room.contains(set); });
    const DigitSet taken = lackedFrom(all);

    std::vector<Listing> lists;
    const auto offer = [&](const std::vector<DigitSet>& sets, const QString& pattern) {
        if (!sets.empty() && sets.size() <= mostListed && (lists.empty() || sets != lists.back().sets))
            lists.push_back(
                {sets, say(pattern, {{"sets", itemsOf(sets, relation_)}, {"taken", taken}, {"rest", total_->rest}})});
    };
    //: {or sets} reads "1 + 4 or 2 + 3".
    offer(all, tr("With different digits, {rest} can only be {or sets}."));
    if (!taken.empty())
        offer(fitting, tr("None of those cells can be {nor taken}, so they can make {rest} only as {or sets}."));
    offer(ways_.sets(), tr("With the candidates shown, {rest} can only be {or sets}."));
    return lists;
}

Text RuleReasons::byListing(const Listing& listing, Doubts& doubts) const
{
    const Doubts before = doubts;
    for (const Cell cell : open_)
        doubts[cell.index()] &= unionOf(listing.sets);
    if (doubts == before)
        return {};
    if (step_.placements.empty() || !cellsIn(doubts).empty())
        return listing.text;
    const auto [cell, digit] = step_.placements.front();
    // Where a bound has taken some candidates, the list alone does not leave just the one.
    return (position_.candidates(cell) & unionOf(listing.sets)).only()
               ? listing.text +
                     say(tr("Of those digits, {cell} has only {the digit} left."), {{"cell", cell}, {"digit", digit}})
               : listing.text;
}

Text RuleReasons::byTrying(const CellSet& cells, DigitSet digits) const
{
    std::vector<Text> rests;
    for (const Digit digit : digits)
        rests.push_back(figures(QString::number(total_->rest - digit.value())));
    return say(tr("If {or cells} were {or digits}, the other cells would have to make {or rests}, and "
                  "their candidates do not allow it."),
               {{"cells", cells}, {"digits", digits}, {"rests", rests}});
}

Text RuleReasons::byForm(const Balance& balance, Doubts& doubts) const
{
    Text rest = restOfEquation();
    if (open_.only()) {
        doubts = {};
        return rest;
    }
    // One reason that settles everything is better than several, and a short list than a long one.
    const std::vector<Listing> lists = listings();
    Doubts bounded = doubts;
    Text text = byBounds(true, bounded);
    text += byBounds(false, bounded);
    for (const Listing& listing : lists) {
        Doubts left = doubts;
        if (const Text listed = byListing(listing, left);
            cellsIn(left).empty() && (listing.sets.size() <= 2 || !cellsIn(bounded).empty())) {
            doubts = {};
            return rest + listed;
        }
    }
    doubts = bounded;
    if (cellsIn(doubts).empty())
        return rest + text;
    for (const auto [cell, digit] : step_.placements)
        if (ways_.needed().contains(digit) && (position_.places(digit) & open_).only()) {
            doubts = {};
            return totalNeeds({digit}) +
                   say(tr("They need {the digit}, and it fits only in {cell}."), {{"digit", digit}, {"cell", cell}});
        }
    const bool pair = open_.size() == 2;
    if (!lists.empty() && (!pair || lists.back().sets.size() <= 2))
        text += byListing(lists.back(), doubts);
    if (pair && (total_ || step_.placements.empty())) {
        const std::array cells{open_.first(), open_.toList().back()};
        text = (text.empty() && !total_ && relation_.stated() ? equationOf(balance) : text) +
               byPartners(tableOf(balance, cells), cells, doubts);
    }
    for (const auto& [cells, digits] : cellsAlike(total_ ? cellsIn(doubts) : CellSet(), doubts))
        text += byTrying(cells, digits);
    if (total_)
        doubts = {};
    return rest + text;
}

Text RuleReasons::totalNeeds(DigitSet digits) const
{
    // One addition is easier to check than a list of long ones.
    constexpr int mostListedTerms = 3;
    Text text = restOfEquation();
    const bool bounded =
        digits.only() && open_.size() > mostListedTerms && ways_.sets().size() > 1 && boundWithout(digits.first());
    for (const Listing& listing : bounded ? std::vector<Listing>() : listings())
        if (std::ranges::all_of(listing.sets, [digits](DigitSet set) { return set.contains(digits); }))
            return text + listing.text;
    for (const Digit digit : digits) {
        const auto bound = boundWithout(digit);
        text +=
            say(!bound                        ? tr("Without {the digit}, the candidates shown cannot make {rest}.")
                : bound->total > total_->rest ? tr("Without {the digit}, those cells would make at least {addition}.")
                                              : tr("Without {the digit}, those cells would make at most {addition}."),
                {{"digit", digit}, {"addition", additionOf(bound.value_or(Bound()))}, {"rest", total_->rest}});
    }
    return text;
}

std::optional<RuleReasons::Bound> RuleReasons::boundWithout(Digit digit) const
{
    for (const bool most : {false, true}) {
        Bound bound;
        for (DigitSet left = position_.candidates(open_).without(digit);
             !left.empty() && std::ssize(bound.terms) < open_.size();) {
            const Digit next = most ? left.last() : left.first();
            left.erase(next);
            bound.total += *bound.terms.insert(most ? bound.terms.begin() : bound.terms.end(), next.value());
        }
        if (std::ssize(bound.terms) == open_.size() && (most ? bound.total < total_->rest : bound.total > total_->rest))
            return bound;
    }
    return std::nullopt;
}

Text RuleReasons::sumFails() const
{
    const int used = totalOf(position_.grid(), relation_.area);
    if (relation_.total() && (open_.empty() || used >= relation_.total()))
        return say(open_.empty() ? tr("But [clash|its digits add up to {used}].")
                                 : tr("But [clash|its digits already add up to {used}], and not every cell is filled."),
                   {{"used", used}});
    if (total_ && open_.only())
        return restOfEquation() + say(total_->rest < 1 ? tr("But [clash|nothing is left for {cells}].")
                                                       : tr("But [clash|{cells} cannot be {rest}]."),
                                      {{"cells", open_}, {"rest", total_->rest}});
    if (const Text bounded = boundsFail(); !bounded.empty())
        return (open_.empty() ? Text() : restOfEquation()) + bounded;
    if (!total_)
        return {};
    const auto every = combinations(open_.size(), total_->rest, rules_.digits());
    const DigitSet taken = lackedFrom({every.begin(), every.end()});
    if (rules_.allSeeEachOther(open_) && !every.empty() &&
        std::ranges::all_of(every, [taken](DigitSet set) { return set.intersects(taken); }))
        return restOfEquation() +
               say(tr("But every way to make {rest} has {or the taken}, and [clash|none of {cells} can take that]."),
                   {{"rest", total_->rest}, {"taken", taken}, {"cells", open_}});
    const std::vector<Listing> lists = listings();
    return restOfEquation() + (lists.empty() ? Text() : lists.back().text) +
           say(tr("But [clash|the candidates left in {cells} cannot make that]."), {{"cells", open_}});
}

} // namespace pasapas
