#include "core/logic/techniques/subsets.h"

#include "core/logic/techniques/choose.h"

namespace pasapas {
namespace {

void findLockedDigits(const Position& position, bool fromLines, StepSink& found)
{
    const Rules& rules = position.rules();
    for (const House& house : rules.houses()) {
        if (house.isLine() != fromLines || found.satisfied())
            continue;
        for (const Digit digit : position.missing(house)) {
            const CellSet places = position.places(house, digit);
            if (places.size() < 2)
                continue;
            for (const HouseId id : rules.housesOf(places.first())) {
                const CellSet& other = rules.house(id).cells;
                if (!other.contains(places) || (position.places(digit) & other) == places)
                    continue;
                Step step{.premises = {HousePremise{house.id, digit}}, .evidence = Cover{{id}}};
                addRemovals(step, position, other - places, {digit});
                found.add(std::move(step));
            }
        }
    }
}

} // namespace

void findPointing(const Position& position, StepSink& found)
{
    findLockedDigits(position, false, found);
}

void findClaiming(const Position& position, StepSink& found)
{
    findLockedDigits(position, true, found);
}

void findNakedSubsets(const Position& position, int size, StepSink& found)
{
    std::vector<CellSet> listed;
    for (const House& house : position.rules().houses()) {
        if (position.missing(house).size() <= size || found.satisfied())
            continue;
        cellChooser(position, house.cells).forEach(size, size, size, [&](const CellSet& cells, DigitSet digits) {
            if (digits.size() < size || !position.candidates(house.cells - cells).intersects(digits) ||
                cellChooser(position, cells).holdsSmallerPattern())
                return;
            // A subset that lies in two houses strikes in both, and is listed by the first.
            if (std::ranges::count(listed, cells) > 0)
                return;
            listed.push_back(cells);
            Step step{.evidence = Cover{{house.id}}};
            citeCells(step, cells);
            addRemovals(step, position, housemates(position.rules(), cells), digits);
            found.add(std::move(step));
        });
    }
}

void findHiddenSubsets(const Position& position, int size, StepSink& found)
{
    for (const House& house : position.rules().houses()) {
        if (position.missing(house).size() <= size || found.satisfied())
            continue;
        const auto chooserOf = [&](DigitSet digits) {
            Chooser<DigitSet, CellSet> chooser;
            for (const Digit digit : digits)
                chooser.add({digit}, position.places(house, digit));
            return chooser;
        };
        chooserOf(position.missing(house)).forEach(size, size, size, [&](DigitSet digits, const CellSet& cells) {
            if (cells.size() < size || position.candidates(cells) == digits || chooserOf(digits).holdsSmallerPattern())
                return;
            Step step;
            for (const Digit digit : digits)
                cite(step, HousePremise{house.id, digit});
            addRemovals(step, position, cells, position.candidates(cells) - digits);
            found.add(std::move(step));
        });
    }
}

} // namespace pasapas
