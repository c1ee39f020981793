#pragma once

#include "core/explain/teller.h"

namespace pasapas {

class SinglesTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(SinglesTeller)

public:
    using Teller::Teller;

    Explanation fullHouse() const;
    Explanation crossHatch() const;
    Explanation basicFiller() const;
    Explanation deepFiller() const;
};

} // namespace pasapas
