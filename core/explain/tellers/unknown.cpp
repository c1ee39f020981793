#include "core/explain/tellers/unknown.h"

#include "core/explain/kinds.h"

#include <utility>

namespace pasapas {

Explanation UnknownTeller::deduction() const
{
    const Position plain = loosened();
    const Cell origin = unknown_.origin;
    const DigitSet digits = plain.candidates(origin);
    Explanation told = opening();
    told.highlights.tints.push_back({{origin}, Role::First});
    mark(told.highlights, {origin}, digits, Role::Plain);
    told.text = say(digits == rules.digits() ? tr("Let [first|x] be the digit in {cell}.")
                                             : tr("Let [first|x] be the digit in {cell}: it is {or digits}."),
                    {{"cell", origin, Role::First}, {"digits", digits}});
    told.text += recall(step, told.highlights);
    CellSet barred = rules.peers(origin);
    // Each reason is given the first time that it is needed.
    bool narrowed = false;
    bool pointed = false;
    for (const auto& [reason, cells] : unknown_.hops) {
        told.highlights.tints.push_back({cells, cells.only() ? Role::First : Role::Second});
        mark(told.highlights, cells, rules.digits(), Role::Plain);
        View line{{}, told.highlights};
        if (const auto* house = std::get_if<HouseId>(&reason)) {
            const CellSet others = (rules.house(*house).cells & position.emptyCells()) - cells;
            line.highlights.houses = {*house};
            line.highlights.crosses = others & barred;
            line.text = say(cells.only() ? tr("{in house}, only {cells} can be [first|x].")
                                         : tr("{in house}, [first|x] can only be in {or cells}."),
                            {{"house", *house}, {"cells", cells, cells.only() ? Role::First : Role::Second}});
            if (told.links.empty() || (!barred.contains(others) && !std::exchange(narrowed, true)))
                line.text += say(barred.contains(others)
                                     ? tr("Its other empty cells see an [first|x].")
                                     : tr("Its other empty cells see an [first|x], or have none of those digits."));
            if (!cells.only() && &cells != &unknown_.hops.back().cells && !std::exchange(pointed, true))
                line.text += say(tr("No cell that sees all of those is [first|x]."));
        } else {
            line.text = Kinds::claim(rules, rules.relation(std::get<RelationId>(reason)), composer) +
                        say(tr("That makes {cell} [first|x] too."), {{"cell", cells, Role::First}});
        }
        told.links.push_back(std::move(line));
        barred |= rules.commonPeers(cells);
    }
    const CellSet& last = unknown_.hops.back().cells;
    told.conclusion = say(last.only() ? tr("The same digit must suit both {first} and {last}.")
                                      : tr("That makes [first|x] one of the candidates of {last}."),
                          {{"first", origin}, {"last", last}}) +
                      therefore();
    return told;
}

View UnknownTeller::whereToLook() const
{
    return {say(tr("Look at {cell}, and give its digit a name."), {{"cell", unknown_.origin}}),
            {.tints = {{{unknown_.origin}, Role::First}}}};
}

View UnknownTeller::whatToTry() const
{
    View view = whereToLook();
    for (const auto& [reason, cells] : unknown_.hops)
        if (const auto* house = std::get_if<HouseId>(&reason))
            view.highlights.houses.push_back(*house);
    view.text = recall(step, view.highlights) +
                say(tr("Whichever digit {cell} has, where else must that digit be?"), {{"cell", unknown_.origin}});
    return view;
}

} // namespace pasapas
