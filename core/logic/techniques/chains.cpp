#include "core/logic/techniques/chains.h"

#include "core/logic/techniques/link_graph.h"
#include "core/logic/techniques/links.h"

#include <algorithm>

namespace pasapas {
namespace {

void findMixedChains(const Position& position, bool grouped, StepSink& found)
{
    LinkGraph graph(position);
    graph.add(strongLinks(position, grouped));
    found.addAll(graph.search({.mixesDigits = true}, found));
}

} // namespace

void findRemotePairs(const Position& position, StepSink& found)
{
    constexpr int leastCells = 4;
    for (CellSet left = position.cellsWithCandidates(2); !left.empty() && !found.satisfied();) {
        const DigitSet pair = position.candidates(left.first());
        CellSet alike = left;
        for (const Digit digit : pair)
            alike &= position.places(digit);
        left -= alike;
        if (alike.size() < leastCells)
            continue;
        LinkGraph graph(position);
        graph.add(cellLinks(position, alike));
        std::vector<Candidate> settled;
        for (Step& step : graph.search({.leastLinks = leastCells, .mayLoop = false}, found)) {
            // The same chain read from its other digit rules that one out too.
            const auto& links = std::get<Chain>(step.evidence).links;
            addRemovals(step, position, position.rules().commonPeers(links.front().cells | links.back().cells), pair);
            if (std::ranges::all_of(step.removals, [&](Candidate c) { return std::ranges::count(settled, c) > 0; }))
                continue;
            settled.insert(settled.end(), step.removals.begin(), step.removals.end());
            found.add(std::move(step));
        }
    }
}

void findXChains(const Position& position, StepSink& found)
{
    LinkGraph graph(position);
    for (const Digit digit : position.rules().digits())
        graph.add(pairLinks(position, digit));
    found.addAll(graph.search({}, found));
}

void findXyChains(const Position& position, StepSink& found)
{
    LinkGraph graph(position);
    graph.add(cellLinks(position, position.emptyCells()));
    found.addAll(graph.search({}, found));
}

void findAics(const Position& position, StepSink& found)
{
    findMixedChains(position, true, found);
}

void findUngroupedAics(const Position& position, StepSink& found)
{
    findMixedChains(position, false, found);
}

} // namespace pasapas
