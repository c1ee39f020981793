// The reasons of cells that hold some digits between them.
#include "core/explain/tellers/rule_reasons.h"

#include <QStringList>

namespace pasapas {

Text RuleReasons::byForm(const Mask& /*mask*/, Doubts& doubts)
{
    doubts = {};
    return {};
}

DigitSet RuleReasons::unionOf(const std::vector<DigitSet>& sets)
{
    DigitSet digits;
    for (const DigitSet set : sets)
        digits |= set;
    return digits;
}

std::vector<Text> RuleReasons::itemsOf(const std::vector<DigitSet>& sets, const Relation& relation)
{
    std::vector<Text> items;
    items.reserve(sets.size());
    for (const DigitSet set : sets) {
        QStringList values;
        for (const Digit digit : set)
            values << QString::number(digit.value());
        items.push_back(
            figures(values.join(std::holds_alternative<SetChoice>(relation.form) ? QStringLiteral("\u2011")
                                                                                 : QStringLiteral("\u00a0+\u00a0"))));
    }
    // People list them from the lowest digit up.
    std::ranges::sort(items, {}, &Text::plain);
    return items;
}

Text RuleReasons::beside(const std::vector<Text>& common) const
{
    const Relation& other = relationOf(rules_, step_.premises.back());
    const Ways alone(position_, step_.premises.front());
    const Ways theirs(position_, step_.premises.back());
    std::vector<DigitSet> lost = alone.sets();
    std::erase_if(lost, [this](DigitSet set) { return std::ranges::count(ways_.sets(), set) > 0; });
    //: {common} reads "in row A", and each list of sets "1 + 4 or 2 + 3".
    Text text = say(tr("{own} can be {or all}, and {theirs} can be {or ways}. No digit can repeat {common}, and "
                       "with {or lost} every one of those would repeat one."),
                    {{"theirs", theirs.open(), Role::Second},
                     {"ways", itemsOf(theirs.sets(), other)},
                     {"own", open_, Role::Extra},
                     {"common", common},
                     {"all", itemsOf(alone.sets(), relation_)},
                     {"lost", itemsOf(lost, relation_)}});
    // The rest of a long list is read off the first.
    if (ways_.sets().size() <= 2)
        text += say(tr("That leaves {or left} for {own}."),
                    {{"own", open_, Role::Extra}, {"left", itemsOf(ways_.sets(), relation_)}});
    const bool ordered = !step_.placements.empty() || std::ranges::any_of(step_.removals, [&](Candidate removed) {
        return open_.contains(removed.cell) && unionOf(ways_.sets()).contains(removed.digit);
    });
    return ordered ? text + say(tr("Their candidates show which digit can go where.")) : text;
}

Text RuleReasons::setsLeft() const
{
    std::vector<DigitSet> sets = ways_.sets();
    for (DigitSet& set : sets)
        for (const Cell cell : relation_.area - open_)
            set |= at(cell);
    if (sets.size() > mostWaysListed)
        return say(tr("With the candidates shown, no such set has {nor the digits}."),
                   {{"digits", rules_.digits() - unionOf(sets)}});
    //: {sets} reads "3-4-5 or 4-5-6".
    return say(tr("With the candidates shown, they can only be {or sets}."), {{"sets", itemsOf(sets, relation_)}});
}

Text RuleReasons::forKeeping(DigitSet digits, CellSet cells) const
{
    Text text;
    for (const Cell cell : ways_.sets().empty() ? CellSet() : cells) {
        const auto own = ways_.usable(cell).only();
        if (!at(cell).intersects(digits)) {
            cells.erase(cell);
        } else if (own && ways_.needed().contains(*own) && (position_.places(*own) & open_).only()) {
            text += say(tr("They need {the digit}, and it fits only in {cell}."), {{"digit", *own}, {"cell", cell}});
            cells.erase(cell);
        }
    }
    return ways_.sets().empty() || cells.empty()
               ? text
               : text + say(tr("With {or the digits} in {or cells}, the other cells could not take the rest."),
                            {{"digits", digits & position_.candidates(cells)}, {"cells", cells}});
}

Text RuleReasons::byForm(const SetChoice& /*form*/, Doubts& doubts) const
{
    const DigitSet usable = unionOf(ways_.sets());
    Text text;
    bool settles = false;
    for (const Cell cell : cellsIn(doubts)) {
        settles = settles || !usable.contains(doubts[cell.index()]);
        doubts[cell.index()] &= usable;
        if (doubts[cell.index()].empty())
            continue;
        for (const Digit digit : ways_.needed() & at(cell)) {
            const CellSet places = position_.places(digit) & relation_.area;
            const DigitSet confined = ways_.needed() - position_.candidates(open_ - places);
            if (confined.size() != places.size() || places == open_ || confined.contains(doubts[cell.index()]))
                continue;
            for (const Cell place : places)
                doubts[place.index()] &= confined;
            text += say(places.only() ? tr("They need {the digit}, and it fits only in {cell}.")
                                      : tr("They need {the digits}, which fit only in {cells}."),
                        {{"digit", digit}, {"cell", cell}, {"digits", confined}, {"cells", places}});
        }
    }
    if (settles && text.empty() && !step_.placements.empty() && cellsIn(doubts).empty() &&
        ways_.sets().size() <= mostWaysListed)
        text = say(tr("Of those digits, {cell} has only {the digit} left."),
                   {{"cell", step_.placements.front().cell}, {"digit", step_.placements.front().digit}});
    return settles || !text.empty() ? setsLeft() + text : Text();
}

Text RuleReasons::byForm(const Holds& holds, Doubts& doubts) const
{
    std::vector<Digit> lacking = holds.digits;
    for (const Cell cell : relation_.area - ways_.open())
        if (const auto held = std::ranges::find(lacking, position_.grid()[cell]); held != lacking.end())
            lacking.erase(held);
    DigitSet wanted;
    CellSet takers;
    Text text;
    for (const Digit digit : lacking) {
        const CellSet places = position_.places(digit) & relation_.area;
        wanted.insert(digit);
        takers |= places;
        if (places.size() == std::ranges::count(lacking, digit) && places.intersects(cellsIn(doubts))) {
            text += say(places.size() < std::ranges::count(holds.digits, digit)
                            ? tr("The other {digit} fits only in {cells}.")
                            : tr("There {the digit} fits only in {cells}."),
                        {{"digit", digit}, {"cells", places}});
            for (const Cell cell : places)
                doubts[cell.index()] = {};
        }
    }
    if (takers.size() != std::ssize(lacking) || !takers.intersects(cellsIn(doubts)))
        return text;
    for (const Cell cell : takers)
        doubts[cell.index()] &= wanted;
    return text + say(takers == ways_.open() ? tr("Those digits leave no room there for any other.")
                                             : tr("Only {cells} can take {the digits}, and all of them are needed."),
                      {{"cells", takers}, {"digits", wanted}});
}

} // namespace pasapas
