#include "core/explain/tellers/tallies.h"

#include "core/board/house_sums.h"
#include "core/explain/tellers/alike.h"
#include "core/explain/tellers/rule_reasons.h"
#include "core/explain/tellers/statements.h"

#include <QStringList>

#include <numeric>

namespace pasapas {
namespace {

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

std::vector<View> TallyTeller::lines(const std::vector<Part>& all) const
{
    std::vector<View> lines;
    Statements statements(rules, composer);
    // The reasons of the clues are given while they leave the idea in sight.
    qsizetype wordsToSpare = 60 - 10 * std::ssize(all);
    for (const Part& part : all) {
        const bool idle = isPlainCount(part) && part.limit == 0 && !part.tried.empty() && !byMost(part);
        const Text why = whyAny(part);
        wordsToSpare -= wordsIn(why);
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
    const std::vector<Part> all = parts();
    for (View& line : lines(all)) {
        told.highlights.add({.candidates = line.highlights.candidates});
        line.highlights.add(common);
        told.links.push_back(std::move(line));
    }
    told.conclusion = balance(all);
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
