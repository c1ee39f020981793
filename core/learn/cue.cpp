#include "core/learn/cue.h"

namespace pasapas {

Cue Cue::toClick(const Rules& rules, View asked, const CellSet& cells, View learnt,
                 const std::function<Text(Cell)>& whyNot)
{
    Cue cue{.asked = std::move(asked), .learnt = std::move(learnt), .cells = cells};
    cue.refusals.resize(rules.cellCount());
    for (const Cell cell : rules.cells() - cells)
        cue.refusals[cell.index()] = whyNot(cell);
    return cue;
}

Cue Cue::toChoose(const Rules& rules, View asked, DigitSet digits, View learnt,
                  const std::function<Text(Digit)>& whyNot)
{
    Cue cue{.asked = std::move(asked), .learnt = std::move(learnt), .digits = digits};
    cue.refusals.resize(rules.digits().size());
    for (const Digit digit : rules.digits() - digits)
        cue.refusals[digit.index()] = whyNot(digit);
    return cue;
}

} // namespace pasapas
