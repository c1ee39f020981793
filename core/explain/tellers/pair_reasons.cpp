// The reasons of a table of pairs, and of digits that rise.
#include "core/board/kinds/kinds.h"
#include "core/explain/tellers/rule_reasons.h"

namespace pasapas {

Text RuleReasons::lackOfPartner(DigitSet digits) const
{
    if (digits.empty())
        return {};
    const Constraint& constraint = rules_.plan().constraint(relation_.origin);
    const ConstraintKind* kind = constraint.kind;
    return say(kind == &kinds::ratio && constraint.number() == 2 ? tr("No digit is half or double {nor the digits}.")
               : kind == &kinds::whisper || kind == &kinds::difference
                   ? tr("No digit is that far from {nor the digits}.")
               : kind == &kinds::xv ? tr("No other digit makes that total with {nor the digits}.")
                                    : tr("No digit is in that relation to {nor the digits}."),
               {{"digits", digits}});
}

Text RuleReasons::byPartners(const Pair& pair, const std::array<Cell, 2>& cells, Doubts& doubts) const
{
    DigitSet twice;
    std::array<DigitSet, 2> paired;
    std::array<DigitSet, 2> partners;
    for (const int side : {0, 1}) {
        DigitSet& doubted = doubts[cells[side].index()];
        for (const Digit digit : doubted)
            if (rules_.peers(cells[0]).contains(cells[1]) && pair.partnersOf(side, {digit}).only() == digit &&
                at(cells[1 - side]).contains(digit))
                twice.insert(digit);
        paired[side] = (doubted & pair.partnersOf(1 - side, rules_.digits())) - twice;
        partners[side] = pair.partnersOf(side, paired[side]);
        doubted -= paired[side] | twice;
    }
    const CellSet both{cells[0], cells[1]};
    Text text = twice.empty() ? Text()
                              : say(tr("If {or cells} were {or digits}, the other would have to repeat it."),
                                    {{"cells", both}, {"digits", twice}});
    const auto isShort = [&](int side) {
        return partners[side].size() + paired[side].size() <= at(cells[1 - side]).size();
    };
    if (!paired[0].empty() && paired[0] == paired[1] && partners[0] == partners[1] && isShort(0) && isShort(1))
        return text +
               say(tr("If {or cells} were {or digits}, the other would have to be {or partners}, and neither can."),
                   {{"cells", both}, {"digits", paired[0]}, {"partners", partners[0]}});
    CellSet stated;
    for (const int side : {0, 1}) {
        if (paired[side].empty())
            continue;
        const Cell other = cells[1 - side];
        const Digit first = paired[side].first();
        const std::initializer_list<Word> words{
            {"cells", CellSet{cells[side]}}, {"digits", paired[side]}, {"other", other}, {"partners", partners[side]}};
        const CellSet copies = paired[side].only() && partners[side].only()
                                   ? position_.grid().cellsWith(partners[side].first()) & rules_.peers(other)
                                   : CellSet();
        const House* taken = copies.empty() ? nullptr : rules_.houseHolding({other, copies.first()});
        // Where the two are the same digit, what the other lacks says it all.
        if (pair.partnersOf(side, {first}).only() == first && partners[side] == paired[side] &&
            paired[side].size() < at(other).size())
            text += say(tr("{other} cannot be {nor digits}."), words);
        else if (taken != nullptr)
            text +=
                say(tr("If {cell} were {digit}, {partner} would be {needed}, but {house} already has its {needed}."),
                    {{"cell", cells[side]},
                     {"digit", first},
                     {"partner", other},
                     {"needed", partners[side]},
                     {"house", taken->id}});
        else if (isShort(side) || 2 * at(other).size() > rules_.digits().size())
            text += say(tr("If {or cells} were {or digits}, {other} would have to be {or partners}, which it cannot."),
                        words);
        else
            stated.insert(other);
    }
    return stateOf(stated) + text;
}

Text RuleReasons::byForm(const Pair& pair, Doubts& doubts) const
{
    const Cell first = relation_.cells.front();
    const Cell second = relation_.cells.back();
    if (const ConstraintKind* kind = rules_.plan().constraint(relation_.origin).kind;
        kind == &kinds::minimum || kind == &kinds::maximum || kind == &kinds::greaterThan) {
        const auto rising = kind == &kinds::minimum ? std::vector{first, second} : std::vector{second, first};
        const Text fromLesser = byCounting(rising, Rise::Always, true, doubts);
        return fromLesser + byCounting(rising, Rise::Always, false, doubts);
    }
    if (ways_.open().only()) {
        doubts = {};
        return stateOf(relation_.area - ways_.open());
    }
    const Text paired = byPartners(pair, {first, second}, doubts);
    return lackOfPartner(std::exchange(doubts[first.index()], {}) | std::exchange(doubts[second.index()], {})) + paired;
}

QString RuleReasons::countFrom(bool known, bool upwards, int count)
{
    //: {cells} and {limits} are lists of the same length.
    return upwards ? (known ? tr("{anchor} is {own}, so {cells} is at least {limits}.", nullptr, count)
                            : tr("{anchor} is at least {own}, so {cells} is at least {limits}.", nullptr, count))
                   : (known ? tr("{anchor} is {own}, so {cells} is at most {limits}.", nullptr, count)
                            : tr("{anchor} is at most {own}, so {cells} is at most {limits}.", nullptr, count));
}

Text RuleReasons::byCounting(std::vector<Cell> cells, Rise rise, bool upwards, Doubts& doubts) const
{
    if (!upwards)
        std::ranges::reverse(cells);
    Text text;
    std::size_t anchor = 0;
    std::size_t reach = 0; // The last cell of this stretch that has a doubt settled.
    std::vector<Digit> limits;
    const auto gapAt = [&](std::size_t index) {
        bool repeats = false;
        for (std::size_t before = anchor; before < index && rise == Rise::InSight; ++before)
            repeats =
                repeats || (limits[before] == limits[index - 1] && rules_.peers(cells[before]).contains(cells[index]));
        return rise == Rise::Always || repeats ? 1 : 0;
    };
    const auto close = [&] {
        if (reach <= anchor)
            return;
        std::vector<Text> names;
        std::vector<Text> values;
        Text leaps;
        for (std::size_t index = anchor + 1; index <= reach; ++index) {
            // The count leaps over digits that a cell has lost, if it goes on from there.
            const int next = limits[index - 1].value() + (upwards ? gapAt(index) : -gapAt(index));
            const int limit = index == reach ? next : limits[index].value();
            if (limit != next)
                leaps += say(
                    tr("The count skips {the digits}, which {other} cannot be."),
                    {{"other", cells[index]},
                     {"digits", upwards ? DigitSet::between(next, limit - 1) : DigitSet::between(limit + 1, next)}});
            names.push_back(composer_.phrase(QStringLiteral("{cell}"), {{"cell", cells[index]}}));
            values.push_back(figures(QString::number(limit)));
        }
        const QString pattern =
            countFrom(position_.grid().at(cells[anchor]).has_value(), upwards, static_cast<int>(names.size()));
        text +=
            say(pattern, {{"anchor", cells[anchor]}, {"own", limits[anchor]}, {"cells", names}, {"limits", values}}) +
            leaps;
    };
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const DigitSet own = at(cells[index]);
        const DigitSet room = index == 0 ? own
                              : upwards  ? own & DigitSet::between(limits.back().value() + gapAt(index), maxDigits)
                                         : own & DigitSet::between(1, limits.back().value() - gapAt(index));
        if (room == own) {
            close();
            anchor = index;
        } else if (!room.contains(doubts[cells[index].index()])) {
            reach = index;
            doubts[cells[index].index()] &= room;
        }
        limits.push_back(upwards ? room.first() : room.last());
    }
    close();
    return text;
}

