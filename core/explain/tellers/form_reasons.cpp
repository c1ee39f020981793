// The reasons of each primitive.
#include "core/board/kinds/kinds.h"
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
            {"cell", cells[side]}, {"digits", paired[side]}, {"other", other}, {"partners", partners[side]}};
        // Where the two are the same digit, what the other lacks says it all.
        if (pair.partnersOf(side, {first}).only() == first && partners[side] == paired[side] &&
            paired[side].size() < at(other).size())
            text += say(tr("{other} cannot be {nor digits}."), words);
        else if (isShort(side))
            text +=
                say(tr("If {cell} were {or digits}, {other} would have to be {or partners}, which it cannot."), words);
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
        kind == &kinds::minimum || kind == &kinds::maximum) {
        const auto rising = kind == &kinds::minimum ? std::vector{first, second} : std::vector{second, first};
        const Text fromLesser = byCounting(rising, 1, true, doubts);
        return fromLesser + byCounting(rising, 1, false, doubts);
    }
    if (ways_.open().only()) {
        doubts = {};
        return stateOf(relation_.area - ways_.open());
    }
    const Text paired = byPartners(pair, {first, second}, doubts);
    return lackOfPartner(std::exchange(doubts[first.index()], {}) | std::exchange(doubts[second.index()], {})) + paired;
}

