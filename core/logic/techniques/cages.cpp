#include "core/logic/techniques/cages.h"

#include "core/logic/fillings.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Beyond so many open cells, a house sum is more arithmetic than anyone would do.
constexpr int mostOpenInHouseSum = 5;

/// Those that are not complete, the fewest open cells first.
std::vector<const Sum*> openSums(const Position& position, bool stated)
{
    const auto openCount = [&position](const Sum* sum) { return (sum->cells & position.emptyCells()).size(); };
    std::vector<const Sum*> sums;
    for (const Sum& sum : position.rules().sums())
        if (sum.stated() == stated && openCount(&sum) > 0 && (stated || openCount(&sum) <= mostOpenInHouseSum))
            sums.push_back(&sum);
    std::ranges::stable_sort(sums, {}, openCount);
    return sums;
}

void keepUsable(const Position& position, const std::vector<Premise>& premises, const Fillings& ways, StepSink& found)
{
    Step narrowing{.premises = premises};
    for (const Cell cell : ways.open) {
        const DigitSet usable = ways.usable[cell.index()];
        if (usable.only() && usable != position.candidates(cell))
            found.add({.premises = narrowing.premises, .placements = {{cell, usable.first()}}});
        else
            addRemovals(narrowing, position, {cell}, position.candidates(cell) - usable);
    }
    found.add(std::move(narrowing));
}

void holdNeeded(const Position& position, const std::vector<Premise>& premises, const Fillings& ways, StepSink& found)
{
    Step step{.premises = premises};
    for (const Digit digit : ways.needed())
        addRemovals(step, position, position.rules().commonPeers(position.places(digit) & ways.open), {digit});
    found.add(std::move(step));
}

template <auto... conclude>
void forEachSum(const Position& position, bool stated, StepSink& found)
{
    for (const Sum* sum : openSums(position, stated)) {
        if (found.satisfied())
            return;
        if (const Fillings ways(position, *sum); ways.possible)
            (conclude(position, {SumPremise{sum->id}}, ways, found), ...);
    }
}

} // namespace

void findCombinations(const Position& position, StepSink& found)
{
    forEachSum<keepUsable>(position, true, found);
}

void findHeldDigits(const Position& position, StepSink& found)
{
    forEachSum<holdNeeded>(position, true, found);
}

void findHouseSums(const Position& position, StepSink& found)
{
    forEachSum<keepUsable, holdNeeded>(position, false, found);
}

void findConflicts(const Position& position, StepSink& found)
{
    std::vector<std::pair<SumPremise, Fillings>> sums;
    for (const bool stated : {true, false})
        for (const Sum* sum : openSums(position, stated))
            if (const Fillings ways(position, *sum); ways.open.size() >= 2 && !ways.sets.empty())
                sums.emplace_back(SumPremise{sum->id}, ways);
    for (const auto& [premise, own] : sums) {
        const CellSet seen = position.rules().commonPeers(own.open);
        for (const auto& [beside, other] : sums) {
            // A digit that the other sum needs is a plainer step.
            if (found.satisfied() || !seen.contains(other.open) ||
                other.needed().intersects(position.candidates(own.open)))
                continue;
            if (const Fillings ways(position, own, other); ways.possible && ways.sets.size() < own.sets.size()) {
                keepUsable(position, {premise, beside}, ways, found);
                holdNeeded(position, {premise, beside}, ways, found);
            }
        }
    }
}

} // namespace pasapas
