#include "core/logic/event.h"

namespace pasapas {

EventKind kindOf(const Event& event)
{
    return std::holds_alternative<Step>(event)      ? EventKind::Step
           : std::holds_alternative<Guess>(event)   ? EventKind::Guess
           : std::holds_alternative<DeadEnd>(event) ? EventKind::DeadEnd
                                                    : EventKind::Backtrack;
}

std::string_view keyOf(const Event& event)
{
    switch (kindOf(event)) {
    case EventKind::Guess: return "guess";
    case EventKind::DeadEnd: return "dead-end";
    case EventKind::Backtrack: return "backtrack";
    case EventKind::Step: break;
    }
    return recordKeyOf(std::get<Step>(event).technique);
}

std::optional<Technique> techniqueOf(const Event& event)
{
    const auto* step = std::get_if<Step>(&event);
    return step != nullptr ? std::optional(step->technique) : std::nullopt;
}

std::vector<Premise> premisesOf(const Event& event)
{
    if (const auto* guess = std::get_if<Guess>(&event))
        return {CellPremise{guess->tried.cell}};
    if (const auto* deadEnd = std::get_if<DeadEnd>(&event))
        return {deadEnd->unmet};
    const auto* step = std::get_if<Step>(&event);
    return step != nullptr ? step->premises : std::vector<Premise>();
}

std::span<const Candidate> placementsOf(const Event& event)
{
    if (const auto* guess = std::get_if<Guess>(&event))
        return {&guess->tried, 1};
    const auto* step = std::get_if<Step>(&event);
    return step != nullptr ? step->placements : std::span<const Candidate>();
}

std::span<const Candidate> removalsOf(const Event& event)
{
    if (const auto* backtrack = std::get_if<Backtrack>(&event))
        return {&backtrack->tried, 1};
    const auto* step = std::get_if<Step>(&event);
    return step != nullptr ? step->removals : std::span<const Candidate>();
}

} // namespace pasapas
