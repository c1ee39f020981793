#include "core/explain/tellers/sums.h"

#include "core/board/sums.h"

namespace pasapas {

Text SumTeller::houseSum() const
{
    const int whole = static_cast<int>(sum_.houses.size()) * rules.houseTotal();
    const bool inside = sum_.kind == Sum::Kind::Inside;
    const bool one = sum_.cells.size() == 1;
    const std::initializer_list<Word> words{{"houses", sum_.houses},
                                            {"whole", whole},
                                            {"caged", inside ? whole - sum_.total : whole + sum_.total},
                                            {"cells", sum_.cells, Role::Extra},
                                            {"total", sum_.total}};
    const QString leftOver =
        one ? tr("The cages that lie wholly inside add up to {caged}, which leaves {total} for {cells}.")
            : tr("The cages that lie wholly inside add up to {caged}, which leaves {total} for {cells} together.");
    const QString beyond = one ? tr("The cages that cover them add up to {caged}, so the cell that sticks out, "
                                    "{cells}, is the difference: {total}.")
                               : tr("The cages that cover them add up to {caged}, so the cells that stick out, "
                                    "{cells}, add up to the difference: {total}.");
    return say(tr("The digits {of houses} add up to {whole}."), words) + say(inside ? leftOver : beyond, words);
}

View SumTeller::setting() const
{
    const std::initializer_list<Word> words{{"sum", sum_.id},
                                            {"total", sum_.total},
                                            {"open", ways_.open},
                                            {"rest", ways_.rest},
                                            {"used", sum_.total - ways_.rest}};
    View view{sum_.stated() ? say(tr("{sum} must add up to {total}."), words) : houseSum(), {.houses = sum_.houses}};
    if (sum_.stated())
        view.highlights.tints = {{sum_.cells, Role::Extra}};
    else
        view.highlights.frames = {{sum_.cells, Role::Extra}};
    if (ways_.open != sum_.cells && !ways_.open.empty() && ways_.rest > 0)
        view.text += say(tr("With {used} already placed, {rest} is left for {open}."), words);
    return view;
}

Text SumTeller::listSets(Explanation& told) const
{
    constexpr std::size_t mostListed = 6;
    const int count = static_cast<int>(ways_.sets.size());
    if (ways_.open.size() < 2 || count == 0)
        return {};
    if (ways_.sets.size() > mostListed)
        return say(tr("The candidates shown can make it with %n set(s) of digits.", nullptr, count));
    std::vector<Text> sets;
    for (const DigitSet digits : ways_.sets) {
        QStringList terms;
        for (const Digit digit : digits)
            terms << QString::number(digit.value());
        sets.emplace_back().append({terms.join(QStringLiteral("\u00a0+\u00a0")), Role::Strong});
        told.picture.push_back({.label = sets.back(), .role = Role::Extra, .digits = digits});
    }
    const bool unhindered = combinations(ways_.open.size(), ways_.rest, rules.digits()).size() == ways_.sets.size();
    //: {or sets} reads "1 + 4 or 2 + 3".
    return say(unhindered ? tr("With different digits, that can only be {or sets}.")
                          : tr("With the candidates shown, that can only be {or sets}."),
               {{"sets", sets}});
}

Text SumTeller::conclusion() const
{
    if (!step.placements.empty()) {
        const auto [cell, digit] = step.placements.front();
        return say(ways_.open.size() == 1
                       ? tr("So [placed|{cell} is {digit}].")
                       : tr("However the candidates are arranged to make it, [placed|{cell} is {digit}]."),
                   {{"cell", cell}, {"digit", digit}});
    }
    const auto [first, digit] = step.removals.front();
    if (!sum_.cells.contains(first))
        return say(tr("Every way uses {the digit}, in {or places}."),
                   {{"digit", digit, Role::True}, {"places", position.places(digit) & ways_.open}}) +
               ruledOut();
    return say(tr("No arrangement of the candidates that makes it uses {or removals}, so we can rule that out."),
               {{"removals", removals()}});
}

Explanation SumTeller::deduction() const
{
    Explanation told = ways_.open.size() == 1 ? opening() : patternOpening();
    const View view = setting();
    told.highlights.add(view.highlights);
    told.text = view.text + listSets(told) + conclusion();
    if (!step.removals.empty() && !sum_.cells.contains(step.removals.front().cell)) {
        const DigitSet held{step.removals.front().digit};
        mark(told.highlights, ways_.open, held, Role::True);
        for (SetRow& row : told.picture)
            row.picked = held;
    }
    return told;
}

Explanation SumTeller::deadEnd() const
{
    Explanation told = patternOpening();
    const View view = setting();
    told.highlights.add(view.highlights);
    told.highlights.frames.push_back({sum_.cells, Role::Clash});
    const QString pattern = ways_.open.empty() ? tr("[clash|Its digits add up to {used}.]")
                            : ways_.rest <= 0
                                ? tr("[clash|Its digits already add up to {used}], and not every cell is filled.")
                                : tr("[clash|The candidates left cannot make that.]");
    told.text = view.text + say(pattern, {{"used", sum_.total - ways_.rest}});
    return told;
}

View SumTeller::whereToLook() const
{
    if (sum_.stated())
        return {say(tr("Look at {sum}, and at what it must add up to."), {{"sum", sum_.id}}), setting().highlights};
    return {say(tr("Look at the cages {of houses}, and add them up."), {{"houses", sum_.houses}}),
            {.houses = sum_.houses}};
}

View SumTeller::whatToTry() const
{
    View view = setting();
    if (ways_.open.size() == 1) {
        view.text = say(tr("Only {open} is not accounted for. What must it be, for the total to come out right?"),
                        {{"open", ways_.open}});
        return view;
    }
    mark(view.highlights, ways_.open, rules.digits(), Role::Plain);
    for (const Candidate removed : step.removals)
        if (sum_.cells.contains(removed.cell))
            view.highlights.candidates.push_back({removed, Role::Plain});
    view.text += say(tr("List the ways to make it. Which digits does none of them use, and which do all of them use?"));
    return view;
}

} // namespace pasapas
