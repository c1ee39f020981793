#include "core/logic/techniques/wings.h"

#include "core/logic/techniques/links.h"

namespace pasapas {
namespace {

void findWings(const Position& position, int stemSize, StepSink& found)
{
    const Rules& rules = position.rules();
    const CellSet pairs = position.cellsWithCandidates(2);
    for (const Cell stem : position.cellsWithCandidates(stemSize))
        for (const Cell left : pairs& rules.peers(stem))
            for (const Cell right : pairs& rules.peers(stem)) {
                const auto shared = (position.candidates(left) & position.candidates(right)).only();
                if (left >= right || !shared)
                    continue;
                const DigitSet all = position.candidates(left) | position.candidates(right);
                if (position.candidates(stem) != (stemSize == 2 ? all.without(*shared) : all))
                    continue;
                Step step;
                const CellSet cells{stem, left, right};
                addRemovals(step, position, rules.commonPeers(cells & position.places(*shared)), {*shared});
                citeCells(step, cells);
                Blossom wing{stem, {}};
                for (const Cell tip : {left, right})
                    wing.petals.push_back(
                        linkThrough(position, {tip}, position.candidates(tip).without(*shared).first(), *shared));
                step.evidence = std::move(wing);
                found.add(std::move(step));
            }
}

void bridge(const Position& position, Cell left, Cell right, Digit carried, StepSink& found)
{
    const Rules& rules = position.rules();
    const Digit other = position.candidates(left).without(carried).first();
    if (!position.places(other).intersects(rules.peers(left) & rules.peers(right)))
        return;
    for (const House& house : rules.houses()) {
        const CellSet places = position.places(house, carried);
        const CellSet near = places & rules.peers(left);
        const CellSet far = places - near;
        if (!near.empty() && !far.empty() && rules.peers(right).contains(far) && !places.intersects({left, right}))
            found.add(chainStep(position, {linkThrough(position, {left}, other, carried),
                                           {{near, carried}, {far, carried}, house.id},
                                           linkThrough(position, {right}, carried, other)}));
    }
}

} // namespace

void findXyWings(const Position& position, StepSink& found)
{
    findWings(position, 2, found);
}

void findXyzWings(const Position& position, StepSink& found)
{
    findWings(position, 3, found);
}

void findWWings(const Position& position, StepSink& found)
{
    const CellSet pairs = position.cellsWithCandidates(2);
    for (const Cell left : pairs)
        for (const Cell right : pairs - position.rules().peers(left))
            if (left < right && position.candidates(left) == position.candidates(right))
                for (const Digit carried : position.candidates(left))
                    bridge(position, left, right, carried, found);
}

} // namespace pasapas
