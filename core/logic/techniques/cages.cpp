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

void keepUsable(const Position& position, const Sum& sum, const Fillings& ways, StepSink& found)
{
    Step narrowing{.premises = {SumPremise{sum.id}}};
    for (const Cell cell : ways.open) {
        const DigitSet usable = ways.usable[cell.index()];
        if (usable.only() && usable != position.candidates(cell))
            found.add({.premises = narrowing.premises, .placements = {{cell, usable.first()}}});
        else
            addRemovals(narrowing, position, {cell}, position.candidates(cell) - usable);
    }
    found.add(std::move(narrowing));
}

void holdNeeded(const Position& position, const Sum& sum, const Fillings& ways, StepSink& found)
{
    for (const Digit digit : ways.needed()) {
        Step step{.premises = {SumPremise{sum.id}}};
        addRemovals(step, position, position.rules().commonPeers(position.places(digit) & ways.open) - sum.cells,
                    {digit});
        found.add(std::move(step));
    }
}

template <auto... conclude>
void forEachSum(const Position& position, bool stated, StepSink& found)
{
    for (const Sum* sum : openSums(position, stated)) {
        if (found.satisfied())
            return;
        if (const Fillings ways(position, *sum); ways.possible)
            (conclude(position, *sum, ways, found), ...);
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

} // namespace pasapas
