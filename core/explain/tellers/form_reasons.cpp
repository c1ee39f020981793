// The reasons of each primitive.
#include "core/board/narrowing.h"
#include "core/board/sums.h"
#include "core/explain/tellers/rule_reasons.h"

#include <QStringList>

#include <map>
#include <set>

namespace pasapas {
namespace {

constexpr std::size_t mostWaysListed = 5;

Text figures(const QString& words)
{
    Text text;
    text.append({words, Role::Strong});
    return text;
}

Text joinedDigits(DigitSet digits, const QString& sign)
{
    QStringList values;
    for (const Digit digit : digits)
        values << QString::number(digit.value());
    return figures(values.join(sign));
}

} // namespace

Text RuleReasons::byForm(const Mask& /*mask*/, Doubts& doubts)
{
    doubts = {};
    return {};
}

Text RuleReasons::byForm(const Pair& pair, Doubts& doubts) const
{
    DigitSet lonely;
    Text text;
    for (const int side : {0, 1}) {
        const Cell cell = relation_.cells[side];
        const Cell other = relation_.cells[1 - side];
        const DigitSet doubted = std::exchange(doubts[cell.index()], {});
        const DigitSet paired = doubted & pair.partnersOf(1 - side, rules_.digits());
        const DigitSet partners = pair.partnersOf(side, paired);
        if (position_.grid().at(other) && !doubted.empty())
            return stateOf({other});
        lonely |= doubted - paired;
        if (paired.empty())
            continue;
        // Where the two are the same digit, what the other lacks says it all.
        text += partners == paired && pair.partnersOf(side, {paired.first()}) == DigitSet{paired.first()} &&
                        paired.size() < at(other).size()
                    ? say(tr("{other} cannot be {nor digits}."), {{"other", other}, {"digits", paired}})
                : partners.size() + paired.size() <= at(other).size()
                    ? say(tr("If {cell} were {or digits}, {other} would have to be {or partners}, which it cannot."),
                          {{"cell", cell}, {"digits", paired}, {"other", other}, {"partners", partners}})
                    : stateOf({other});
    }
    return (lonely.empty() ? Text() : say(tr("No digit can pair with {nor the digits}."), {{"digits", lonely}})) + text;
}

Text RuleReasons::byCounting(int gap, bool upwards, Doubts& doubts) const
{
    std::vector<Cell> cells = relation_.cells;
    if (!upwards)
        std::ranges::reverse(cells);
    Text text;
    std::size_t anchor = 0;
    std::size_t reach = 0; // The last cell of this stretch that has a doubt settled.
    std::vector<Digit> limits;
    const auto close = [&] {
        if (reach <= anchor)
            return;
        std::vector<Text> names;
        std::vector<Text> values;
        for (std::size_t index = anchor + 1; index <= reach; ++index) {
            // The count leaps over digits that the cell has lost.
            const int next = limits[index - 1].value() + (upwards ? gap : -gap);
            const int limit = limits[index].value();
            if (limit != next)
                text += say(
                    tr("{other} cannot be {nor digits}."),
                    {{"other", cells[index]},
                     {"digits", upwards ? DigitSet::between(next, limit - 1) : DigitSet::between(limit + 1, next)}});
            names.push_back(composer_.phrase(QStringLiteral("{cell}"), {{"cell", cells[index]}}));
            values.push_back(figures(QString::number(limits[index].value())));
        }
        const int count = static_cast<int>(names.size());
        const bool known = position_.grid().at(cells[anchor]).has_value();
        //: {cells} and {limits} are lists of the same length.
        const QString pattern =
            upwards ? (known ? tr("{anchor} is {own}, so {cells} is at least {limits}.", nullptr, count)
                             : tr("{anchor} is at least {own}, so {cells} is at least {limits}.", nullptr, count))
                    : (known ? tr("{anchor} is {own}, so {cells} is at most {limits}.", nullptr, count)
                             : tr("{anchor} is at most {own}, so {cells} is at most {limits}.", nullptr, count));
        text +=
            say(pattern, {{"anchor", cells[anchor]}, {"own", limits[anchor]}, {"cells", names}, {"limits", values}});
    };
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const DigitSet own = at(cells[index]);
        const DigitSet room = index == 0 ? own
                              : upwards  ? own & DigitSet::between(limits.back().value() + gap, maxDigits)
                                         : own & DigitSet::between(1, limits.back().value() - gap);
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
    const Text fromBulb = byCounting(rising.gap, true, doubts);
    return fromBulb + byCounting(rising.gap, false, doubts);
}

RuleReasons::Bound RuleReasons::boundOf(const Balance& balance, int sign, bool most, std::optional<Cell> without) const
{
    Bound bound;
    for (auto [cells, weight] : balance.terms) {
        std::erase(cells, without);
        if (weight * sign < 0 || cells.empty())
            continue;
        bound.cells |= CellSet::of(cells);
        const auto [lowest, highest] = extremesOf(cells, options_);
        for (const Digit digit : most ? highest : lowest)
            // The tens of a pill come before its units.
            bound.total += *bound.terms.insert(std::abs(weight) > 1 ? bound.terms.begin() : bound.terms.end(),
                                               digit.value() * std::abs(weight));
    }
    return bound;
}

Text RuleReasons::additionOf(const Bound& bound)
{
    constexpr std::size_t mostTerms = 6;
    QStringList terms;
    for (const int term : bound.terms)
        terms << QString::number(term);
    const bool shown = bound.terms.size() > 1 && bound.terms.size() <= mostTerms;
    return figures((shown ? terms.join(QStringLiteral("\u00a0+\u00a0")) + QStringLiteral("\u00a0=\u00a0") : QString()) +
                   QString::number(bound.total));
}

Text RuleReasons::byBounds(const Balance& balance, bool most, Doubts& doubts) const
{
    struct Argument {
        Bound across;
        Bound beside;
        int limit = 0;
        CellSet cells{};
    };
    std::vector<Argument> arguments;
    for (const auto& [cells, weight] : balance.terms)
        for (const Cell cell : CellSet::of(cells) & cellsIn(doubts)) {
            const int sign = weight > 0 ? 1 : -1;
            Argument one{boundOf(balance, -sign, most), boundOf(balance, sign, !most, cell)};
            const int room = std::max(0, one.across.total - one.beside.total);
            one.limit = (room + (most ? 0 : std::abs(weight) - 1)) / std::abs(weight);
            const DigitSet within = most ? DigitSet::between(1, one.limit) : DigitSet::between(one.limit, maxDigits);
            if (within.contains(doubts[cell.index()]))
                continue;
            doubts[cell.index()] &= within;
            auto same = std::ranges::find_if(arguments, [&one](const Argument& other) {
                return other.across.cells == one.across.cells && other.beside.terms == one.beside.terms &&
                       other.limit == one.limit;
            });
            (same != arguments.end() ? *same : arguments.emplace_back(std::move(one))).cells.insert(cell);
        }
    Text text;
    for (const auto& [across, beside, limit, cells] : arguments) {
        const int count = across.cells.size();
        const std::initializer_list<Word> words{{"across", across.cells}, {"whole", additionOf(across)},
                                                {"others", beside.cells}, {"addition", additionOf(beside)},
                                                {"cells", cells},         {"limit", limit}};
        //: {whole} reads "1 + 2 = 3", or just "3".
        const Text whole = say(!across.cells.intersects(ways_.open()) ? tr("{across} makes {whole}.", nullptr, count)
                               : most ? tr("{across} makes at most {whole}.", nullptr, count)
                                      : tr("{across} makes at least {whole}.", nullptr, count),
                               words);
        if (!text.plain().contains(whole.plain()))
            text += whole;
        const int others = beside.cells.size();
        if (others > 0 && cells.only())
            text +=
                say(most ? tr("{others} makes at least {addition}, so {cells} is at most {limit}.", nullptr, others)
                         : tr("{others} makes at most {addition}, so {cells} is at least {limit}.", nullptr, others),
                    words);
        else if (others > 0)
            text += say(most ? tr("Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.",
                                  nullptr, others)
                             : tr("Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.",
                                  nullptr, others),
                        words);
    }
    return text;
}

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
    const QString plus = QStringLiteral("\u00a0+ ");
    //: {equation} reads "2 + A1 + 3 = 9".
    return say(tr("That is {equation}."),
               {{"equation", figures(sides[0].join(plus) + QStringLiteral("\u00a0= ") + sides[1].join(plus))}});
}

