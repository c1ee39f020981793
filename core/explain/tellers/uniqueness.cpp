#include "core/explain/tellers/uniqueness.h"

namespace pasapas {

Explanation UniquenessTeller::rectangle() const
{
    const auto& rectangle = std::get<Rectangle>(step.evidence);
    Explanation told = patternOpening();
    for (const Cell corner : rectangle.corners)
        told.highlights.frames.push_back({{corner}, Role::Strong});
    mark(told.highlights, rectangle.corners, rectangle.digits, Role::First);
    told.text =
        say(tr("If {corners} ended up with only {the digits}, those two could change places and the puzzle would "
               "have two solutions, as none of the four is a given. This puzzle has just one, so that cannot happen."),
            {{"corners", rectangle.corners}, {"digits", rectangle.digits, Role::First}});
    told.conclusion = wayOut(rectangle, told.highlights) + ruledOut();
    return told;
}

Text UniquenessTeller::wayOut(const Rectangle& rectangle, Highlights& marks) const
{
    const DigitSet extras = position.candidates(rectangle.corners) - rectangle.digits;
    CellSet roof;
    for (const Digit extra : extras)
        roof |= position.places(extra) & rectangle.corners;
    const CellSet helpers = premiseCells() - rectangle.corners;

    if (rectangle.way == Rectangle::Way::HeldDigit) {
        marks.houses = premiseHouses();
        return say(tr("{in houses}, {the held} fits only in those corners. So if {target} were {digit}, the other "
                      "three would be forced to complete that very pattern."),
                   {{"houses", premiseHouses()},
                    {"held", premiseDigits().first(), Role::First},
                    {"target", step.removals.front().cell, Role::Removed},
                    {"digit", step.removals.front().digit, Role::Removed}}) +
               (step.removals.size() > 1
                    ? say(tr("The same goes for {target}."), {{"target", step.removals.back().cell, Role::Removed}})
                    : Text());
    }
    mark(marks, roof | helpers, extras | position.candidates(helpers), Role::True);
    const std::initializer_list<Word> words{{"roof", roof}, {"extras", extras, Role::True}};
    if (rectangle.way == Rectangle::Way::OneCorner)
        return say(tr("Only {roof} has another choice, so it must be {or extras}."), words);
    if (rectangle.way == Rectangle::Way::OneDigit)
        return say(tr("The only other candidate in them is {the extras}, so it must go in {or roof}."), words);
    const House* house = rules.houseHolding(roof | helpers | CellSet{step.removals.front().cell});
    marks.houses = {house->id};
    return say(
        tr("So {or roof} must be {or extras}. Together with {helpers}, that cell uses up {the digits} {in house}."),
        {{"roof", roof},
         {"extras", extras, Role::True},
         {"helpers", helpers},
         {"digits", extras | position.candidates(helpers), Role::True},
         {"house", house->id}});
}

Explanation UniquenessTeller::bugPlusOne() const
{
    const auto [cell, digit] = step.placements.front();
    Explanation told = patternOpening();
    told.text =
        say(tr("Every empty cell has two candidates except {cell}. Without its {digit}, every missing digit would "
               "have exactly two places in each house. Any solution would then have a twin, made "
               "of all the other candidates. This puzzle has just one solution, so [placed|{cell} is {digit}]."),
            {{"cell", cell}, {"digit", digit}});
    return told;
}

} // namespace pasapas
