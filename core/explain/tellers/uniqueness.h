#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class UniquenessTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(UniquenessTeller)

public:
    using StepTeller::StepTeller;

    Explanation rectangle() const;
    Explanation bugPlusOne() const;

private:
    Text wayOut(const Rectangle& rectangle, Highlights& marks) const;
};

} // namespace pasapas