Text RuleReasons::byForm(const Balance& balance, Doubts& doubts) const
{
    if (ways_.open().only()) {
        doubts = {};
        return equationOf(balance);
    }
    const Text fromBelow = byBounds(balance, false, doubts);
    return fromBelow + byBounds(balance, true, doubts);
}

Text RuleReasons::setsOf(const SetChoice& form) const
{
    const std::vector<DigitSet> sets = setsLeft(relation_, form, options_);
    std::vector<Text> items;
    items.reserve(sets.size());
    DigitSet any;
    for (const DigitSet set : sets) {
        any |= set;
        items.push_back(joinedDigits(set, QStringLiteral("\u2011")));
    }
    if (sets.size() > mostWaysListed)
        return say(tr("With the candidates shown, no such set has {nor the digits}."),
                   {{"digits", rules_.digits() - any}});
    //: {sets} reads "3-4-5 or 4-5-6".
    return say(tr("With the candidates shown, they can only be {or sets}."), {{"sets", items}});
}

Text RuleReasons::byForm(const SetChoice& form, Doubts& doubts) const
{
    DigitSet usable;
    DigitSet needed = rules_.digits();
    for (const DigitSet set : setsLeft(relation_, form, options_)) {
        usable |= set;
        needed &= set;
    }
    Text text;
    bool settles = false;
    for (const Cell cell : cellsIn(doubts)) {
        settles = settles || !usable.contains(doubts[cell.index()]);
        doubts[cell.index()] &= usable;
        if (doubts[cell.index()].empty())
            continue;
        for (const Digit digit : needed& at(cell))
            if ((position_.places(digit) & relation_.area).only()) {
                doubts[cell.index()] = {};
                text += say(tr("So they need {the digit}, and it fits only in {cell}."),
                            {{"digit", digit}, {"cell", cell}});
            }
    }
    return settles || !text.empty() ? setsOf(form) + text : Text();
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
            text += say(tr("There {the digit} fits only in {cells}."), {{"digit", digit}, {"cells", places}});
            for (const Cell cell : places)
                doubts[cell.index()] = {};
        }
    }
    if (takers.size() != std::ssize(lacking) || !takers.intersects(cellsIn(doubts)))
        return text;
    for (const Cell cell : takers)
        doubts[cell.index()] &= wanted;
    return text + say(tr("Only {cells} can take {the digits}, and all of them are needed."),
                      {{"cells", takers}, {"digits", wanted}});
}

