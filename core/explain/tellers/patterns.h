#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class PatternTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(PatternTeller)

public:
    using StepTeller::StepTeller;

    /// Pointing and claiming.
    Explanation lockedDigit() const;
    Explanation nakedSubset() const;
    Explanation hiddenSubset() const;
    Explanation fish() const;
    Explanation colouring() const;
    Explanation sueDeCoq() const;

private:
    /// The candidates of some cells, one set above the other, with some digits picked out.
    std::vector<SetRow> rowsOf(const CellSet& cells, DigitSet picked) const;
    /// Names and joins two cells, one of each colour, that see each other.
    Text clashOf(const CellSet& one, const CellSet& other, Highlights& marks) const;
    /// How each cell that loses the digit sees both of two colours.
    Text seenByColours(const CellSet& one, const CellSet& other) const;
};

} // namespace pasapas
