#include "core/logic/techniques/singles.h"

#include <algorithm>

namespace pasapas {
namespace {

Step onlyPlace(const House& house, Digit digit, Cell cell)
{
    return {.premises = {HousePremise{house.id, digit}}, .placements = {{cell, digit}}};
}

void crossHatch(const Position& position, Digit digit, StepSink& found)
{
    for (const House& house : position.rules().houses())
        if (house.kind == HouseKind::Box && !found.satisfied())
            if (const auto cell = position.places(house, digit).only())
                found.add(onlyPlace(house, digit, *cell));
}

} // namespace

void findFullHouses(const Position& position, StepSink& found)
{
    for (const House& house : position.rules().houses())
        if (const auto digit = position.missing(house).only())
            if (const auto cell = position.places(house, *digit).only())
                found.add(onlyPlace(house, *digit, *cell));
}

void findCrossHatches(const Position& position, StepSink& found)
{
    for (const Digit digit : position.rules().digits())
        crossHatch(position, digit, found);
}

void findNakedSingles(const Position& position, StepSink& found)
{
    for (const Cell cell : position.emptyCells())
        if (const auto digit = position.candidates(cell).only(); digit && !found.satisfied())
            found.add({.premises = {CellPremise{cell}}, .placements = {{cell, *digit}}});
}

void findHiddenSingles(const Position& position, StepSink& found)
{
    for (const House& house : position.rules().houses())
        for (const Digit digit : position.missing(house))
            if (const auto cell = position.places(house, digit).only(); cell && !found.satisfied())
                found.add(onlyPlace(house, digit, *cell));
}

Step singleFrom(const Position& position, const Premise& premise, Candidate option)
{
    Technique technique = Technique::BasicFiller;
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        const House& house = position.rules().house(held->house);
        technique = position.missing(house).only() ? Technique::FullHouse
                    : house.kind == HouseKind::Box ? Technique::CrossHatch
                                                   : Technique::DeepFiller;
    }
    return {technique, {premise}, {option}};
}

std::optional<Step> singleFrom(const Position& position, const Premise& premise, Candidate option,
                               std::span<const Technique> among)
{
    Step single = singleFrom(position, premise, option);
    const auto fits = [&] { return std::ranges::count(among, single.technique) > 0; };
    if (const auto* held = std::get_if<HousePremise>(&premise)) {
        if (!fits() && position.rules().house(held->house).kind == HouseKind::Box)
            single.technique = Technique::CrossHatch;
        if (!fits())
            single.technique = Technique::DeepFiller;
    }
    return fits() ? std::optional(std::move(single)) : std::nullopt;
}

std::optional<Step> crossHatchFrom(const Position& position, Digit current)
{
    StepSink found(position, Technique::CrossHatch, StepSink::Wants::First);
    const int count = position.rules().digits().size();
    for (int offset = 0; offset < count && !found.satisfied(); ++offset)
        crossHatch(position, Digit((current.index() + offset) % count + 1), found);
    auto steps = found.take();
    return steps.empty() ? std::nullopt : std::optional(std::move(steps.front()));
}

} // namespace pasapas
