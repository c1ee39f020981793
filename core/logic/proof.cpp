#include "core/logic/proof.h"

#include <algorithm>

namespace pasapas {

namespace {

// The most that the records of the command line allow.
constexpr std::size_t longestChain = 80;
constexpr std::size_t longestNet = 160;

/// Cites the premises of a proof. False unless it is all steps of the basic techniques.
bool citeInside(Step& net, const Proof& inside)
{
    for (const Line& line : inside) {
        const auto* step = std::get_if<Step>(&line.argument);
        if (step == nullptr || std::ranges::count(basicTechniques(), step->technique) == 0)
            return false;
        for (const Premise& premise : step->premises)
            cite(net, premise);
        if (line.needs.size() > 1 || step->placements.empty())
            net.technique = Technique::ForcingNet;
    }
    return true;
}

void addEvents(const Proof& proof, Suppositions form, std::vector<Event>& events)
{
    for (const Line& line : proof) {
        const auto* supposition = std::get_if<Supposition>(&line.argument);
        if (auto step = supposition != nullptr && form == Suppositions::Unfolded ? std::nullopt : folded(line)) {
            events.emplace_back(std::move(*step));
        } else if (supposition != nullptr) {
            events.emplace_back(Guess{supposition->supposed});
            addEvents(supposition->inside, Suppositions::Folded, events);
            events.emplace_back(DeadEnd{supposition->deadEnd});
            events.emplace_back(Backtrack{supposition->supposed});
        }
    }
}

} // namespace

bool operator==(const Net& a, const Net& b)
{
    return *a.line == *b.line;
}

bool operator==(const Supposition&, const Supposition&) = default;
bool operator==(const Cases::Case&, const Cases::Case&) = default;

std::span<const Candidate> placementsOf(const Line& line)
{
    if (const auto* step = std::get_if<Step>(&line.argument))
        return step->placements;
    const auto* split = std::get_if<Cases>(&line.argument);
    return split != nullptr ? split->placements : std::span<const Candidate>();
}

std::span<const Candidate> removalsOf(const Line& line)
{
    if (const auto* step = std::get_if<Step>(&line.argument))
        return step->removals;
    if (const auto* split = std::get_if<Cases>(&line.argument))
        return split->removals;
    return {&std::get<Supposition>(line.argument).supposed, 1};
}

void apply(const Line& line, Position& position)
{
    for (const Candidate placed : placementsOf(line))
        position.place(placed);
    for (const Candidate removed : removalsOf(line))
        position.remove(removed);
}

void applyAll(const Proof& proof, Position& position)
{
    for (const Line& line : proof)
        apply(line, position);
}

Position supposing(Position position, Candidate candidate)
{
    position.setUniqueGivens(std::nullopt);
    position.place(candidate);
    return position;
}

Line lineOf(Step step)
{
    const auto* net = std::get_if<Net>(&step.evidence);
    return net != nullptr ? *net->line : Line{std::move(step)};
}

std::optional<Step> folded(Line line)
{
    if (auto* step = std::get_if<Step>(&line.argument))
        return std::move(*step);
    Step net{.technique = Technique::ForcingChain};
    if (const auto* supposition = std::get_if<Supposition>(&line.argument)) {
        if (!citeInside(net, supposition->inside))
            return std::nullopt;
        cite(net, supposition->deadEnd);
        if (net.premises.size() > longestNet)
            return std::nullopt;
    } else {
        const auto& split = std::get<Cases>(line.argument);
        cite(net, split.premise);
        for (const Cases::Case& one : split.cases)
            citeInside(net, one.inside);
    }
    if (net.premises.size() > longestChain)
        net.technique = Technique::ForcingNet;
    net.placements.assign(placementsOf(line).begin(), placementsOf(line).end());
    net.removals.assign(removalsOf(line).begin(), removalsOf(line).end());
    net.evidence = Net{std::make_shared<const Line>(Line{std::move(line.argument)})};
    return net;
}

std::vector<Event> eventsOf(const Proof& proof, Suppositions form)
{
    std::vector<Event> events;
    addEvents(proof, form, events);
    return events;
}

} // namespace pasapas
