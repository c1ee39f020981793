#include "core/explain/tellers/patterns.h"

namespace pasapas {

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
    told.text = recall(step, told.highlights) +
                say(tr("{in house}, {the digit} can only go in {or cells}. Those cells are {in other} too, so {other} "
                       "gets its {digit} there."),
                    {{"house", premise.house},
                     {"other", other},
                     {"digit", premise.digit},
                     {"cells", premisePlaces(), Role::True}}) +
                therefore();
    return told;
}

Explanation PatternTeller::nakedSubset() const
{
    const CellSet cells = premiseCells();
    const std::vector<HouseId> houses = housesStruck(cells);
    const DigitSet digits = position.candidates(cells);
    Explanation told = patternOpening();
    told.highlights.houses = houses;
    told.highlights.frames = {{cells, Role::True}};
    mark(told.highlights, cells, digits, Role::True);
    CellSet shown = cells;
    for (const Candidate removed : step.removals)
        shown.insert(removed.cell);
    told.picture = rowsOf(shown, digits);
    told.text =
        recall(step, told.highlights) +
        say(tr("{cells} can only be {or digits}. With as many cells as digits, they use those digits up {in house}."),
            {{"cells", cells, Role::True}, {"digits", digits, Role::True}, {"house", houses}}) +
        therefore();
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
    told.text = recall(step, told.highlights) +
                say(tr("{in house}, {the digits} fit only in {cells}. With as many digits as cells, they leave no room "
                       "there for any other."),
                    {{"cells", cells, Role::True}, {"digits", premiseDigits(), Role::True}, {"house", house}}) +
                therefore();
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
    const CellSet targets = targetsOf(digit);
    std::vector<HouseId> hit = cover.houses;
    std::erase_if(hit, [&](HouseId house) { return !rules.house(house).cells.intersects(targets); });
    const std::initializer_list<Word> words{
        {"base", premiseHouses()}, {"cover", cover.houses},           {"hit", hit},
        {"digit", digit},          {"fins", cover.fins, Role::Third}, {"common", inCommon(targets, cover.fins)}};
    const Text struck = recall(step, told.highlights);
    if (step.technique == Technique::ComplexFish) {
        for (const HouseId house : cover.houses)
            if (!rules.house(house).isLine()) {
                std::erase(told.highlights.lines, house);
                told.highlights.frames.push_back({rules.house(house).cells, Role::Second});
            }
        //: {base} lists some houses, and {cover} as many others.
        const Text whole = say(tr("{base} need {the digit} once each, and share no place for it. Their places all lie "
                                  "in as many houses, {cover}, so that uses it up {in hit}."),
                               words);
        told.text =
            cover.fins.empty()
                ? struck + whole + therefore()
                : headline() + struck +
                      say(tr("If {the digit} is in {or fins}, that uses it up {common}. Suppose that it is not."),
                          words) +
                      whole;
        return told;
    }
    constexpr int corners = 4;
    if (const std::vector<Cell> at = premisePlaces().toList();
        cover.fins.empty() && step.premises.size() == 2 && at.size() == corners) {
        told.text = struck +
                    say(tr("{base} have room for {the digit} only {in cover}. So it is in {one}, or else in {other}. "
                           "Either way, that uses it up {in hit}."),
                        {{"base", premiseHouses()},
                         {"cover", cover.houses},
                         {"hit", hit},
                         {"digit", digit},
                         {"one", CellSet{at[0], at[3]}, Role::True},
                         {"other", CellSet{at[1], at[2]}, Role::True}}) +
                    therefore();
        return told;
    }
    if (cover.fins.empty()) {
        //: {base} lists some rows and {cover} as many columns, or the other way round.
        told.text = struck +
                    say(tr("{base} each need {the digit}, and have room for it only {in cover}. They must take one "
                           "line each, which uses it up {in hit}."),
                        words) +
                    therefore();
        return told;
    }
    told.text = headline() + struck +
                //: {common} reads "in box 6".
                say(tr("If {the digit} is in {or fins}, that uses it up {common}. If not, {base} have room for it only "
                       "{in cover}, and must take one line each. That uses it up {in hit}."),
                    words);
    return told;
}

