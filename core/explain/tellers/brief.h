#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

/// Tells a pattern to someone who knows it: its parts and what goes, without the argument.
class BriefTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(BriefTeller)

public:
    using StepTeller::StepTeller;

    /// Rewords the full telling, whose board stays. Singles, sums, rules and nets have no argument to spare.
    void shorten(Explanation& told) const;

private:
    /// Empty for those.
    Text parts() const;
    Text rectangle(const Rectangle& rectangle) const;
    Text colouring(const Colours& colours) const;
    void shortenLinks(const Chain& chain, Explanation& told) const;
};

} // namespace pasapas
