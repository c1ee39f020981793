#include "core/explain/tellers/patterns.h"

namespace pasapas {

CellSet PatternTeller::premisePlaces() const
{
    CellSet cells;
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            cells.insert(option.cell);
    return cells;
}

std::vector<SetRow> PatternTeller::rowsOf(const CellSet& cells, DigitSet picked) const
{
    std::vector<SetRow> rows;
    const CellSet pattern = premisePlaces();
    for (const Cell cell : cells) {
        SetRow row{.label = composer.phrase(QStringLiteral("{cell}"),
                                            {{"cell", cell, pattern.contains(cell) ? Role::True : Role::Strong}}),
                   .digits = position.candidates(cell),
                   .picked = pattern.contains(cell) ? picked : DigitSet()};
        for (const Candidate removed : step.removals)
            if (removed.cell == cell)
                row.struck.insert(removed.digit);
        rows.push_back(std::move(row));
    }
    return rows;
}

Explanation PatternTeller::lockedDigit() const
{
    const auto premise = std::get<HousePremise>(step.premises.front());
    const HouseId other = std::get<Cover>(step.evidence).houses.front();
    Explanation told = patternOpening();
    showBlockers(premise, told.highlights);
    told.highlights.houses.push_back(other);
    mark(told.highlights, premisePlaces(), {premise.digit}, Role::True);
    told.text =
        recallStruck(premise, told.highlights) +
        say(tr("{in house}, {the digit} can only go in {or cells}. Those cells are {in other} too, so whichever "
               "it is, {other} gets its {digit} there."),
            {{"house", premise.house},
             {"other", other},
             {"digit", premise.digit},
             {"cells", premisePlaces(), Role::True}}) +
        ruledOut();
    return told;
}

Explanation PatternTeller::nakedSubset() const
{
    const HouseId house = std::get<Cover>(step.evidence).houses.front();
    const CellSet cells = premiseCells();
    const DigitSet digits = position.candidates(cells);
    Explanation told = patternOpening();
    told.highlights.houses = {house};
    told.highlights.frames = {{cells, Role::True}};
    mark(told.highlights, cells, digits, Role::True);
    CellSet shown = cells;
    for (const Candidate removed : step.removals)
        shown.insert(removed.cell);
    told.picture = rowsOf(shown, digits);
    told.text = say(tr("{cells} can only hold {the digits}: just as many digits as cells. In whatever order, they use "
                       "those digits up {in house}."),
                    {{"cells", cells, Role::True}, {"digits", digits, Role::True}, {"house", house}}) +
                ruledOut();
    return told;
}

Explanation PatternTeller::hiddenSubset() const
{
    const HouseId house = premiseHouses().front();
    const CellSet cells = premisePlaces();
    Explanation told = patternOpening();
    told.highlights.houses = {house};
    told.highlights.frames = {{cells, Role::True}};
    mark(told.highlights, cells, premiseDigits(), Role::True);
    told.picture = rowsOf(rules.house(house).cells & position.emptyCells(), premiseDigits());
    told.text = say(tr("{in house}, {the digits} fit only in {cells}: just as many cells as digits. In whatever order, "
                       "they fill those cells, and leave no room there for anything else."),
                    {{"cells", cells, Role::True}, {"digits", premiseDigits(), Role::True}, {"house", house}}) +
                ruledOut();
    return told;
}

Explanation PatternTeller::fish() const
{
    const auto& cover = std::get<Cover>(step.evidence);
    const Digit digit = premiseDigits().first();
    Explanation told = patternOpening();
    told.highlights.houses = premiseHouses();
    told.highlights.lines = cover.houses;
    mark(told.highlights, premisePlaces(), {digit}, Role::True);
    mark(told.highlights, cover.fins, {digit}, Role::Third);
    const std::initializer_list<Word> words{
        {"base", premiseHouses()}, {"cover", cover.houses}, {"digit", digit}, {"fins", cover.fins, Role::Third}};
    if (cover.fins.empty()) {
        //: {base} lists some rows and {cover} as many columns, or the other way round.
        told.text =
            say(tr("{base} each need their own {digit}, and all their places for it are {in cover}. So, between "
                   "them, they use up {the digit} {of cover}."),
                words) +
            ruledOut();
    } else {
        told.text = say(tr("{base} each need their own {digit}, and apart from {fins}, all their places for it are {in "
                           "cover}. So either {the digit} is in {or fins}, or they use it up {in cover}."),
                        words) +
                    say(tr("Either way, we can rule out {removals}."), {{"removals", removals()}});
    }
    return told;
}

Explanation PatternTeller::colouring() const
{
    const auto& colours = std::get<Colours>(step.evidence);
    const Digit digit = premiseDigits().first();
    const auto& cells = colours.cells;
    Explanation told = patternOpening();
    for (std::size_t colour = 0; colour < cells.size(); ++colour)
        mark(told.highlights, cells[colour], {digit}, partRole(colour));
    for (const Premise& premise : step.premises) {
        const std::vector<Candidate> ends = optionsOf(position, premise);
        told.highlights.arrows.push_back({ends.front(), ends.back(), true});
    }
    // Two cells, one of each colour, that see each other.
    const auto meeting = [&](int one, int other) {
        for (const Cell cell : cells[one])
            if (const CellSet seen = cells[other] & rules.peers(cell); !seen.empty()) {
                told.highlights.arrows.push_back({{cell, digit}, {seen.first(), digit}, false});
                return CellSet{cell, seen.first()};
            }
        return CellSet();
    };
    const auto sides = [&](int first) -> Text {
        return say(tr("So there are just two ways to place {the digit} there: in {one}, or else in {other}."),
                   {{"digit", digit},
                    {"one", cells[first], partRole(first)},
                    {"other", cells[first + 1], partRole(first + 1)}});
    };
    told.text = say(tr("{the digit} has just two places {in houses}: where it is not in one, it is in the other."),
                    {{"digit", digit}, {"houses", premiseHouses()}}) +
                sides(0);
    if (!cells[2].empty())
        told.text += say(tr("Likewise, it goes in {one}, or else in {other}."),
                         {{"one", cells[2], Role::Third}, {"other", cells[3], Role::Fourth}});
    switch (colours.way) {
    case Colours::Way::Trap: break;
    case Colours::Way::Wrap:
        told.conclusion = say(tr("But {pair} cannot both hold it, so it is not in the [first|first set]."),
                              {{"pair", meeting(0, 0)}});
        break;
    case Colours::Way::Bridge:
        told.conclusion =
            say(tr("{pair} cannot both hold it, so it is in the [second|second set] or in the [fourth|fourth]."),
                {{"pair", meeting(0, 2)}});
        break;
    case Colours::Way::Squeezed:
        told.conclusion = say(tr("{pair} cannot both hold it, and neither can {others}. So the [first|first set] would "
                                 "leave room for neither the [third|third] nor the [fourth|fourth]."),
                              {{"pair", meeting(0, 2)}, {"others", meeting(0, 3)}});
        break;
    }
    const bool twoWays = colours.way == Colours::Way::Trap || colours.way == Colours::Way::Bridge;
    told.conclusion +=
        twoWays ? say(tr("Either way, we can rule out {removals}."), {{"removals", removals()}}) : ruledOut();
    return told;
}

Explanation PatternTeller::sueDeCoq() const
{
    const auto& crossing = std::get<Crossing>(step.evidence);
    const CellSet cells = premiseCells();
    Explanation told = patternOpening();
    told.highlights.frames = {{cells, Role::Strong}};
    told.text = say(tr("Count the digits that can fill {cells}."), {{"cells", cells}});
    for (std::size_t side = 0; side < crossing.houses.size(); ++side) {
        const House& house = rules.house(crossing.houses[side]);
        const Role role = side == 0 ? Role::Third : Role::First;
        told.highlights.houses.push_back(house.id);
        mark(told.highlights, cells & house.cells, crossing.digits[side], role);
        told.text += say(tr("{in house}, they can take {the digits} once each."),
                         {{"house", house.id}, {"digits", crossing.digits[side], role}});
    }
    told.text += say(tr("They have no other candidates, and that makes only %1 digits for %1 cells, so every one is "
                        "needed there.")
                         .arg(cells.size())) +
                 ruledOut();
    return told;
}

} // namespace pasapas
