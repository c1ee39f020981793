#pragma once

#include "core/explain/teller.h"

namespace pasapas {

/// What the tellers of every family of steps share.
class StepTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(Teller)

public:
    StepTeller(Step told, const Trail& before, const Voice& spoken) : Teller(before, spoken), step(std::move(told)) {}

protected:
    Explanation opening() const { return openingOf(step); }
    /// For a pattern: the opening, with just the candidates that the premises use.
    Explanation patternOpening() const;
    /// Gives the candidates of some digits in some cells a role. Those that the step removes keep theirs.
    void mark(Highlights& marks, const CellSet& cells, DigitSet digits, Role role) const;
    /// "That rules out the 5 in A1 and A2."
    Text ruledOut() const;
    /// The removals, a digit at a time, for a list.
    std::vector<Text> removals() const;
    CellSet premiseCells() const;
    std::vector<HouseId> premiseHouses() const;
    /// The digits of the premises about houses.
    DigitSet premiseDigits() const;

    const Step step;
};

} // namespace pasapas
