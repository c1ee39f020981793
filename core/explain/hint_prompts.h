#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

/// The stages of a hint that come before the answer, and give none of it away.
class HintPrompts : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(HintPrompts)

public:
    /// The event is a step, or a guess that is refuted later.
    HintPrompts(const Event& event, const Trail& before, const Voice& spoken);

    View whereToLook() const;
    View whatToTry() const;

private:
    View patternToLookFor() const;
    View patternStart() const;
    QString patternQuestion() const;
    /// The house to point at for a step about one cell: naming the cell would leave nothing to find.
    HouseId houseAround(Cell cell) const;
};

} // namespace pasapas
