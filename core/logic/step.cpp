#include "core/logic/step.h"

namespace pasapas {

bool isMet(const Position& position, const Premise& premise)
{
    if (const auto* held = std::get_if<HousePremise>(&premise))
        return !position.missing(position.rules().house(held->house)).contains(held->digit);
    return !position.emptyCells().contains(std::get<CellPremise>(premise).cell);
}

std::vector<Candidate> optionsOf(const Position& position, const Premise& premise)
{
    std::vector<Candidate> options;
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        for (const Cell cell : position.places(position.rules().house(held->house), held->digit))
            options.push_back({cell, held->digit});
    } else {
        const Cell cell = std::get<CellPremise>(premise).cell;
        for (const Digit digit : position.candidates(cell))
            options.push_back({cell, digit});
    }
    return options;
}

void apply(const Step& step, Position& position)
{
    for (const Candidate placed : step.placements)
        position.place(placed);
    for (const Candidate removed : step.removals)
        position.remove(removed);
}

} // namespace pasapas
