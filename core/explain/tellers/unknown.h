#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

/// Tells how a digit that is not yet known goes from cell to cell, by the name x.
class UnknownTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(UnknownTeller)

public:
    using StepTeller::StepTeller;

    Explanation deduction() const;
    View whereToLook() const;
    View whatToTry() const;

private:
    const Unknown& unknown_ = std::get<Unknown>(step.evidence);
};

} // namespace pasapas
