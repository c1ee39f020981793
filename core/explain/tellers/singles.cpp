#include "core/explain/tellers/singles.h"

namespace pasapas {

Explanation SinglesTeller::single() const
{
    switch (step.technique) {
    case Technique::FullHouse: return fullHouse();
    case Technique::CrossHatch: return crossHatch();
    case Technique::BasicFiller: return basicFiller();
    default: return deepFiller();
    }
}

Text SinglesTeller::alreadyGone(Highlights& marks) const
{
    const Text inGroup = showGroupMates(step.premises.front(), marks);
    return inGroup + recall(step, marks);
}

Explanation SinglesTeller::fullHouse() const
{
    const auto [cell, digit] = step.placements.front();
    const HouseId house = std::get<HousePremise>(step.premises.front()).house;
    Explanation told = opening();
    told.highlights.houses.push_back(house);
    told.text = say(tr("Only one cell {of house} is empty, and only {the digit} is missing from it, so "
                       "[placed|{cell} is {digit}]."),
                    {{"house", house}, {"cell", cell}, {"digit", digit}});
    return told;
}

Explanation SinglesTeller::crossHatch() const
{
    const auto [cell, digit] = step.placements.front();
    const auto premise = std::get<HousePremise>(step.premises.front());
    Explanation told = opening();
    const auto lines = showBlockers(premise, told.highlights);
    const QString pattern =
        lines.empty()
            ? tr("{house} has only one free cell for {the digit}, so [placed|{cell} is {digit}].")
            //: {lines} is one or more rows and columns.
            : tr("Cross out {lines}, where {the digit} already stands. That leaves it only one free cell {in house}, "
                 "so [placed|{cell} is {digit}].");
    told.text = alreadyGone(told.highlights) +
                say(pattern, {{"lines", lines}, {"house", premise.house}, {"cell", cell}, {"digit", digit}});
    return told;
}

Explanation SinglesTeller::basicFiller() const
{
    const auto [cell, digit] = step.placements.front();
    Explanation told = opening();
    constexpr int mostListed = 4;
    showCell(cell, told);
    const Text struck = alreadyGone(told.highlights);
    const std::initializer_list<Word> words{
        {"houses", rules.housesOf(cell)}, {"digits", position.unblocked(cell)}, {"cell", cell}, {"digit", digit}};
    const QString last = tr("Only one digit is left, so [placed|{cell} is {digit}].");
    // Where clues have done most of the work, the sets would only hide that.
    const bool byClues = rules.hasArithmetic() && position.unblocked(cell).size() > mostListed;
    if (byClues)
        told.picture = {};
    if (rules.housesOf(cell).size() == 1 || byClues) {
        told.text = struck + say(last, words);
    } else if (position.unblocked(cell).only()) {
        //: {houses} lists the cell's box, row and column.
        told.text = say(tr("Only {the digit} is missing from {houses} at once: it is alone in the intersection, so "
                           "[placed|{cell} is {digit}]."),
                        words);
    } else {
        //: {digits} lists two or more digits.
        const QString few = tr("The digits missing from {houses} at once are {digits}: that is the intersection.");
        const QString many =
            tr("The digit {of cell} must be in the intersection of the sets of digits missing from {houses}.");
        told.text = say(position.unblocked(cell).size() > mostListed ? many : few, words) + struck + say(last, words);
    }
    return told;
}

Explanation SinglesTeller::deepFiller() const
{
    const auto [cell, digit] = step.placements.front();
    const auto premise = std::get<HousePremise>(step.premises.front());
    Explanation told = opening();
    showBlockers(premise, told.highlights);
    told.picture = candidateRows(premise);
    const QString pattern =
        told.picture.circles.empty()
            ? tr("{house} needs {the digit}, and it fits in only one cell there, so [placed|{cell} is {digit}].")
            : tr("{house} needs {the digit}, and only {cell} has room for it: it is not in the union of the other "
                 "cells' sets, so [placed|{cell} is {digit}].");
    told.text =
        alreadyGone(told.highlights) + say(pattern, {{"house", premise.house}, {"cell", cell}, {"digit", digit}});
    return told;
}

} // namespace pasapas
