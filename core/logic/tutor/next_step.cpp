#include "core/logic/tutor/next_step.h"

#include "core/logic/catalogue.h"
#include "core/logic/cost.h"
#include "core/logic/tutor/net_offers.h"
#include "core/logic/tutor/proof_search.h"

#include <algorithm>
#include <functional>

namespace pasapas {

namespace {

/// Whether some removals leave a cell one candidate, or a digit one place.
bool opensSingle(Position position, std::span<const Candidate> removals)
{
    for (const Candidate removed : removals)
        position.remove(removed);
    const Rules& rules = position.rules();
    return std::ranges::any_of(removals, [&](Candidate removed) {
        return position.candidates(removed.cell).only() ||
               std::ranges::any_of(rules.housesOf(removed.cell), [&](HouseId house) {
                   return position.places(rules.house(house), removed.digit).only().has_value();
               });
    });
}

/// Whether a single rests on a removal that the digits on the board do not show.
bool needsNotes(const Position& position, const Step& single)
{
    const Rules& rules = position.rules();
    const Candidate placed = single.placements.front();
    const bool ofCell = std::holds_alternative<CellPremise>(single.premises.front());
    for (const Digit digit : ofCell ? rules.digits() : DigitSet{placed.digit})
        for (const Cell cell : cellsOf(rules, single.premises.front()) & position.emptyCells())
            if (Candidate{cell, digit} != placed && !position.grid().cellsWith(digit).intersects(rules.peers(cell)))
                return true;
    return false;
}

int burdenOf(const Position& position, const Step& step, const Learner& learner)
{
    constexpr int recalling = 4;
    const int cost = readingCost(position, step);
    if (isSingle(step.technique))
        return cost + (!learner.keepsCandidates && needsNotes(position, step) ? recalling : 0);
    if (!step.placements.empty() || opensSingle(position, step.removals))
        return cost;
    // Every clue forbids something at first. A solver starts with the one that forbids most for its words.
    constexpr int afterDigits = 100;
    return isBasic(step.technique) && usesConstraints(step.technique)
               ? afterDigits + 8 * cost / static_cast<int>(step.removals.size())
               : 2 * cost;
}

std::optional<Line> bestNet(const Position& position, const Budget& budget)
{
    NetSearch search(position);
    // A short net is found far sooner when no long one is sought.
    for (const int lines : {8, 24, 80}) {
        const std::vector<NetOffer> offers =
            offerNets(search, readingCost(Technique::ForcingNet, lines), NetKinds::AlsoCases, budget);
        const auto best = std::ranges::min_element(offers, {}, [&position](const NetOffer& offer) {
            return offer.places || opensSingle(position, {&offer.concluded, 1}) ? offer.cost : 2 * offer.cost;
        });
        if (best != offers.end())
            return lineOf(search, *best);
    }
    Proof nested = findNestedProof(position, {}, budget);
    return nested.empty() ? std::nullopt : std::optional(std::move(nested.front()));
}

} // namespace

std::optional<Step> bestStep(const Position& position, const Rung& techniques, const Learner& learner,
                             const Budget& budget)
{
    std::optional<Step> best;
    int least = NetSearch::unbounded;
    for (const Technique technique : techniques) {
        if (readingCost(technique, rowOf(technique).leastPremises) >= least)
            continue;
        const auto [base, each] = rowOf(technique).cost;
        for (Step& step :
             findAll(position, technique, budget, std::min((least - base) / std::max(each, 1), maxCells))) {
            const int burden = burdenOf(position, step, learner);
            if (burden < least || (burden == least && step.removals.size() > best->removals.size())) {
                least = burden;
                best = std::move(step);
            }
        }
    }
    return best;
}

std::optional<Line> findNextStep(const Position& position, const Learner& learner, const Budget& budget)
{
    for (const Rung& rung : ladderOf(learner)) {
        if (familyOf(rung.front()) == Family::Net)
            return bestNet(position, budget);
        if (auto step = bestStep(position, rung, learner, budget))
            return Line{std::move(*step)};
    }
    return std::nullopt;
}

Proof findAvailable(const Position& position, const Budget& budget)
{
    Proof available;
    std::set<Candidate> placed;
    std::set<Candidate> removed;
    for (const Technique technique : allTechniques())
        for (Step& step : findAll(position, technique, budget)) {
            const std::size_t known = placed.size() + removed.size();
            placed.insert(step.placements.begin(), step.placements.end());
            removed.insert(step.removals.begin(), step.removals.end());
            if (placed.size() + removed.size() == known)
                continue;
            for (const Candidate digit : step.placements)
                for (const Candidate implied : ruledOutBy(position, digit))
                    removed.insert(implied);
            available.push_back(lineOf(std::move(step)));
        }
    return available;
}

Proof clearBasics(Position position, const Budget& budget)
{
    std::vector<Technique> basics = allTechniques();
    std::erase_if(basics, std::not_fn(isBasic));
    const auto next = [&]() -> std::optional<Step> {
        for (const Technique& technique : basics) {
            if (!usesConstraints(technique)) {
                if (auto step = findFirst(position, {&technique, 1}, budget))
                    return step;
                continue;
            }
            for (Step& step : findAll(position, technique, budget))
                if (step.placements.empty())
                    return std::move(step);
        }
        return std::nullopt;
    };
    Proof lines;
    while (auto step = next()) {
        apply(*step, position);
        lines.push_back({std::move(*step)});
    }
    return lines;
}

} // namespace pasapas
