#pragma once

#include "core/explain/step_teller.h"
#include "core/logic/carrying.h"

namespace pasapas {

/// Tells what a whole line cannot hold, or must: what it would carry along, and what would then give.
class LineTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(LineTeller)

public:
    /// `plain` is the position to tell it in, if another step has settled that.
    LineTeller(const Step& told, const Trail& before, const Voice& spoken, std::optional<Position> plain = {})
        : StepTeller(told, before, spoken), plain_(plain ? std::move(*plain) : loosened())
    {
    }

    Explanation deduction() const;
    View whereToLook() const;
    View whatToTry() const;
    /// Its rules, with its cells picked out.
    View statement() const;
    const CellSet& line() const { return carrier_.line(); }
    const Carried& carried() const { return carried_; }
    /// What is supposed, and what the line makes of it.
    View supposition() const;
    /// What then gives.
    Text failure() const;

private:
    /// "low", "odd", or "1, 4 or 7".
    Text nameOf(DigitSet digits, int cells, Role role) const;
    View byClasses() const;
    Text breachOf(const Relation& broken) const;

    Position plain_;
    const Classes& classes_ = std::get<Classes>(step.evidence);
    Carrier carrier_{plain_, step.premises};
    Carried carried_ = carrier_.plainlyDenying(step.removals, classes_);
    Candidate first_ = step.removals.front();
    /// Where the digit is, in a step about one that the line needs.
    CellSet holders_ = line().contains(first_.cell)
                           ? CellSet()
                           : line() & plain_.places(first_.digit) & rules.commonPeers(targetsOf(first_.digit));
};

} // namespace pasapas
