#include "core/explain/tellers/case_clauses.h"

#include "core/board/cases.h"
#include "core/board/narrowing.h"
#include "core/board/sums.h"
#include "core/explain/tellers/alike.h"

#include <QStringList>

#include <numeric>
#include <utility>

namespace pasapas {
namespace {

constexpr std::size_t mostSetsInCase = 4;

CellSet undecidedAmong(const CellSet& cells, const CellOptions& options)
{
    CellSet open;
    for (const Cell cell : cells)
        if (!options[cell.index()].only())
            open.insert(cell);
    return open;
}

int addedUp(const std::vector<int>& terms)
{
    return std::accumulate(terms.begin(), terms.end(), 0);
}

/// "1 + 4", or with its result, "1 + 4 = 5".
Text writtenSum(const std::vector<int>& terms, bool withResult)
{
    QStringList figures;
    for (const int term : terms)
        figures << QString::number(term);
    QString words = figures.join(QStringLiteral("\u00a0+\u00a0"));
    if (withResult && terms.size() > 1)
        words += QStringLiteral("\u00a0=\u00a0%1").arg(addedUp(terms));
    Text text;
    text.append({words, Role::Strong});
    return text;
}

void appendValues(DigitSet digits, std::vector<int>& values)
{
    for (const Digit digit : digits)
        values.push_back(digit.value());
}

} // namespace

std::optional<CellOptions> CaseClauses::narrowed(const OneOf::Case& one, CellOptions options) const
{
    for (CellOptions before{}; before != options;) {
        before = options;
        for (const Cell cell : relation_.area - undecidedAmong(relation_.area, before))
            for (const Cell peer : relation_.area& rules_.peers(cell)) {
                options[peer.index()] -= before[cell.index()];
                if (options[peer.index()].empty())
                    return std::nullopt;
            }
        if (!narrowParts(relation_.cells, std::get<OneOf>(relation_.form), one, options))
            return std::nullopt;
    }
    return options;
}

Text CaseClauses::spanOf(const Relation& part) const
{
    constexpr std::size_t mostNamed = 3;
    //: The subject of a clause.
    const QString run = tr("the cells from {first} to {last}");
    return phrase(part.cells.size() > mostNamed ? run : QStringLiteral("{cells}"),
                  {{"cells", part.area}, {"first", part.cells.front()}, {"last", part.cells.back()}});
}

std::vector<Text> CaseClauses::additionsOf(const std::vector<DigitSet>& sets)
{
    std::vector<Text> additions;
    additions.reserve(sets.size());
    for (const DigitSet set : sets) {
        std::vector<int> terms;
        appendValues(set, terms);
        additions.push_back(writtenSum(terms, false));
    }
    std::ranges::sort(additions, {}, &Text::plain);
    return additions;
}

std::vector<DigitSet> CaseClauses::setsFor(const Relation& part, const CellOptions& options)
{
    const DigitSet within = optionsAmong(part.cells, options);
    std::vector<DigitSet> sets;
    for (const DigitSet set : combinations(part.area.size(), part.balance()->total, within))
        if (within.contains(set) && eachCanTake(part.cells, set, options))
            sets.push_back(set);
    return sets;
}

bool CaseClauses::leavesEnough(const Relation& part, DigitSet set, const CellOptions& options) const
{
    const std::vector<Cell> others = (relation_.area - part.area).toList();
    const DigitSet rest = rules_.digits() - set;
    return !std::get<OneOf>(relation_.form).house ||
           (optionsAmong(others, options).contains(rest) && eachCanTake(others, rest, options));
}

std::optional<std::vector<int>> CaseClauses::extremeIn(const Relation& part, const CellOptions& options, bool most,
                                                       std::optional<Cell> without)
{
    std::vector<int> terms;
    for (const Balance::Term& term : part.balance()->terms) {
        std::vector<Cell> cells = term.cells;
        std::erase(cells, without);
        const DigitSet within = optionsAmong(cells, options);
        std::optional<SetAndSum> best;
        for (const SetAndSum& set : setsOfSize(static_cast<int>(cells.size())))
            if (within.contains(set.digits) && eachCanTake(cells, set.digits, options) &&
                (!best || (most ? set.total > best->total : set.total < best->total)))
                best = set;
        if (!best)
            return std::nullopt;
        appendValues(best->digits, terms);
    }
    return terms;
}

CaseClauses::Clause CaseClauses::totalFails(const Relation& part, const CellOptions& options) const
{
    const int total = part.balance()->total;
    const CellSet open = undecidedAmong(part.area, options);
    if (const DigitSet own = options[part.cells.front().index()];
        part.cells.size() == 1 && !own.intersects(DigitSet::between(total, total))) {
        const std::initializer_list<Word> words{{"cell", part.area}, {"total", total}};
        return {phrase(tr("{cell} must be {total}, which it cannot"), words), 0,
                own.only() ? own.first().value() - total : 0};
    }
    const auto say = [&, span = spanOf(part)](const QString& pattern, const Word& more = {"", 0}) {
        return phrase(pattern, {{"span", span}, {"total", total}, more});
    };
    for (const bool most : {false, true})
        if (const auto terms = extremeIn(part, options, most);
            terms && (most ? addedUp(*terms) < total : addedUp(*terms) > total))
            return {say(open.empty() ? tr("{span} must add up to {total}, but they make {addition}")
                        : most       ? tr("{span} must add up to {total}, but they make at most {addition}")
                                     : tr("{span} must add up to {total}, but they make at least {addition}"),
                        {"addition", writtenSum(*terms, true)}),
                    0, addedUp(*terms) - total};
    if (open.only()) {
        const int rest = total - addedUp(extremeIn(part, options, false, open.first()).value_or(std::vector<int>()));
        if (rest >= 1 && rest <= maxDigits && !options[open.first().index()].contains(Digit(rest)))
            return {phrase(tr("{span} must add up to {total}, but {cell} cannot be {rest}"),
                           {{"span", spanOf(part)}, {"total", total}, {"cell", open}, {"rest", rest}})};
    }
    if (CellOptions alone = options; !narrow(part, alone))
        return {say(tr("{span} must add up to {total}, which their candidates do not allow")), open.size() > 2 ? 1 : 0,
                0, say(tr("the candidates there cannot make {total}"))};
    const auto sets = rules_.allSeeEachOther(part.area) ? setsFor(part, options) : std::vector<DigitSet>();
    const auto enough = [&](DigitSet set) { return leavesEnough(part, set, options); };
    if (sets.empty() || sets.size() > mostSetsInCase || std::ranges::any_of(sets, enough))
        return {say(tr("{span} must add up to {total}, which their candidates do not allow")), 2};
    return restFails(part, sets, options);
}

CaseClauses::Clause CaseClauses::restFails(const Relation& part, const std::vector<DigitSet>& sets,
                                           const CellOptions& options) const
{
    const CellSet others = relation_.area - part.area;
    const DigitSet rest = rules_.digits() - sets.front();
    const CellSet starved = others - cellsTaking(others, rest, options);
    const DigitSet homeless = rest - optionsAmong(others.toList(), options);
    const auto say = [&](const Text& span) {
        return phrase(sets.size() > 1
                          ? tr("{span} can only be {or sets}, and the other cells cannot take the digits that are left")
                      : starved.empty() ? tr("{span} can only be {or sets}, which leaves no place for {nor the digits}")
                                        : tr("{span} can only be {or sets}, which leaves no digit for {nor cells}"),
                      {{"span", span}, {"sets", additionsOf(sets)}, {"digits", homeless}, {"cells", starved}});
    };
    if (part.cells.size() == 1)
        return {phrase(tr("{cell} must be {rest}, which another cell needs"),
                       {{"cell", part.area}, {"rest", part.balance()->total}}),
                0, 0, say(phrase(tr("the digits that count")))};
    //: The subject of a clause: those that add up to a clue.
    return {say(spanOf(part)), sets.size() > 1 ? 1 : 0, 0, say(phrase(tr("the digits that count")))};
}

Text CaseClauses::rangeOf(const Relation& part, const CellOptions& options) const
{
    const std::vector<int> least = extremeIn(part, options, false).value();
    const std::vector<int> most = extremeIn(part, options, true).value();
    return composer_.sentence(
        addedUp(least) == addedUp(most) ? tr("But {span} make {least}.")
                                        : tr("But {span} make at least {least}, and at most {most}."),
        {{"span", spanOf(part)}, {"least", writtenSum(least, true)}, {"most", writtenSum(most, true)}});
}

CaseClauses::Clause CaseClauses::holdingFails(const Relation& part, const CellOptions& options) const
{
    const std::vector<Digit>& digits = std::get<Holds>(part.form).digits;
    for (const Digit digit : digits) {
        const auto times = static_cast<int>(std::ranges::count(digits, digit));
        const CellSet places = cellsTaking(part.area, {digit}, options);
        const CellSet placed = places - undecidedAmong(places, options);
        if (placed.size() > times && std::ssize(digits) == part.area.size())
            return {phrase(tr("{the digit} comes too often, in {cells}"), {{"digit", digit}, {"cells", placed}})};
    }
    return {phrase(tr("the candidates shown cannot take all of those digits")), 1};
}

CaseClauses::Clause CaseClauses::failing(const OneOf::Case& one, const CellOptions& options) const
{
    if (const CellSet others = relation_.area.without(relation_.cells.front()); one.parts.empty()) {
        const DigitSet room = optionsAmong(others.toList(), options) - options[relation_.cells.front().index()];
        const std::initializer_list<Word> words{{"cells", others}, {"digits", room}};
        const Text common = phrase(tr("too few digits are left for {cells}"), words);
        if (room.size() < others.size())
            return {room.empty() ? common : phrase(tr("{cells} have only {the digits} to share"), words), 0, 0, common};
    }
    if (one.parts.size() == 1 && one.parts.front().total())
        return totalFails(one.parts.front(), options);
    if (one.parts.size() == 1 && std::holds_alternative<Holds>(one.parts.front().form))
        return holdingFails(one.parts.front(), options);
    return {phrase(tr("the candidates shown cannot keep the rule")), 1};
}

CaseClauses::Clause CaseClauses::byTotalsBounds(const Relation& part, const CellOptions& options,
                                                CellOptions& doubts) const
{
    const int total = part.balance()->total;
    const CellSet cells = cellsTaking(part.area, rules_.digits(), doubts);
    if (cells.empty())
        return {};
    for (const bool most : {false, true}) {
        // One addition must do for all of the cells.
        const auto terms = extremeIn(part, options, most, cells.first());
        if (!terms)
            continue;
        const int limit = total - addedUp(*terms);
        const DigitSet room = most ? DigitSet::between(limit, maxDigits) : DigitSet::between(1, limit);
        if (!std::ranges::all_of(cells.toList(), [&](Cell cell) {
                return !room.intersects(doubts[cell.index()]) && extremeIn(part, options, most, cell) == terms;
            }))
            continue;
        for (const Cell cell : cells)
            doubts[cell.index()] = {};
        return {phrase(most ? tr("{span} must add up to {total}, and without {or cells} that comes to at most "
                                 "{addition}, which calls for at least {limit} there")
                            : tr("{span} must add up to {total}, and without {or cells} that comes to at least "
                                 "{addition}, which leaves at most {limit} there"),
                       {{"span", spanOf(part)},
                        {"total", total},
                        {"cells", cells},
                        {"addition", writtenSum(*terms, true)},
                        {"limit", limit}})};
    }
    return {};
}

CaseClauses::Clause CaseClauses::bySets(const Relation& part, const std::vector<DigitSet>& own,
                                        const CellOptions& options, CellOptions& doubts) const
{
    const auto doubtsAfter = [&](const std::vector<DigitSet>& sets) {
        CellOptions left = doubts;
        DigitSet usable;
        DigitSet needed = rules_.digits();
        for (const DigitSet set : sets) {
            usable |= set;
            needed &= set;
        }
        for (const Cell cell : part.area)
            left[cell.index()] &= usable;
        for (const Cell cell : relation_.area& rules_.commonPeers(part.area))
            left[cell.index()] -= needed;
        return left;
    };
    std::vector<DigitSet> sets = own;
    if (!optionsAmong(relation_.cells, doubtsAfter(own)).empty())
        std::erase_if(sets, [&](DigitSet set) { return !leavesEnough(part, set, options); });
    const CellOptions before = std::exchange(doubts, doubtsAfter(sets));
    DigitSet unused;
    DigitSet used;
    for (const Cell cell : relation_.area)
        (part.area.contains(cell) ? unused : used) |= before[cell.index()] - doubts[cell.index()];
    const auto say = [&](const Text& span) {
        const QString pattern =
            sets.size() <= mostSetsInCase
                ? (sets == own ? tr("{span} can only make {total} as {or sets}")
                               : tr("{span} can only make {total} as {or sets}, if the other cells are to be filled"))
            : used.empty() && unused.empty() ? tr("{span} must add up to {total}")
            : used.empty()                   ? tr("{span} cannot make {total} with {nor the unused}")
            : unused.empty()                 ? tr("{span} cannot make {total} without {the used}")
                             : tr("{span} cannot make {total} with {nor the unused}, or without {the used}");
        return phrase(pattern, {{"span", span},
                                {"total", part.balance()->total},
                                {"sets", additionsOf(sets)},
                                {"used", used},
                                {"unused", unused}});
    };
    return {say(spanOf(part)), sets == own && sets.size() <= mostSetsInCase ? 0 : 1, 0,
            say(phrase(tr("the digits that count")))};
}

CaseClauses::Clause CaseClauses::byTotal(const Relation& part, const CellOptions& options, CellOptions& doubts) const
{
    const int total = part.balance()->total;
    const CellSet open = part.cells.size() == 1 ? part.area : undecidedAmong(part.area, options);
    if (open.only()) {
        const Digit rest(total - addedUp(extremeIn(part, options, false, open.first()).value()));
        doubts[open.first().index()] = {};
        for (const Cell peer : relation_.area& rules_.peers(open.first()))
            doubts[peer.index()].erase(rest);
        const std::initializer_list<Word> words{
            {"span", spanOf(part)}, {"total", total}, {"cell", open}, {"rest", rest}};
        if (open == part.area)
            return {phrase(tr("{cell} must be {rest}"), words), 0, 0,
                    phrase(tr("the one cell that counts must be {rest}"), words)};
        return {phrase(tr("{span} must add up to {total}, which leaves {rest} for {cell}"), words)};
    }
    const auto sets = rules_.allSeeEachOther(part.area) ? setsFor(part, options) : std::vector<DigitSet>();
    if (sets.empty() || sets.size() > mostSetsInCase)
        if (Clause bounded = byTotalsBounds(part, options, doubts); !bounded.text.empty())
            return bounded;
    return sets.empty()
               ? Clause{phrase(tr("{span} must add up to {total}"), {{"span", spanOf(part)}, {"total", total}})}
               : bySets(part, sets, options, doubts);
}

Text CaseClauses::byHolding(const Relation& part, const CellOptions& options, CellOptions& doubts) const
{
    const CellSet open = undecidedAmong(part.area, options);
    std::vector<Digit> lacking = std::get<Holds>(part.form).digits;
    for (const Cell cell : part.area - open)
        if (const auto held = std::ranges::find(lacking, options[cell.index()].first()); held != lacking.end())
            lacking.erase(held);
    DigitSet spent = optionsAmong(open.toList(), doubts);
    for (const Digit digit : lacking)
        spent.erase(digit);
    if (spent.empty() || std::ssize(lacking) != open.size())
        return {};
    for (const Cell cell : open)
        doubts[cell.index()] -= spent;
    const CellSet takers = cellsTaking(part.area - open, spent, options);
    return phrase(tr("{cells} takes {the digits}, and no more are needed", nullptr, takers.size()),
                  {{"digits", spent}, {"cells", takers}});
}

CaseClauses::Clause CaseClauses::excluding(const OneOf::Case& one, const CellOptions& options, CellOptions doubts) const
{
    const CellOptions kept = narrowed(one, options).value();
    const Relation& part = one.parts.empty() ? relation_ : one.parts.front();
    const auto* holds = std::get_if<Holds>(&part.form);
    const CellOptions before = doubts;
    const Clause first = part.total()       ? byTotal(part, options, doubts)
                         : holds != nullptr ? Clause{byHolding(part, options, doubts)}
                                            : Clause();
    std::vector<Text> clauses;
    CellOptions repeats{};
    for (const Cell cell : relation_.area - part.area)
        repeats[cell.index()] = before[cell.index()] - doubts[cell.index()];
    for (const Cell cell : relation_.area) {
        const auto digit = kept[cell.index()].only();
        if (!digit || doubts[cell.index()].empty() || one.parts.empty())
            continue;
        const CellSet side = part.area.contains(cell) ? part.area : relation_.area - part.area;
        const CellSet places = cellsTaking(side, {*digit}, options);
        if (places.size() != (holds != nullptr ? std::ranges::count(holds->digits, *digit) : 1))
            continue;
        clauses.push_back(phrase(places.only() ? tr("{the digit} fits only in {cells}")
                                               : tr("{the digit} is needed in all of its places, {cells}"),
                                 {{"digit", *digit}, {"cells", places}}));
        for (const Cell place : places)
            doubts[place.index()] = {};
    }
    const CellSet left = cellsTaking(relation_.area, rules_.digits(), doubts);
    for (const auto& [cells, digits] : cellsAlike(left, doubts))
        clauses.push_back(phrase(tr("no way of doing so has {nor the digits} in {nor cells}"),
                                 {{"cells", cells}, {"digits", digits}}));
    const auto after = [&](const Text& opening, const QString& repeat) {
        std::vector<Text> all(opening.empty() ? 0 : 1, opening);
        for (const auto& [cells, digits] : cellsAlike(cellsTaking(relation_.area, rules_.digits(), repeats), repeats))
            all.push_back(phrase(repeat, {{"cells", cells}, {"digits", digits}}));
        all.insert(all.end(), clauses.begin(), clauses.end());
        return phrase(QStringLiteral("{clauses}"), {{"clauses", all}});
    };
    return {after(first.text, tr("there can be no second {nor digits} in {nor cells}")),
            first.leaps + (left.empty() ? 0 : 2), 0,
            first.common.empty() ? Text() : after(first.common, tr("no other cell can be {nor digits}"))};
}

} // namespace pasapas