Text RuleReasons::byForm(const Rising& rising, Doubts& doubts) const
{
    assert(rising.gap <= 1);
    const auto bothWays = [this](Rise rise, Doubts& left) {
        const Text fromBulb = byCounting(relation_.cells, rise, true, left);
        return fromBulb + byCounting(relation_.cells, rise, false, left);
    };
    Doubts left = doubts;
    Text text = bothWays(rising.gap > 0 ? Rise::Always : Rise::Never, left);
    if (rising.gap == 0 && !cellsIn(left).empty())
        if (const Text stricter = bothWays(Rise::InSight, doubts); doubts != left)
            return say(tr("They must still grow between cells that see each other.")) + stricter;
    doubts = left;
    return text;
}

Text RuleReasons::countingFails(int gap) const
{
    Cell anchor = relation_.cells.front();
    int least = 1;
    for (const Cell cell : relation_.cells) {
        const DigitSet room = at(cell) & DigitSet::between(least, maxDigits);
        if (room.empty())
            return say(tr("Counting up from {the own} in {anchor}, [clash|{cell} would have to be at least {least}], "
                          "which it cannot."),
                       {{"own", at(anchor).first()}, {"anchor", anchor}, {"cell", cell}, {"least", least}});
        if (room == at(cell))
            anchor = cell;
        least = room.first().value() + gap;
    }
    return {};
}

} // namespace pasapas
