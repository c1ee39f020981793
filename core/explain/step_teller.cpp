#include "core/explain/step_teller.h"

#include <algorithm>

namespace pasapas {

Explanation StepTeller::patternOpening() const
{
    Explanation told = opening();
    for (const Premise& premise : step.premises)
        for (const Candidate option : optionsOf(position, premise))
            mark(told.highlights, {option.cell}, {option.digit}, Role::Plain);
    return told;
}

void StepTeller::mark(Highlights& marks, const CellSet& cells, DigitSet digits, Role role) const
{
    for (const Cell cell : cells)
        for (const Digit digit : position.candidates(cell) & digits)
            if (std::ranges::count(step.removals, Candidate{cell, digit}) == 0)
                marks.candidates.push_back({{cell, digit}, role});
}

std::vector<Text> StepTeller::removals() const
{
    // Digits that go from the same cells are named together.
    std::array<CellSet, maxDigits> cells{};
    DigitSet left;
    for (const auto [cell, digit] : step.removals) {
        cells[digit.index()].insert(cell);
        left.insert(digit);
    }
    std::vector<Text> items;
    while (!left.empty()) {
        const CellSet& these = cells[left.first().index()];
        DigitSet together;
        for (const Digit digit : left)
            if (cells[digit.index()] == these)
                together.insert(digit);
        left -= together;
        //: An item of a list of candidates: "the 5 in A1 and A2".
        items.push_back(composer.phrase(tr("{the digits} in {cells}"),
                                        {{"digits", together, Role::Removed}, {"cells", these, Role::Removed}}));
    }
    return items;
}

Text StepTeller::ruledOut() const
{
    return say(tr("That rules out {removals}."), {{"removals", removals()}});
}

CellSet StepTeller::premiseCells() const
{
    CellSet cells;
    for (const Premise& premise : step.premises)
        if (const auto* filled = std::get_if<CellPremise>(&premise))
            cells.insert(filled->cell);
    return cells;
}

std::vector<HouseId> StepTeller::premiseHouses() const
{
    std::vector<HouseId> houses;
    for (const Premise& premise : step.premises)
        if (const auto* held = std::get_if<HousePremise>(&premise);
            held != nullptr && std::ranges::count(houses, held->house) == 0)
            houses.push_back(held->house);
    return houses;
}

DigitSet StepTeller::premiseDigits() const
{
    DigitSet digits;
    for (const Premise& premise : step.premises)
        if (const auto* held = std::get_if<HousePremise>(&premise))
            digits.insert(held->digit);
    return digits;
}

} // namespace pasapas
