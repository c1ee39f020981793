#include "core/logic/verifier.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Whether candidates that do not clash can satisfy all of the step's premises.
bool satisfiable(const Position& position, const Step& step)
{
    std::optional<std::vector<Candidate>> tightest;
    for (const Premise& premise : step.premises)
        if (!isMet(position, premise))
            if (auto options = optionsOf(position, premise); !tightest || options.size() < tightest->size())
                tightest = std::move(options);
    if (!tightest)
        return true;
    return std::ranges::any_of(*tightest, [&](Candidate option) {
        Position next = position;
        next.place(option);
        return satisfiable(next, step);
    });
}

bool citesOnlyOpenPremises(const Position& position, const Step& step)
{
    return !step.premises.empty() &&
           std::ranges::none_of(step.premises, [&](const Premise& premise) { return isMet(position, premise); });
}

} // namespace

bool proves(const Position& position, const Step& step)
{
    if (!citesOnlyOpenPremises(position, step) || (step.placements.empty() && step.removals.empty()))
        return false;
    const auto cannotBeDenied = [&](Candidate candidate, void (Position::*deny)(Candidate)) {
        if (!position.allows(candidate))
            return false;
        Position denial = position;
        (denial.*deny)(candidate);
        return !satisfiable(denial, step);
    };
    return std::ranges::all_of(step.placements, [&](Candidate c) { return cannotBeDenied(c, &Position::remove); }) &&
           std::ranges::all_of(step.removals, [&](Candidate c) { return cannotBeDenied(c, &Position::place); });
}

bool follows(const Trail& trail, const Step& step)
{
    const Position& position = trail.position();
    switch (step.technique) {
    case Technique::Guess:
        return step.placements.size() == 1 && step.removals.empty() && position.allows(step.placements.front()) &&
               step.premises == std::vector<Premise>{CellPremise{step.placements.front().cell}};
    case Technique::DeadEnd:
        return step.premises.size() == 1 && citesOnlyOpenPremises(position, step) && step.placements.empty() &&
               step.removals.empty() && optionsOf(position, step.premises.front()).empty();
    case Technique::Backtrack:
        return trail.depth() > 0 && step.placements.empty() &&
               step.removals == std::vector{trail.guesses().back().tried};
    default: return proves(position, step);
    }
}

std::optional<std::size_t> firstUnproved(const Position& start, std::span<const Step> steps)
{
    Trail trail(start);
    bool stuck = false;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        if (stuck != (step.technique == Technique::Backtrack) || !follows(trail, step))
            return index;
        trail.follow(step);
        stuck = step.technique == Technique::DeadEnd;
    }
    return std::nullopt;
}

} // namespace pasapas
