#include "core/explain/clues.h"

namespace pasapas {

HouseId Clues::houseAround(Cell cell) const
{
    return rules.housesOf(cell).front();
}

View Clues::whereToLook() const
{
    const Premise& premise = step.premises.front();
    const auto* held = std::get_if<HousePremise>(&premise);
    const HouseId house = held != nullptr ? held->house : houseAround(std::get<CellPremise>(premise).cell);
    QString pattern;
    switch (step.technique) {
    case Technique::FullHouse: pattern = tr("Look at {house}: it is nearly full."); break;
    case Technique::CrossHatch:
    case Technique::DeepFiller: pattern = tr("Look at {house}: one digit has only one place left in it."); break;
    case Technique::BasicFiller: pattern = tr("Look at {house}: one of its cells has only one digit left."); break;
    default: pattern = tr("Look at {house}: one of its candidates leads to a dead end.");
    }
    return {say(pattern, {{"house", house}}), {.houses = {house}}};
}

View Clues::whatToTry() const
{
    const auto [cell, digit] = step.placements.front();
    View view;
    if (const auto* held = std::get_if<HousePremise>(&step.premises.front())) {
        view.highlights.houses = {held->house};
        QString pattern = tr("Which digit is missing from {house}?");
        if (step.technique != Technique::FullHouse) {
            view.highlights.rings = {{position.grid().cellsWith(digit), Role::Strong}};
            pattern = step.technique == Technique::CrossHatch
                          ? tr("Mark {the digit} and cross out the [row|rows] and [column|columns] where it already "
                               "stands. Which cell {of house} is still free?")
                          : tr("Try {the digit} in each empty cell {of house}. Where is it not blocked?");
        }
        view.text = say(pattern, {{"house", held->house}, {"digit", digit}});
    } else {
        view.highlights.houses = rules.housesOf(cell);
        view.highlights.frames = {{{cell}, Role::Strong}};
        view.text = say(step.technique == Technique::Guess
                            ? tr("Suppose that {cell} is {digit}, and fill in what follows. What goes wrong?")
                            : tr("Go through the digits for {cell}. Which one is missing from {houses} at once?"),
                        {{"cell", cell}, {"digit", digit}, {"houses", rules.housesOf(cell)}});
    }
    if (step.technique != Technique::Guess)
        view.text += recallStruck(step.premises.front(), view.highlights);
    return view;
}

} // namespace pasapas
