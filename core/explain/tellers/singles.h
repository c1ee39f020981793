#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class SinglesTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(SinglesTeller)

public:
    using StepTeller::StepTeller;

    Explanation single() const;

private:
    Text alreadyGone(Highlights& marks) const;
    Explanation fullHouse() const;
    Explanation crossHatch() const;
    Explanation basicFiller() const;
    Explanation deepFiller() const;
};

} // namespace pasapas
