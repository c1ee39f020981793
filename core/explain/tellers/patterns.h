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
    CellSet premisePlaces() const;
};

} // namespace pasapas