Text PatternTeller::clashOf(const CellSet& one, const CellSet& other, Highlights& marks) const
{
    const Digit digit = premiseDigits().first();
    for (const Cell cell : one)
        if (const CellSet seen = other & rules.peers(cell); !seen.empty()) {
            marks.arrows.push_back({{cell, digit}, {seen.first(), digit}, false});
            //: {common} reads "in row A".
            return say(tr("{pair} cannot both be {digit}, as both are {common}."),
                       {{"pair", CellSet{cell, seen.first()}},
                        {"digit", digit},
                        {"common", inCommon({cell}, {seen.first()})}});
        }
    return {};
}

Text PatternTeller::seenByColours(const CellSet& one, const CellSet& other) const
{
    const Digit digit = premiseDigits().first();
    Text text;
    for (CellSet left = targetsOf(digit); !left.empty();) {
        const CellSet& seen = rules.peers(left.first());
        const CellSet holders{(one & seen).first(), (other & seen).first()};
        const CellSet alike = left & rules.commonPeers(holders);
        text += seenBy(holders, {digit}, alike);
        left -= alike;
    }
    return text;
}

Explanation PatternTeller::colouring() const
{
    const auto& [cells, way] = std::get<Colours>(step.evidence);
    const Digit digit = premiseDigits().first();
    Explanation told = patternOpening();
    Highlights& marks = told.highlights;
    for (std::size_t colour = 0; colour < cells.size(); ++colour)
        mark(marks, cells[colour], {digit}, partRole(colour));
    for (const Premise& premise : step.premises) {
        const std::vector<Candidate> ends = optionsOf(position, premise);
        marks.arrows.push_back({ends.front(), ends.back(), true});
    }

    told.text = headline() + recall(step, marks) +
                say(tr("Each of these houses has just two places for {the digit}: {houses}. So it goes either in "
                       "{one}, or else in {other}."),
                    {{"digit", digit},
                     {"houses", premiseHouses()},
                     {"one", cells[0], Role::First},
                     {"other", cells[1], Role::Second}});
    if (!cells[2].empty())
        told.text += say(tr("Likewise, it goes in {one}, or else in {other}."),
                         {{"one", cells[2], Role::Third}, {"other", cells[3], Role::Fourth}});
    switch (way) {
    case Colours::Way::Trap: told.conclusion = seenByColours(cells[0], cells[1]); break;
    case Colours::Way::Wrap:
        told.conclusion = clashOf(cells[0], cells[0], marks) + say(tr("So it is not in the [first|first set]."));
        break;
    case Colours::Way::Bridge:
        told.conclusion = clashOf(cells[0], cells[2], marks) +
                          say(tr("So it is in the [second|second set] or in the [fourth|fourth].")) +
                          seenByColours(cells[1], cells[3]);
        break;
    case Colours::Way::Squeezed:
        told.conclusion = clashOf(cells[0], cells[2], marks);
        told.conclusion +=
            clashOf(cells[0], cells[3], marks) +
            say(tr("The [first|first set] would leave room for neither the [third|third] nor the [fourth|fourth].")) +
            therefore();
        break;
    }
    return told;
}

Explanation PatternTeller::sueDeCoq() const
{
    const auto& crossing = std::get<Crossing>(step.evidence);
    const CellSet cells = premiseCells();
    Explanation told = patternOpening();
    told.highlights.frames = {{cells, Role::Strong}};
    told.text = recall(step, told.highlights) + say(tr("Count the digits that can fill {cells}."), {{"cells", cells}});
    for (std::size_t side = 0; side < crossing.houses.size(); ++side) {
        const House& house = rules.house(crossing.houses[side]);
        const Role role = side == 0 ? Role::Third : Role::First;
        told.highlights.houses.push_back(house.id);
        mark(told.highlights, cells & house.cells, crossing.digits[side], role);
        told.text += say(tr("{in house}, they can take {the digits} once each."),
                         {{"house", house.id}, {"digits", crossing.digits[side], role}});
    }
    told.conclusion = say(tr("They have no other candidates. That makes only {count} digits for {count} cells, so each "
                             "digit is used up in its house."),
                          {{"count", cells.size(), Role::Plain}}) +
                      therefore();
    return told;
}

} // namespace pasapas
