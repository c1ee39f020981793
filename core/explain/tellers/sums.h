#pragma once

#include "core/explain/step_teller.h"
#include "core/logic/fillings.h"

namespace pasapas {

/// Steps whose one premise is a sum.
class SumTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(SumTeller)

public:
    using StepTeller::StepTeller;

    Explanation deduction() const;
    /// Why the sum cannot be made, and no more.
    Explanation deadEnd() const;
    View whereToLook() const;
    View whatToTry() const;

private:
    /// Tints the cells, and says what the open ones must add up to.
    View setting() const;
    Text houseSum() const;
    Text listSets(Explanation& told) const;
    Text conclusion() const;

    const Sum& sum_ = rules.sum(std::get<SumPremise>(step.premises.front()).sum);
    Fillings ways_{position, sum_};
};

} // namespace pasapas
