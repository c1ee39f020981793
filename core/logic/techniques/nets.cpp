#include "core/logic/techniques/nets.h"

#include "core/logic/backtracking.h"
#include "core/logic/cost.h"
#include "core/logic/techniques/net_search.h"
#include "core/logic/trim.h"

#include <algorithm>
#include <map>
#include <set>

namespace pasapas {

namespace {

/// Returns whether there were any.
bool addCheapestFirst(std::vector<std::pair<int, Step>> nets, StepSink& found)
{
    std::ranges::stable_sort(nets, {}, &std::pair<int, Step>::first);
    for (auto& [cost, net] : nets)
        found.add(std::move(net));
    return !nets.empty();
}

/// The dead end that the search has just met.
std::optional<Step> netOf(const Position& position, const NetSearch& search, Candidate supposed)
{
    auto [inside, deadEnd] = search.deadEnd();
    Proof proof(1);
    proof.front().argument = Supposition{supposed, std::move(inside), deadEnd};
    // The search keeps whatever first took an option away, though a later line may take it too.
    return folded(std::move(trimmed(position, std::move(proof)).front()));
}

bool findNets(const Position& position, NetSearch::Reach reach, StepSink& found)
{
    constexpr int mostLines = 80;
    NetSearch search(position, reach);
    const bool sums = position.rules().hasArithmetic();
    std::vector<std::pair<int, Step>> nets;
    // A line about a sum is dearer than others.
    int bound = std::min(mostLines, found.mostPremises() + 1) * netLineCost * (sums ? 4 : 1);
    std::vector<bool> harmless(search.graph().candidates.size());
    for (const Candidate supposed : search.graph().candidates) {
        if (found.satisfied() || harmless[search.graph().numberOf(supposed)])
            continue;
        const auto cost = search.follow(supposed, bound);
        for (const int placed : search.harmless())
            harmless[placed] = true;
        if (!cost)
            continue;
        if (auto net = found.wantsEvidence() || sums
                           ? netOf(position, search, supposed)
                           : Step{.premises = search.premisesUsed(), .removals = {supposed}}) {
            nets.emplace_back(*cost, std::move(*net));
            bound = found.wantsAll() ? bound : *cost;
        }
    }
    return addCheapestFirst(std::move(nets), found);
}

/// The basic techniques, less those that are slow to seek and long to tell inside a supposition.
const std::vector<Technique>& innerPatterns()
{
    static const std::vector<Technique> patterns = [] {
        std::vector<Technique> some = basicTechniques();
        std::erase(some, Technique::RulePointing);
        std::erase(some, Technique::RuleConflict);
        return some;
    }();
    return patterns;
}

/// Follows a supposition by whole rounds of steps, and keeps no proof. Nothing if it meets a dead end.
std::optional<Position> endOfPatterns(Position now, const Budget& budget)
{
    for (auto technique = innerPatterns().begin(); technique != innerPatterns().end();) {
        const std::vector<Step> steps = findAll(now, *technique, budget);
        for (const Step& step : steps) {
            if (!std::ranges::all_of(step.placements,
                                     [&](Candidate c) { return now.allows(c) || now.grid().holds(c); }))
                return std::nullopt;
            apply(step, now);
        }
        if (!steps.empty() && (cellWithNoDigit(now) || digitWithNoPlace(now)))
            return std::nullopt;
        technique = steps.empty() ? std::next(technique) : innerPatterns().begin();
    }
    return anyDeadEnd(now) ? std::nullopt : std::optional(now);
}

std::optional<Line> refuteByPatterns(const Position& position, Candidate supposed, const Budget& budget)
{
    Proof inside;
    for (Position now = supposing(position, supposed);; apply(inside.back(), now)) {
        if (const auto unmet = anyDeadEnd(now))
            return trimmed(position, {{Supposition{supposed, std::move(inside), *unmet}}}).front();
        auto step = findFirst(now, innerPatterns(), budget);
        if (!step)
            return std::nullopt;
        inside.push_back(lineOf(std::move(*step)));
    }
}

/// Each position under a supposition has much to look at. So this tries only the candidates of the narrowest
/// choices, proves only those that a quick look refutes, and is content with the best of a few.
void findPatternNets(const Position& position, StepSink& found)
{
    constexpr int mostTried = 80;
    constexpr std::size_t enough = 3;
    const CandidateGraph graph(position);
    std::multimap<int, Candidate> ranked;
    for (int number = 0; number < std::ssize(graph.candidates); ++number) {
        int narrowest = maxDigits;
        for (const int premise : graph.meets[number])
            narrowest = std::min<int>(narrowest, graph.counts[premise]);
        const Candidate candidate = graph.candidates[number];
        ranked.emplace(narrowest * maxDigits + position.candidates(candidate.cell).size(), candidate);
    }
    std::vector<std::pair<int, Step>> nets;
    std::set<Candidate> harmless;
    int tried = 0;
    for (const auto& [rank, supposed] : ranked) {
        if (found.satisfied() || nets.size() == enough || harmless.contains(supposed) || ++tried > mostTried)
            continue;
        if (const auto end = endOfPatterns(supposing(position, supposed), found.budget())) {
            for (const Cell cell : position.emptyCells() - end->emptyCells())
                harmless.insert({cell, end->grid()[cell]});
        } else if (const auto line = refuteByPatterns(position, supposed, found.budget())) {
            if (auto net = folded(*line))
                nets.emplace_back(readingCost(position, *line), std::move(*net));
        }
    }
    addCheapestFirst(std::move(nets), found);
}

} // namespace

void findForcingChains(const Position& position, StepSink& found)
{
    findNets(position, NetSearch::Reach::Pairs, found);
}

void findPlainNets(const Position& position, StepSink& found)
{
    findNets(position, NetSearch::Reach::Everything, found);
}

void findForcingNets(const Position& position, StepSink& found)
{
    if (!findNets(position, NetSearch::Reach::Everything, found) && position.rules().hasArithmetic())
        findPatternNets(position, found);
}

void findOneDigitNets(const Position& position, StepSink& found)
{
    findNets(position, NetSearch::Reach::OneDigit, found);
}

} // namespace pasapas
