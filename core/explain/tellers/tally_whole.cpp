// How a tally opens: the houses and sums that make its whole, and what they leave to its empty cells.
#include "core/board/house_sums.h"
#include "core/explain/kinds.h"
#include "core/explain/tellers/tallies.h"

#include <map>

namespace pasapas {
namespace {

/// More cells or totals than this are spoken of together.
constexpr int mostNamedInWhole = 3;

} // namespace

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
    const auto cellsIn = [this](const std::vector<HouseId>& ids) { return equationOf(rules, {ids, {}}).cells; };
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
        const bool named = std::abs(times) == 1 && term != 0 && std::ssize(tally_.whole.parts) <= mostNamedInWhole &&
                           (!tally_.whole.outside || id != tally_.whole.parts.front().sum);
        addNumber(term, Role::Extra, sum.area,
                  named ? composer.phrase(QStringLiteral("({sum})"), {{"sum", id}}) : Text());
        rest -= term;
    }
    const CellSet placed = whole_.cells - position.emptyCells();
    int together = 0;
    for (const Cell cell : placed)
        if (const int term = whole_.weights[cell.index()] * position.grid().valueAt(cell);
            placed.size() <= mostNamedInWhole)
            addNumber(term, Role::Strong, {cell});
        else
            together += term;
    //: After a number in an equation.
    addNumber(together, Role::Strong, placed, Text(tr("(the digits placed)")));
    addNumber(rest, Role::Strong, {});
    for (const auto& [cells, sign, role] : {std::tuple(plus_, 1, Role::First), std::tuple(minus_, -1, Role::Second)}) {
        if (cells.size() > mostNamedInWhole)
            add(sign, composer.phrase(sign > 0 ? tr("the [first|shaded cells]") : tr("the [second|framed cells]")));
        for (const Cell cell : cells.size() > mostNamedInWhole ? CellSet() : cells)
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
            times > 1 && (!equated || (plus_.contains(cell) ? plus_ : minus_).size() > mostNamedInWhole))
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
        text += say(placed.size() <= mostNamedInWhole ? tr("Allow for what is placed in {placed}.")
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

} // namespace pasapas
