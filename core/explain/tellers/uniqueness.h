#pragma once

#include "core/explain/teller.h"

namespace pasapas {

class UniquenessTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(UniquenessTeller)

public:
    using Teller::Teller;

    Explanation rectangle() const;
    Explanation bugPlusOne() const;

private:
    Text wayOut(const Rectangle& rectangle, Highlights& marks) const;
};

} // namespace pasapas
