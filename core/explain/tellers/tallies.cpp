#include "core/explain/tellers/tallies.h"

#include "core/board/house_sums.h"
#include "core/explain/kinds.h"
#include "core/explain/tellers/alike.h"
#include "core/explain/tellers/rule_reasons.h"
#include "core/explain/tellers/statements.h"

#include <QStringList>

#include <map>
#include <numeric>

namespace pasapas {
namespace {

/// More cells or totals than this are spoken of together.
constexpr int mostNamed = 3;

/// "3 + 4 − 2 = 5", or just the total if the terms are one or too many.
Text reckoningOf(const std::vector<int>& terms)
{
    constexpr std::size_t mostTerms = 6;
    const auto signedNumber = [](int number) { return QString::number(number).replace(u'-', u'\u2212'); };
    QString words;
    for (const int term : terms.size() > 1 && terms.size() <= mostTerms ? terms : std::vector<int>())
        words += words.isEmpty()
                     ? signedNumber(term)
                     : QStringLiteral("\u00a0%1\u00a0%2").arg(QChar(term < 0 ? u'\u2212' : u'+')).arg(std::abs(term));
    Text text;
    text.append({words + (words.isEmpty() ? QString() : QStringLiteral("\u00a0=\u00a0")) +
                     signedNumber(std::accumulate(terms.begin(), terms.end(), 0)),
                 Role::Strong});
    return text;
}

/// Each digit as often as it counts, those against with a minus.
std::vector<int> digitsCounted(const Amounts& counts)
{
    std::vector<int> terms;
    for (const int sign : {1, -1})
        for (int index = 0; index < maxDigits; ++index)
            terms.insert(terms.end(), std::max(0, sign * counts[index]), sign * (index + 1));
    return terms;
}

} // namespace

TallyTeller::TallyTeller(const Step& told, const Trail& before, const Voice& spoken)
    : StepTeller(told, before, spoken),
      tally_(std::get<Tally>(step.evidence)),
      whole_(equationOf(rules, tally_.whole)),
      amount_(openWorthOf(position, tally_, whole_) * (tally_.most ? -1 : 1))
{
    for (const Cell cell : whole_.cells& position.emptyCells())
        (whole_.weights[cell.index()] > 0 ? plus_ : minus_).insert(cell);
}

Text TallyTeller::houses() const
{
    const auto& [houses, parts, outside, others] = tally_.whole;
    const int count = static_cast<int>(houses.size());
    const int more = count - static_cast<int>(others.size());
    const std::initializer_list<Word> words{{"houses", houses},
                                            {"others", others},
                                            {"digits", tally_.counted, Role::True},
                                            {"whole", more * (counts() ? tally_.counted.size() : rules.houseTotal())},
                                            {"times", std::abs(more)}};
    if (houses.empty())
        return {};
    if (!others.empty())
        return say(more == 0 ? tr("{houses} holds the same digits as {others}.", nullptr, count)
                   : more > 0
                       ? tr("There are {times} more of each digit {in houses} than {in others}.", nullptr, more)
                       : tr("There are {times} more of each digit {in others} than {in houses}.", nullptr, -more),
                   words) +
               say(tr("Leave out the cells that they share."));
    const DigitSet odd = rules.digits() & DigitSet::fromBits(0x5555U);
    return say(!counts()               ? tr("{houses} adds up to {whole}.", nullptr, count)
               : tally_.counted == odd ? tr("Count the [true|odd digits] {in houses}: there must be {whole}.")
               : tally_.counted == rules.digits() - odd
                   ? tr("Count the [true|even digits] {in houses}: there must be {whole}.")
                   : tr("Count the cells that are {or digits} {in houses}: there must be {whole}."),
               words);
}

Text TallyTeller::knownSums() const
{
    Text text;
    for (const auto& [id, times] : tally_.whole.parts)
        if (const Relation& sum = rules.relation(id);
            !sum.total() || (tally_.whole.outside && id == tally_.whole.parts.front().sum))
            text += Kinds::claim(rules, sum, composer);
    const bool swaps =
        !tally_.whole.houses.empty() &&
        std::ranges::any_of(tally_.whole.parts, [this](Basis::Part part) { return !rules.relation(part.sum).total(); });
    const auto& [houses, parts, outside, others] = tally_.whole;
    const auto cellsIn = [this](const std::vector<HouseId>& ids) {
        CellSet cells;
        for (const HouseId id : ids)
            cells |= rules.house(id).cells;
        return cells;
    };
    const bool cancels =
        std::ranges::any_of(parts, [&, one = cellsIn(houses), other = cellsIn(others)](Basis::Part part) {
            const CellSet gone = rules.relation(part.sum).area - whole_.cells;
            return !rules.relation(part.sum).total() && gone.intersects(one - other) && gone.intersects(other - one);
        });
    if (swaps)
        text += say(tr("One side can stand in for the other."));
    return cancels ? text + say(tr("What is then in both sets cancels out.")) : text;
}

Text TallyTeller::equation() const
{
    std::array<Text, 2> sides;
    const auto add = [&sides](int sign, const Text& term) {
        Text& side = sides[sign > 0 ? 0 : 1];
        if (!side.empty())
            side.append({QStringLiteral("\u00a0+")});
        side += term;
    };
    const auto addNumber = [&](int term, Role role, const CellSet& cells, const Text& name = {}) {
        Text text;
        text.append({QString::number(std::abs(term)), role, cells});
        if (term != 0)
            add(term, text + name);
    };
    int rest = -whole_.total;
    for (const auto& [id, times] : tally_.whole.parts) {
        const Relation& sum = rules.relation(id);
        const int term = (tally_.whole.outside ? -times : times) * sum.total().value_or(0);
        const bool named = std::abs(times) == 1 && term != 0 && std::ssize(tally_.whole.parts) <= mostNamed &&
                           (!tally_.whole.outside || id != tally_.whole.parts.front().sum);
        addNumber(term, Role::Extra, sum.area,
                  named ? composer.phrase(QStringLiteral("({sum})"), {{"sum", id}}) : Text());
        rest -= term;
    }
    const CellSet placed = whole_.cells - position.emptyCells();
    int together = 0;
    for (const Cell cell : placed)
        if (const int term = whole_.weights[cell.index()] * position.grid().valueAt(cell); placed.size() <= mostNamed)
            addNumber(term, Role::Strong, {cell});
        else
            together += term;
    //: After a number in an equation.
    addNumber(together, Role::Strong, placed, Text(tr("(the digits placed)")));
    addNumber(rest, Role::Strong, {});
    for (const auto& [cells, sign, role] : {std::tuple(plus_, 1, Role::First), std::tuple(minus_, -1, Role::Second)}) {
        if (cells.size() > mostNamed)
            add(sign, composer.phrase(sign > 0 ? tr("the [first|shaded cells]") : tr("the [second|framed cells]")));
        for (const Cell cell : cells.size() > mostNamed ? CellSet() : cells)
            for (int times = std::abs(whole_.weights[cell.index()]); times > 0; --times)
                add(sign, composer.phrase(QStringLiteral("{cell}"), {{"cell", cell, role}}));
    }
    for (Text& side : sides)
        if (side.empty())
            side.append({QStringLiteral("0"), Role::Strong});
    //: Each side reads "22 (the cage at A1) + F2".
    return say(tr("That is {left} = {right}."), {{"left", sides[0]}, {"right", sides[1]}});
}

Text TallyTeller::remainder() const
{
    const bool equated = std::ranges::any_of(
        tally_.whole.parts, [this](Basis::Part part) { return rules.relation(part.sum).total().has_value(); });
    std::map<int, CellSet> heavy;
    for (const Cell cell : plus_ | minus_)
        // An equation shows it, where it names the cell.
        if (const int times = std::abs(whole_.weights[cell.index()]);
            times > 1 && (!equated || (plus_.contains(cell) ? plus_ : minus_).size() > mostNamed))
            heavy[times].insert(cell);
    Text text;
    for (const auto& [times, cells] : heavy)
        text += say(times == 2 ? tr("{cells} counts twice.", nullptr, cells.size())
                               : tr("{cells} counts {times} times.", nullptr, cells.size()),
                    {{"cells", cells}, {"times", times}});
    CellSet placed = whole_.cells - position.emptyCells();
    for (const Cell cell : counts() ? placed : CellSet())
        if (!tally_.counted.contains(position.grid()[cell]))
            placed.erase(cell);
    const std::initializer_list<Word> words{
        {"amount", std::abs(amount_)}, {"digits", tally_.counted, Role::True}, {"placed", placed}};
    const bool opposed = !tally_.whole.others.empty();
    if (counts() && opposed)
        text += say(tr("Count the cells that are {or digits}."), words);
    if (equated)
        text += equation();
    else if (!placed.empty())
        text += say(placed.size() <= mostNamed ? tr("Allow for what is placed in {placed}.")
                                               : tr("Allow for the digits that are placed."),
                    words);
    if (minus_.empty() || plus_.empty())
        return text + (placed.empty() && tally_.whole.parts.empty() && !opposed
                           ? Text()
                           : say(plus_.empty() ? tr("That leaves {amount} for the [second|framed cells].")
                                               : tr("That leaves {amount} for the [first|shaded cells]."),
                                 words));
    return text + say(amount_ == 0 ? tr("Then the [first|shaded cells] come to the same as the [second|framed ones].")
                      : amount_ > 0
                          ? tr("Then the [first|shaded cells] come to {amount} more than the [second|framed ones].")
                          : tr("Then the [first|shaded cells] come to {amount} less than the [second|framed ones]."),
                      words);
}

View TallyTeller::whole() const
{
    View view{houses() + knownSums() + remainder(), {.tints = {{plus_, Role::First}, {minus_, Role::Second}}}};
    view.highlights.frames = {{minus_, Role::Second}};
    return view;
}

void TallyTeller::addTerms(const Tally::Piece& piece, const Holdings& holdings, Part& part) const
{
    constexpr std::size_t mostWays = 3;
    const Amounts worths = worthsOf(tally_);
    const auto worth = [&worths](const Holdings::Holding& holding) { return worthOf(holding.counts, worths); };
    std::ranges::copy(digitsCounted(std::ranges::min(holdings.all(), {}, worth).counts),
                      std::back_inserter(part.terms));
    for (const Candidate removed :
         tally_.holders.empty() && !piece.relations.empty() ? step.removals : std::vector<Candidate>())
        if (const auto least = holdings.leastWith(removed, worths); least && *least > piece.least) {
            part.tried.push_back(removed);
            part.beyond = std::min(part.beyond, *least);
        }
    for (const Holdings::Holding& holding : holdings.all())
        if (piece.cells.intersects(tally_.holders) && holding.counts[step.removals.front().digit.index()] == 0 &&
            worth(holding) < part.beyond) {
            part.beyond = worth(holding);
            part.without = digitsCounted(holding.counts);
        }
    const bool listed = counts() && !piece.relations.empty() && holdings.all().size() <= mostWays &&
                        (plus_.contains(piece.cells) || minus_.contains(piece.cells));
    for (const Holdings::Holding& holding : listed ? holdings.all() : std::vector<Holdings::Holding>()) {
        QStringList digits;
        for (const int term : digitsCounted(holding.counts))
            digits << QString::number(std::abs(term));
        if (digits.size() == piece.cells.size())
            part.ways.emplace_back().append({digits.join(u'\u2011'), Role::Strong});
    }
}

std::vector<TallyTeller::Part> TallyTeller::parts() const
{
    const Position plain = loosened();
    std::vector<Part> parts;
    std::array<Part, 2> loose; // The single cells of each side are told together.
    for (const Tally::Piece& piece : tally_.pieces) {
        if (piece.least == 0 && piece.relations.empty())
            continue;
        const bool single = piece.cells.only() && piece.relations.empty();
        Part& part =
            single ? loose[minus_.contains(piece.cells) ? 1 : 0] : parts.emplace_back(Part{{}, piece.relations});
        part.cells |= piece.cells;
        part.limit += tally_.most ? -piece.least : piece.least;
        if (const auto holdings = Holdings::of(plain, piece, whole_))
            addTerms(piece, *holdings, part);
    }
    std::ranges::copy_if(loose, std::back_inserter(parts), [](const Part& part) { return !part.cells.empty(); });
    std::ranges::stable_partition(parts, [this](const Part& part) { return part.cells.intersects(plus_); });
    return parts;
}

bool TallyTeller::isPlainCount(const Part& part) const
{
    const int first = whole_.weights[part.cells.first().index()];
    return counts() && std::abs(first) == 1 &&
           std::ranges::all_of(part.cells.toList(), [&](Cell cell) { return whole_.weights[cell.index()] == first; });
}

Text TallyTeller::boundOf(const Part& part) const
{
    const bool against = !part.cells.intersects(plus_);
    const bool most = byMost(part);
    const int count = part.cells.size();
    std::vector<int> terms = counts() || std::accumulate(part.terms.begin(), part.terms.end(), 0) != part.limit
                                 ? std::vector{part.limit}
                                 : part.terms;
    for (int& term : terms)
        term = against ? -term : term;
    const std::initializer_list<Word> words{{"cells", part.cells, against ? Role::Second : Role::First},
                                            {"plus", part.cells & plus_, Role::First},
                                            {"minus", part.cells & minus_, Role::Second},
                                            {"limit", reckoningOf(terms)},
                                            {"ways", part.ways}};
    if (!against && part.cells.intersects(minus_))
        return say(most ? tr("So {plus}, less {minus}, come to at most {limit}.")
                        : tr("So {plus}, less {minus}, come to at least {limit}."),
                   words);
    if (!counts())
        return say(most ? tr("{cells} makes at most {limit}.", nullptr, count)
                        : tr("{cells} makes at least {limit}.", nullptr, count),
                   words);
    if (!isPlainCount(part))
        return say(most ? tr("{cells} counts for at most {limit}.", nullptr, count)
                        : tr("{cells} counts for at least {limit}.", nullptr, count),
                   words);
    //: {ways} reads "1-4 or 2-3".
    const Text ways = part.ways.empty() ? Text() : say(tr("{cells} can only hold {or ways}."), words);
    if (!ways.empty())
        return ways +
               say(most ? tr("That is at most {limit} of them.") : tr("That is at least {limit} of them."), words);
    return say(most ? tr("{cells} can hold at most {limit} of them.", nullptr, count)
                    : tr("{cells} must hold at least {limit} of them.", nullptr, count),
               words);
}

Text TallyTeller::trialOf(const Part& part) const
{
    const bool most = byMost(part);
    if (!part.without.empty()) {
        // The line has just shown a long addition, of which this changes one term.
        constexpr std::size_t mostRepeated = 5;
        std::vector<int> terms = counts() || part.without.size() > mostRepeated
                                     ? std::vector{tally_.most ? -part.beyond : part.beyond}
                                     : part.without;
        for (int& term : terms)
            term = part.cells.intersects(plus_) ? term : -term;
        return say(most ? tr("Without {the digit}, that would be at most {limit}.")
                        : tr("Without {the digit}, that would be at least {limit}."),
                   {{"digit", step.removals.front().digit, Role::True}, {"limit", reckoningOf(terms)}});
    }
    if (part.tried.empty())
        return {};
    CellOptions lost{};
    CellSet losers;
    for (const auto [cell, digit] : part.tried) {
        lost[cell.index()].insert(digit);
        losers.insert(cell);
    }
    std::vector<Text> tries;
    for (const auto& [cells, digits] : cellsAlike(losers, lost))
        //: An item of a list.
        tries.push_back(composer.phrase(tr("{or the digits} in {or cells}"),
                                        {{"cells", cells}, {"digits", digits, Role::Removed}}));
    //: {tries} reads "the 5 in A1".
    return say(
        isPlainCount(part)
            ? (most && part.beyond == 0
                   ? tr("{cells} would hold none of them with {or tries}.", nullptr, part.cells.size())
               : most ? tr("{cells} would hold at most {limit} of them with {or tries}.", nullptr, part.cells.size())
                      : tr("{cells} would hold at least {limit} of them with {or tries}.", nullptr, part.cells.size()))
        : most ? tr("With {or tries}, that would be at most {limit}.")
               : tr("With {or tries}, that would be at least {limit}."),
        {{"tries", tries}, {"cells", part.cells}, {"limit", reckoningOf({most ? -part.beyond : part.beyond})}});
}

Text TallyTeller::whyAny(const Part& part) const
{
    if (!isPlainCount(part) || byMost(part) || std::abs(part.limit) != 1 || part.relations.size() != 1 ||
        !part.ways.empty())
        return {};
    Position none = loosened();
    for (const Cell cell : part.cells)
        for (const Digit digit : tally_.counted& none.candidates(cell))
            none.remove({cell, digit});
    const Text why = RuleReasons(none, {.premises = {RulePremise{part.relations.front()}}}, composer).whyItFails();
    return why.empty() ? why : say(tr("Try it with none.")) + why;
}

std::vector<View> TallyTeller::lines() const
{
    std::vector<View> lines;
    Statements statements(rules, composer);
    const std::vector<Part> all = parts();
    const auto wordsOf = [](const Text& text) { return text.plain().count(u' ') + text.plain().count(QChar::Nbsp); };
    // The reasons of the clues are given while they leave the idea in sight.
    qsizetype wordsToSpare = 60 - 10 * std::ssize(all);
    for (const Part& part : all) {
        const bool idle = isPlainCount(part) && part.limit == 0 && !part.tried.empty() && !byMost(part);
        const Text why = whyAny(part);
        wordsToSpare -= wordsOf(why);
        View& line = lines.emplace_back(
            View{statements.of(part.relations) + (idle ? Text() : boundOf(part)) + trialOf(part) +
                     (wordsToSpare >= 0 && part.tried.empty() && part.without.empty() ? why : Text()),
                 {.frames = {{part.cells, Role::Strong}}}});
        for (const RelationId id : part.relations)
            mark(line.highlights, rules.relation(id).area - whole_.cells, rules.digits(), Role::Plain);
    }
    return lines;
}

QString TallyTeller::bothSides(bool leastIsNone) const
{
    return counts() && leastIsNone ? (tally_.most ? tr("In all, the [first|shaded cells] come to at most {plus}.")
                                                  : tr("In all, the [second|framed cells] come to at most {minus}."))
           : tally_.most ? tr("In all, the [first|shaded cells] come to at most {plus}, and the [second|framed "
                              "ones] to at least {minus}.")
                         : tr("In all, the [first|shaded cells] come to at least {plus}, and the [second|framed "
                              "ones] to at most {minus}.");
}

Text TallyTeller::balance(const std::vector<Part>& parts) const
{
    std::array<std::vector<int>, 2> limits; // Of each side.
    int spare = amount_;
    CellSet told;
    for (const Part& part : parts) {
        const bool against = !part.cells.intersects(plus_);
        if (part.limit != 0)
            limits[against ? 1 : 0].push_back(against ? -part.limit : part.limit);
        spare -= part.limit;
        told |= part.cells;
    }
    const std::initializer_list<Word> words{{"plus", reckoningOf(limits[0])},
                                            {"minus", reckoningOf(limits[1])},
                                            {"limits", reckoningOf(limits[plus_.empty() ? 1 : 0])},
                                            {"spare", std::abs(spare)},
                                            {"digits", tally_.counted, Role::True}};
    if (counts() && parts.empty() && spare == 0 && !minus_.empty() && !plus_.empty())
        return say(tally_.most
                       ? tr("No [first|shaded cell] can be {nor digits}, so no [second|framed cell] can be either.")
                       : tr("No [second|framed cell] can be {nor digits}, so no [first|shaded cell] can be either."),
                   words);
    Text text;
    if (counts() && !told.contains(tally_.most ? plus_ : minus_))
        text = say(minus_.empty() ? tr("No other cell there can hold any.")
                   : tally_.most  ? tr("No other [first|shaded cell] can hold any.")
                                  : tr("No other [second|framed cell] can hold any."));
    // With one line for each side, there is nothing to add up.
    if (!counts() && limits[0].size() <= 1 && limits[1].size() <= 1)
        return say(spare == 0 ? tr("That only just fits.") : tr("That fits with only {spare} to spare."), words);
    if (!minus_.empty() && !plus_.empty())
        return text + say(bothSides(limits[tally_.most ? 1 : 0].empty()), words) +
               say(spare == 0 ? tr("That only just fits.") : tr("That fits with only {spare} to spare."), words);
    const bool most = tally_.most != plus_.empty();
    return text +
           say(spare == 0
                   ? (most ? tr("In all that is at most {limits}, so none of it can be spared.")
                           : tr("At the least that is {limits} in all, so there is no room for more."))
                   : (most ? tr("In all that is at most {limits}, so only {spare} can be spared.")
                           : tr("At the least that is {limits} in all, so there is room for only {spare} more.")),
               words);
}

Explanation TallyTeller::deduction() const
{
    Explanation told = opening();
    const View stated = whole();
    told.highlights.add(stated.highlights);
    for (const Tally::Piece& piece : tally_.pieces) {
        mark(told.highlights, piece.least != 0 || !piece.relations.empty() ? piece.cells : CellSet(), rules.digits(),
             Role::Plain);
        mark(told.highlights, piece.cells, tally_.counted, Role::True);
    }
    told.text = stated.text + recall(step, told.highlights);
    const Highlights common = told.highlights;
    for (View& line : lines()) {
        told.highlights.add({.candidates = line.highlights.candidates});
        line.highlights.add(common);
        told.links.push_back(std::move(line));
    }
    told.conclusion = balance(parts());
    const Digit digit = step.removals.front().digit;
    told.conclusion += tally_.holders.empty()
                           ? therefore()
                           : say(tr("So {the digit} is needed, in {or holders}."),
                                 {{"digit", digit, Role::True}, {"holders", tally_.holders, Role::True}}) +
                                 seenBy(tally_.holders, {digit}, targetsOf(digit));
    return told;
}

View TallyTeller::whereToLook() const
{
    const std::initializer_list<Word> words{{"houses", tally_.whole.houses}, {"others", tally_.whole.others}};
    if (tally_.whole.houses.empty())
        return {say(tr("Look at the sum on the shaded cells, and at the clues that cross it.")),
                {.tints = {{rules.relation(tally_.whole.parts.front().sum).area, Role::Extra}}}};
    View view{say(tally_.whole.others.empty() ? tr("Look at all the clues {in houses} together.")
                                              : tr("Compare {houses} with {others}."),
                  words),
              {.houses = tally_.whole.houses}};
    std::ranges::copy(tally_.whole.others, std::back_inserter(view.highlights.houses));
    return view;
}

View TallyTeller::whatToTry() const
{
    View view = whole();
    view.text += recall(step, view.highlights);
    view.text += say(tr("What are the least and the most that each part of it can take?"));
    return view;
}

} // namespace pasapas
