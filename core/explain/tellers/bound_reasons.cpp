// The reasons of a sum that come from the least and the most that its cells can make.

#include "core/explain/tellers/rule_reasons.h"

#include <map>

namespace pasapas {

RuleReasons::Bound RuleReasons::boundOf(int sign, bool most, std::optional<Cell> without) const
{
    Bound bound;
    // Without a cell, more of the others may see each other.
    Balance side;
    for (const auto& [members, weight] : sum_.terms) {
        if (side.terms.empty() || side.terms.back().weight != weight)
            side.terms.push_back({{}, weight});
        std::ranges::copy_if(members, std::back_inserter(side.terms.back().cells),
                             [without](Cell cell) { return cell != without; });
    }
    rules_.group(side);
    std::map<Cell, int> terms;
    for (const auto& [members, weight] : side.terms) {
        const CellSet cells = CellSet::of(members);
        if (weight * sign < 0)
            continue;
        bound.cells |= cells;
        bound.weighted = bound.weighted || std::abs(weight) > 1;
        for (const auto [cell, digit] : extremeFilling(position_, cells, most))
            bound.total += terms[cell] = digit.value() * std::abs(weight);
    }
    for (const auto& [cell, term] : terms)
        bound.terms.push_back(term);
    return bound;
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

Text RuleReasons::byBounds(bool most, Doubts& doubts) const
{
    struct Argument {
        Bound across;
        Bound beside;
        int side = 0; ///< What the side of these cells then makes.
        int limit = 0;
        CellSet cells{};
    };
    std::vector<Argument> arguments;
    for (const auto& [cells, weight] : sum_.terms)
        for (const Cell cell : CellSet::of(cells) & cellsIn(doubts)) {
            const int sign = weight > 0 ? 1 : -1;
            Argument one{boundOf(-sign, most), boundOf(sign, !most, cell)};
            one.side = one.across.total + sign * sum_.total;
            const int room = std::max(0, one.side - one.beside.total);
            one.limit = (room + (most ? 0 : std::abs(weight) - 1)) / std::abs(weight);
            const DigitSet within = most ? DigitSet::between(1, one.limit) : DigitSet::between(one.limit, maxDigits);
            if (within.contains(doubts[cell.index()]))
                continue;
            doubts[cell.index()] &= within;
            auto same = std::ranges::find_if(arguments, [&one](const Argument& other) {
                return other.across.cells == one.across.cells &&
                       std::ranges::is_permutation(other.beside.terms, one.beside.terms) && other.limit == one.limit;
            });
            (same != arguments.end() ? *same : arguments.emplace_back(std::move(one))).cells.insert(cell);
        }
    Text text;
    for (const auto& [across, beside, side, limit, cells] : arguments) {
        const int count = across.cells.size();
        const std::initializer_list<Word> words{{"across", across.cells}, {"whole", additionOf(across)},
                                                {"others", beside.cells}, {"addition", additionOf(beside)},
                                                {"cells", cells},         {"limit", limit}};
        //: {whole} reads "1 + 2 = 3", or just "3".
        Text whole = say(!across.cells.intersects(ways_.open()) ? tr("{across} makes {whole}.", nullptr, count)
                         : most                                 ? tr("{across} makes at most {whole}.", nullptr, count)
                                : tr("{across} makes at least {whole}.", nullptr, count),
                         words);
        if (const CellSet own = beside.cells | cells; side != across.total)
            whole += say(most ? tr("That leaves at most {side} for the side with {own}.")
                              : tr("That asks at least {side} of the side with {own}."),
                         {{"side", side}, {"own", own}});
        if (!across.cells.empty() && !text.plain().contains(whole.plain()))
            text += whole;
        if (!beside.cells.empty())
            text += say(limitBeside(beside, cells, most), words);
    }
    return text;
}

Text RuleReasons::boundsNeed(Digit digit) const
{
    const CellSet holders = placesSeen(digit);
    Position without = position_;
    for (const Cell cell : holders)
        without.remove({cell, digit});
    const Text bounded = RuleReasons(without, step_, composer_).boundsFail();
    return bounded.empty()
               ? bounded
               : say(tr("Try it with no {digit} in {or holders}."), {{"digit", digit}, {"holders", holders}}) + bounded;
}

Text RuleReasons::boundsFail() const
{
    for (const int sign : {1, -1}) {
        const Bound least = boundOf(sign, false);
        const Bound most = boundOf(-sign, true);
        if (least.total <= most.total + sign * sum_.total || std::ssize(least.terms) < least.cells.size() ||
            std::ssize(most.terms) < most.cells.size())
            continue;
        const std::initializer_list<Word> words{{"cells", least.cells.empty() ? most.cells : least.cells},
                                                {"addition", additionOf(least.cells.empty() ? most : least)}};
        if (least.cells.empty() || most.cells.empty())
            return say(most.cells.empty()
                           ? tr("But {cells} makes [clash|at least {addition}].", nullptr, least.cells.size())
                           : tr("But {cells} makes [clash|at most {addition}].", nullptr, most.cells.size()),
                       words);
        return say(tr("{across} makes at least {whole}.", nullptr, least.cells.size()),
                   {{"across", least.cells}, {"whole", additionOf(least)}}) +
               say(tr("But [clash|{across} makes at most {whole}].", nullptr, most.cells.size()),
                   {{"across", most.cells}, {"whole", additionOf(most)}});
    }
    return {};
}

} // namespace pasapas
