#pragma once

#include "core/explain/step_teller.h"
#include "core/explain/tellers/sum_reasons.h"

namespace pasapas {

/// Steps that rest on one sum, or on one beside another.
class SumTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(SumTeller)

public:
    using StepTeller::StepTeller;

    Explanation deduction() const;
    /// Why the sum cannot be made, and no more.
    Explanation deadEnd() const;
    View whereToLook() const;
    View whatToTry() const;
    /// Tints the cells, and says what the open ones must add up to.
    View setting(const Sum& sum) const;

private:
    /// Whether a house sum follows from cages alone.
    bool allCages(const Sum& sum) const;
    Text statedSum(const Sum& sum) const;
    Text houseSum(const Sum& sum) const;
    /// The opening, with the setting and what the step leans on.
    Explanation sumOpening() const;
    /// Where the digits that the sum needs are, and what that rules out.
    Text holding(const Position& plain, DigitSet needed) const;
    Text conflict(const SumReasons& reasons, Explanation& told) const;

    const Sum& sum_ = rules.sum(std::get<SumPremise>(step.premises.front()).sum);
    CellSet open_ = sum_.cells & position.emptyCells();
};

} // namespace pasapas
