#pragma once

#include "core/explain/inference_teller.h"
#include "core/logic/judge/judge.h"

namespace pasapas {

/// Tells a player what their own reasoning comes to.
class JudgementTeller : public InferenceTeller {
    Q_DECLARE_TR_FUNCTIONS(JudgementTeller)

public:
    /// The judgement and the trail must outlive it.
    JudgementTeller(const Judgement& judgement, const Trail& before, const Voice& spoken);

    Explanation verdict() const;
    /// The sentence on conclusions that do not follow. Empty if there are none.
    Text unfounded() const;
    View nudge(const Nudge& nudge) const;

private:
    Explanation proved() const;
    Explanation idle() const;
    Explanation faulty(const Misstep& misstep) const;
    Text lead(const Misstep& misstep) const;
    Text reason(const Misstep& misstep, Highlights& marks) const;
    Text spareOptions(const Misstep& misstep, Highlights& marks) const;
    Text notWeak(const Misstep& misstep) const;
    /// "the 5 in D2", or "the 5 in D7 or D8".
    Text named(const Node& node, Role role = Role::Strong) const;
    /// The links that hold.
    Highlights soundPart() const;

    const Judgement& judgement_;
};

} // namespace pasapas
