#include "core/logic/tutor/net_offers.h"

#include "core/logic/cost.h"

#include <algorithm>

namespace pasapas {

namespace {

/// More cases than this are not followed to their ends by anyone.
constexpr std::size_t mostCases = 3;

using Consequences = std::vector<NetSearch::Consequence>;

/// Those that both lists have, at the cost of both. The lists are in the order of their candidates.
Consequences inBoth(const Consequences& some, const Consequences& others)
{
    Consequences both;
    auto other = others.begin();
    for (const auto& [candidate, placed, cost] : some) {
        while (other != others.end() && other->candidate < candidate)
            ++other;
        if (other != others.end() && other->candidate == candidate && other->placed == placed)
            both.push_back({candidate, placed, cost + other->cost});
    }
    return both;
}

} // namespace

std::vector<NetOffer> offerNets(NetSearch& search, int bound, NetKinds kinds, const Budget& budget)
{
    const CandidateGraph& graph = search.graph();
    const int opening = readingCost(Technique::ForcingNet, 0);
    std::vector<NetOffer> offers(graph.candidates.size(), {.cost = bound, .concluded = {}});
    std::vector<Consequences> reached(graph.candidates.size());
    for (std::size_t number = 0; number < offers.size() && !budget.over(); ++number) {
        const Candidate supposed = graph.candidates[number];
        if (const auto cost = search.follow(supposed, bound - opening))
            offers[number] = {opening + *cost, supposed};
        if (kinds == NetKinds::AlsoCases)
            reached[number] = search.consequences();
    }
    for (int premise = 0; kinds == NetKinds::AlsoCases && premise < static_cast<int>(graph.premises.size());
         ++premise) {
        const auto options = graph.options[premise];
        if (options.size() < 2 || options.size() > mostCases)
            continue;
        Consequences shared = inBoth(reached[options[0]], reached[options[1]]);
        for (const int option : options.subspan(2))
            shared = inBoth(shared, reached[option]);
        const int frame = opening + search.weightOf(premise) + caseCost * static_cast<int>(options.size());
        for (const auto& [candidate, placed, cost] : shared)
            if (frame + cost < offers[candidate].cost)
                offers[candidate] = {frame + cost, graph.candidates[candidate], placed, premise};
    }
    std::erase_if(offers, [bound](const NetOffer& offer) { return offer.cost >= bound; });
    return offers;
}

Line lineOf(NetSearch& search, const NetOffer& offer)
{
    // The search takes the same turns again, and the offer's own cost lets it go far enough.
    if (!offer.split) {
        search.follow(offer.concluded, offer.cost);
        auto [inside, deadEnd] = search.deadEnd();
        return {Supposition{offer.concluded, std::move(inside), deadEnd}};
    }
    const CandidateGraph& graph = search.graph();
    Cases split{graph.premises[*offer.split], {}};
    (offer.places ? split.placements : split.removals).push_back(offer.concluded);
    for (const int option : graph.options[*offer.split]) {
        search.follow(graph.candidates[option], offer.cost);
        split.cases.push_back({graph.candidates[option], search.proofOf(graph.numberOf(offer.concluded))});
    }
    return {std::move(split)};
}

} // namespace pasapas