Text RuleReasons::byCounting(std::vector<Cell> cells, int gap, bool upwards, Doubts& doubts) const
{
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
        Text leaps;
        for (std::size_t index = anchor + 1; index <= reach; ++index) {
            // The count leaps over digits that a cell has lost, if it goes on from there.
            const int next = limits[index - 1].value() + (upwards ? gap : -gap);
            const int limit = index == reach ? next : limits[index].value();
            if (limit != next)
                leaps += say(
                    tr("The count skips {the digits}, which {other} cannot be."),
                    {{"other", cells[index]},
                     {"digits", upwards ? DigitSet::between(next, limit - 1) : DigitSet::between(limit + 1, next)}});
            names.push_back(composer_.phrase(QStringLiteral("{cell}"), {{"cell", cells[index]}}));
            values.push_back(figures(QString::number(limit)));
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
            say(pattern, {{"anchor", cells[anchor]}, {"own", limits[anchor]}, {"cells", names}, {"limits", values}}) +
            leaps;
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
    const Text fromBulb = byCounting(relation_.cells, rising.gap, true, doubts);
    return fromBulb + byCounting(relation_.cells, rising.gap, false, doubts);
}

RuleReasons::Bound RuleReasons::boundOf(const Balance& balance, int sign, bool most, std::optional<Cell> without) const
{
    Bound bound;
    for (auto [cells, weight] : balance.terms) {
        std::erase(cells, without);
        if (weight * sign < 0 || cells.empty())
            continue;
        bound.cells |= CellSet::of(cells);
        bound.weighted = bound.weighted || std::abs(weight) > 1;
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

QString RuleReasons::limitBeside(const Bound& beside, const CellSet& cells, bool most)
{
    const int others = beside.cells.size();
    if (others == 1 && beside.weighted)
        return most ? tr("{others} counts for at least {addition}, so {cells} is at most {limit}.")
                    : tr("{others} counts for at most {addition}, so {cells} is at least {limit}.");
    if (cells.only())
        return most ? tr("{others} makes at least {addition}, so {cells} is at most {limit}.", nullptr, others)
                    : tr("{others} makes at most {addition}, so {cells} is at least {limit}.", nullptr, others);
    return most ? tr("Each of {cells} is at most {limit}, as the other cell(s) make at least {addition}.", nullptr,
                     others)
                : tr("Each of {cells} is at least {limit}, as the other cell(s) make at most {addition}.", nullptr,
                     others);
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
        if (!beside.cells.empty())
            text += say(limitBeside(beside, cells, most), words);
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

Text RuleReasons::byForm(const Balance& balance, Doubts& doubts) const
{
    if (ways_.open().only()) {
        doubts = {};
        return equationOf(balance);
    }
    Text text = byBounds(balance, false, doubts);
    text += byBounds(balance, true, doubts);
    if (ways_.open().size() != 2 || !step_.placements.empty() || cellsIn(doubts).empty())
        return text;
    const std::array cells{ways_.open().first(), ways_.open().toList().back()};
    return (text.empty() ? equationOf(balance) : text) + byPartners(tableOf(balance, cells), cells, doubts);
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
                text +=
                    say(tr("They need {the digit}, and it fits only in {cell}."), {{"digit", digit}, {"cell", cell}});
            }
    }
    if (settles && text.empty() && !step_.placements.empty() && cellsIn(doubts).empty() &&
        setsLeft(relation_, form, options_).size() <= mostWaysListed)
        text = say(tr("Of those digits, {cell} has only {the digit} left."),
                   {{"cell", step_.placements.front().cell}, {"digit", step_.placements.front().digit}});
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

Text RuleReasons::crustsOf(const Sandwich& sandwich, const std::vector<Sandwich::Way>& ways) const
{
    std::set<int> lengths;
    std::vector<Text> places;
    CellSet cells;
    for (const Sandwich::Way& way : ways) {
        const CellSet both{relation_.cells[way.first], relation_.cells[way.last]};
        lengths.insert(way.last - way.first - 1);
        places.push_back(composer_.phrase(
            ways.size() == 1 ? QStringLiteral("{both}") : QStringLiteral("{first}\u2011{last}"),
            {{"both", both}, {"first", relation_.cells[way.first]}, {"last", relation_.cells[way.last]}}));
        cells |= both;
    }
    std::vector<Text> counts;
    counts.reserve(lengths.size());
    for (const int length : lengths)
        counts.push_back(figures(QString::number(length)));
    const std::initializer_list<Word> words{
        {"counts", counts}, {"places", places}, {"highest", rules_.digits().last()}};
    if (!cells.intersects(ways_.open()))
        return say(tr("The 1 and {the highest} are in {places}."), words);
    const Text room =
        say(sandwich.total == 0      ? tr("No cell can lie between them.")
            : *lengths.rbegin() == 1 ? tr("With the candidates shown, only one cell can lie between them.")
                                     : tr("With the candidates shown, only {or counts} cells can lie between them."),
            words);
    //: {places} reads "A1 and A5", or "A1-A5 or A2-A6".
    return ways.size() < mostWaysListed ? room + say(tr("That puts the 1 and {the highest} in {or places}."), words)
                                        : room;
}

Text RuleReasons::byForm(const Sandwich& sandwich, Doubts& doubts) const
{
    const std::vector<Sandwich::Way> ways = waysLeft(relation_, sandwich, options_);
    const DigitSet crusts{rules_.digits().first(), rules_.digits().last()};
    const bool ofFilling =
        std::ranges::any_of(relation_.cells, [&](Cell cell) { return !crusts.contains(doubts[cell.index()]); });
    takeNarrowed(doubts);
    std::set<unsigned> sets;
    for (const auto& [first, last, usable, needed] : ways)
        for (const DigitSet set : combinations(last - first - 1, sandwich.total, usable))
            if (usable.contains(set) && set.contains(needed) && !set.empty())
                sets.insert(set.bits());
    const bool placesCrust = !step_.placements.empty() && crusts.contains(step_.placements.front().digit);
    const bool plain = sets.size() == 1 && DigitSet::fromBits(*sets.begin()).only();
    if (!ofFilling || placesCrust || plain || sets.empty() || sets.size() >= mostWaysListed)
        return crustsOf(sandwich, ways);
    std::vector<Text> additions;
    additions.reserve(sets.size());
    for (const unsigned bits : sets)
        additions.push_back(joinedDigits(DigitSet::fromBits(bits), QStringLiteral("\u00a0+\u00a0")));
    std::ranges::sort(additions, {}, &Text::plain);
    return crustsOf(sandwich, ways) + say(tr("The total can only be made as {or sets}."), {{"sets", additions}});
}

} // namespace pasapas