Text RuleReasons::byForm(const Ends& ends, Doubts& doubts) const
{
    const CellSet both{relation_.cells.front(), relation_.cells.back()};
    const CellSet doubted = cellsIn(doubts);
    const DigitSet reach = at(relation_.cells.front()) | at(relation_.cells.back());
    const DigitSet inside = ends.middleFor(reach.first(), reach.last());
    bool bounded = ends.between && !doubted.intersects(both);
    for (const Cell cell : doubted)
        bounded = bounded && !doubts[cell.index()].intersects(inside);
    const DigitSet first = doubts[doubted.first().index()];
    takeNarrowed(doubts);
    if (bounded && both.intersects(ways_.open()))
        return say(tr("Neither end is below {lowest} or above {highest}."),
                   {{"lowest", reach.first()}, {"highest", reach.last()}});
    if (!doubted.intersects(both))
        return stateOf(both);
    const CellSet middle = relation_.area - both;
    return stateOf((both - doubted) | (middle.size() <= 2 ? middle : middle - ways_.open())) +
           say(tr("With {or the digits} at that end, no digit at the other would leave room for the line."),
               {{"digits", first}});
}

Text RuleReasons::byForm(const Sandwich& sandwich, Doubts& doubts) const
{
    const std::vector<Sandwich::Way> ways = waysLeft(relation_, sandwich, options_);
    const DigitSet crusts{rules_.digits().first(), rules_.digits().last()};
    const bool ofFilling =
        std::ranges::any_of(relation_.cells, [&](Cell cell) { return !crusts.contains(doubts[cell.index()]); });
    takeNarrowed(doubts);
    std::set<int> lengths;
    std::map<unsigned, Text> sets;
    std::vector<Text> places;
    for (const auto& [first, last, usable, needed] : ways) {
        lengths.insert(last - first - 1);
        for (const DigitSet set : combinations(last - first - 1, sandwich.total, usable))
            if (usable.contains(set) && set.contains(needed) && !set.empty())
                sets[set.bits()] = joinedDigits(set, QStringLiteral("\u00a0+\u00a0"));
        places.push_back(composer_.phrase(QStringLiteral("{cells}"),
                                          {{"cells", CellSet{relation_.cells[first], relation_.cells[last]}}}));
    }
    std::vector<Text> counts;
    counts.reserve(lengths.size());
    for (const int length : lengths)
        counts.push_back(figures(QString::number(length)));
    Text text = sandwich.total == 0
                    ? say(tr("So the two stand side by side."))
                    : say(tr("With the candidates shown, the number of cells between them is {or counts}."),
                          {{"counts", counts}});
    if (ways.size() < mostWaysListed)
        //: {places} reads "A1 and A5, or A2 and A6".
        text += say(tr("So the 1 and {the highest} can only stand in {or places}."),
                    {{"places", places}, {"highest", crusts.last()}});
    const bool placesCrust = !step_.placements.empty() && crusts.contains(step_.placements.front().digit);
    if (ofFilling && !placesCrust && !sets.empty() && sets.size() < mostWaysListed) {
        std::vector<Text> additions;
        additions.reserve(sets.size());
        for (const auto& [bits, addition] : sets)
            additions.push_back(addition);
        text += say(tr("The digits between are {or sets}."), {{"sets", additions}});
    }
    return text;
}

} // namespace pasapas
