#include "core/explain/highlights.h"

#include "core/board/position.h"

namespace pasapas {

void Highlights::add(const Highlights& more)
{
    const auto extend = [](auto& marks, const auto& others) {
        marks.insert(marks.end(), others.begin(), others.end());
    };
    extend(houses, more.houses);
    extend(named, more.named);
    extend(tints, more.tints);
    extend(frames, more.frames);
    extend(rings, more.rings);
    extend(lines, more.lines);
    extend(digits, more.digits);
    extend(candidates, more.candidates);
    extend(fading, more.fading);
    extend(arrows, more.arrows);
    extend(faults, more.faults);
    extend(numbers, more.numbers);
    extend(notes, more.notes);
    extend(gone, more.gone);
    shaded |= more.shaded;
    onlyPlaces |= more.onlyPlaces;
    crosses |= more.crosses;
}

void Highlights::nameBoxes(const Text& text, const Rules& rules)
{
    for (const Span& span : text.spans())
        if (span.role == Role::Box)
            for (const House& house : rules.houses())
                if (house.kind == HouseKind::Box && span.cells.contains(house.cells))
                    named.push_back(house.id);
}

Highlights markPairs(const Position& position)
{
    Highlights marks{.tints = {{position.cellsWithCandidates(2), Role::Extra}}};
    for (const Cell cell : marks.tints.front().cells)
        for (const Digit digit : position.candidates(cell))
            marks.candidates.push_back({{cell, digit}, Role::Plain});
    return marks;
}

Highlights markNumber(const Position& position, Digit digit, bool showOnlyPlaces)
{
    const Rules& rules = position.rules();
    const CellSet copies = position.grid().cellsWith(digit);
    Highlights marks{.rings = {{copies, Role::Strong}}, .shaded = rules.cells() - position.places(digit)};
    for (const Cell copy : copies)
        for (const HouseId id : rules.housesOf(copy))
            if (rules.house(id).isLine())
                marks.lines.push_back(id);
    for (const Cell cell : position.withoutRemovals().places(digit) - position.places(digit))
        marks.gone.push_back({cell, digit});
    if (showOnlyPlaces)
        for (const House& house : rules.houses())
            if (const auto cell = position.places(house, digit).only())
                marks.onlyPlaces.insert(*cell);
    return marks;
}

Highlights markCandidates(const Position& position, DigitSet digits)
{
    Highlights marks{.tints = {{{}, Role::Placed}}};
    for (const Digit digit : digits)
        for (const Cell cell : position.places(digit)) {
            marks.tints.front().cells.insert(cell);
            marks.candidates.push_back({{cell, digit}, Role::Plain});
        }
    return marks;
}

} // namespace pasapas
