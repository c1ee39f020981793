// The reasons of a line whose ends bound it.
#include "core/explain/tellers/rule_reasons.h"

namespace pasapas {

Text RuleReasons::byDirection(Doubts& doubts) const
{
    const CellSet both{relation_.cells.front(), relation_.cells.back()};
    for (const Cell end : both)
        for (const Cell inner : relation_.area - both) {
            const bool less = at(inner).last() <= at(end).first();
            if (!less && at(inner).first() < at(end).last())
                continue;
            const Text state = stateOf((both - cellsIn(doubts)) | CellSet{end, inner});
            takeNarrowed(doubts);
            return state +
                   say(less ? tr("As {inner} is less than {end}, so is all the line, and {other} is the least.")
                            : tr("As {inner} is greater than {end}, so is all the line, and {other} is the greatest."),
                       {{"inner", inner}, {"end", end}, {"other", both.without(end)}});
        }
    return {};
}

Text RuleReasons::byEnd(const Ends& ends, Cell cell, Cell other, Doubts& doubts) const
{
    const std::vector<Cell> middle = (relation_.area - CellSet{cell, other}).toList();
    DigitSet close;
    DigitSet crowding;
    CellSet crowded;
    for (const Digit digit : doubts[cell.index()]) {
        CellSet stuck;
        bool fits = false;
        for (const Digit partner :
             at(other) - DigitSet::between(digit.value() - ends.gap + 1, digit.value() + ends.gap - 1)) {
            const auto inner = std::ranges::find_if(
                middle, [&](Cell one) { return !at(one).intersects(ends.middleFor(digit, partner)); });
            if (inner != middle.end())
                stuck.insert(*inner);
            else
                fits = true;
        }
        if (fits)
            continue;
        (stuck.empty() ? close : crowding).insert(digit);
        crowded |= stuck;
    }
    doubts[cell.index()] -= close | crowding;
    const std::initializer_list<Word> words{
        {"cell", cell}, {"other", other}, {"close", close}, {"crowding", crowding}, {"crowded", crowded}};
    Text text;
    if (!close.empty())
        text += say(tr("If {cell} were {or close}, no candidate of {other} would be far enough from it."), words);
    if (!crowding.empty())
        text +=
            say(position_.grid().at(other)
                    ? tr("If {cell} were {or crowding}, {or crowded} could not keep the rule.")
                    : tr("If {cell} were {or crowding}, {or crowded} could not keep the rule, whatever {other} is."),
                words);
    return text;
}

Text RuleReasons::byMiddle(const Ends& ends, Doubts& doubts) const
{
    const Cell first = relation_.cells.front();
    const Cell last = relation_.cells.back();
    DigitSet room;
    for (const Digit one : at(first))
        for (const Digit other : at(last))
            room |= std::abs(one.value() - other.value()) >= ends.gap ? ends.middleFor(one, other) : DigitSet();
    DigitSet lost;
    for (const Cell cell : relation_.area - CellSet{first, last}) {
        lost |= doubts[cell.index()] - room;
        doubts[cell.index()] &= room;
    }
    const CellSet both{first, last};
    if (lost.empty() || !both.intersects(ways_.open()))
        return lost.empty() ? Text() : stateOf(both);
    if (!ends.between)
        return say(tr("With {or the digits} on the line, the diamonds would be both above it or both below, and could "
                      "not differ by that much."),
                   {{"digits", lost}});
    const DigitSet reach = at(first) | at(last);
    return lost.intersects(ends.middleFor(reach.first(), reach.last()))
               ? stateOf(both)
               : say(tr("Neither end is below {lowest} or above {highest}."),
                     {{"lowest", reach.first()}, {"highest", reach.last()}});
}

Text RuleReasons::byForm(const Ends& ends, Doubts& doubts) const
{
    Doubts left = doubts;
    Text text = byMiddle(ends, left);
    if (ends.between && !cellsIn(left).empty() &&
        ways_.open().intersects({relation_.cells.front(), relation_.cells.back()}))
        if (Text directed = byDirection(doubts); !directed.empty())
            return directed;
    doubts = left;
    text += byEnd(ends, relation_.cells.front(), relation_.cells.back(), doubts);
    return text + byEnd(ends, relation_.cells.back(), relation_.cells.front(), doubts);
}

} // namespace pasapas
