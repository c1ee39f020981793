#include "core/explain/tellers/uniqueness.h"

#include "core/logic/proof.h"

#include <algorithm>

namespace pasapas {

Explanation UniquenessTeller::rectangle() const
{
    const auto& rectangle = std::get<Rectangle>(step.evidence);
    Explanation told = patternOpening();
    for (const Cell corner : rectangle.corners)
        told.highlights.frames.push_back({{corner}, Role::Strong});
    mark(told.highlights, rectangle.corners, rectangle.digits, Role::First);
    told.text = headline() + recall(step, told.highlights) +
                say(tr("{corners} must not end up with only {the digits}. None is a given, so the two digits could "
                       "change places, and the puzzle would have two solutions."),
                    {{"corners", rectangle.corners}, {"digits", rectangle.digits, Role::First}});
    if (rectangle.way == Rectangle::Way::HeldDigit)
        byForcing(rectangle, told);
    else
        told.conclusion = byExtras(rectangle, told.highlights);
    return told;
}

void UniquenessTeller::byForcing(const Rectangle& rectangle, Explanation& told) const
{
    const Candidate supposed = step.removals.front();
    const std::initializer_list<Word> words{{"cell", supposed.cell}, {"digit", supposed.digit}};
    told.text += say(tr("Suppose that [guess|{cell} is {digit}]."), words);
    told.conclusion = say(tr("That is the very pattern, so [removed|{cell} is not {digit}]."), words);
    Highlights sofar = told.highlights;
    sofar.digits.push_back({supposed, Role::Guess});
    told.highlights.houses = premiseHouses();
    for (Position now = supposing(position, supposed); rectangle.corners.intersects(now.emptyCells());) {
        const auto next = std::ranges::find_if(step.premises, [&now](const Premise& premise) {
            return !isMet(now, premise) && optionsOf(now, premise).size() <= 1;
        });
        if (next == step.premises.end())
            break;
        const std::vector<Candidate> left = optionsOf(now, *next);
        if (left.empty()) {
            told.links.push_back({leavesNothing(*next), sofar});
            told.conclusion = therefore();
            break;
        }
        const Highlights::Number number{left.front(), static_cast<int>(told.links.size()) + 1};
        sofar.add({.digits = {{left.front(), Role::Guess}}, .numbers = {number}});
        told.highlights.numbers.push_back(number);
        told.links.push_back({leaves(*next, {{left.front().cell}, left.front().digit}), sofar});
        if (const auto* held = std::get_if<HousePremise>(&*next))
            told.links.back().highlights.houses = {held->house};
        now.place(left.front());
    }
    if (step.removals.size() > 1)
        told.conclusion +=
            say(tr("The same goes for {target}."), {{"target", step.removals.back().cell, Role::Removed}});
}

Text UniquenessTeller::byExtras(const Rectangle& rectangle, Highlights& marks) const
{
    const DigitSet extras = position.candidates(rectangle.corners) - rectangle.digits;
    CellSet roof;
    for (const Digit extra : extras)
        roof |= position.places(extra) & rectangle.corners;
    const CellSet helpers = premiseCells() - rectangle.corners;
    mark(marks, roof | helpers, extras | position.candidates(helpers), Role::True);
    const std::initializer_list<Word> words{{"roof", roof}, {"extras", extras, Role::True}};
    if (rectangle.way == Rectangle::Way::OneCorner)
        return say(tr("Only {roof} has another choice, so it must be {or extras}."), words);
    if (rectangle.way == Rectangle::Way::OneDigit)
        return say(tr("Their only other candidate is {the extras}."), words) +
               inOneOf({roof, extras.first()}, targetsOf(extras.first()));

    marks.houses = housesStruck(roof | helpers);
    return say(tr("So {or roof} must be {or extras}. Together with {helpers}, that makes as many cells as digits, and "
                  "they use up {the digits} {in house}."),
               {{"roof", roof},
                {"extras", extras, Role::True},
                {"helpers", helpers},
                {"digits", extras | position.candidates(helpers), Role::True},
                {"house", marks.houses}});
}

Explanation UniquenessTeller::bugPlusOne() const
{
    const auto [cell, digit] = step.placements.front();
    Explanation told = patternOpening();
    told.text = headline() + recall(step, told.highlights);
    // The digit placed would hide the very candidates that are counted.
    Highlights counted{
        .frames = {{{cell}, Role::Strong}}, .candidates = told.highlights.candidates, .gone = told.highlights.gone};
    const std::initializer_list<Word> words{
        {"cell", cell}, {"digit", digit}, {"digits", position.candidates(cell)}, {"houses", rules.housesOf(cell)}};
    mark(counted, {cell}, rules.digits(), Role::Third);
    told.links.push_back(
        {say(tr("Every empty cell has two candidates, but {cell} has three: {digits}."), words), counted});
    counted.houses = rules.housesOf(cell);
    mark(counted, rules.peers(cell) | CellSet{cell}, {digit}, Role::True);
    told.links.push_back(
        {say(tr("Every missing digit has two places in each house, but {the digit} has three {in houses}."), words),
         counted});
    mark(told.highlights, rules.peers(cell), {digit}, Role::True);
    told.picture = candidateRows({rules.housesOf(cell).front(), digit});
    told.conclusion = say(tr("Without {the digit} in {cell}, everything would come in pairs, and any solution would "
                             "have a twin made of the other candidates. This puzzle has just one."),
                          words) +
                      therefore();
    told.lineByLine = true;
    return told;
}

} // namespace pasapas
