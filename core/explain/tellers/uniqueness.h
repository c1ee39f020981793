#pragma once

#include "core/explain/inference_teller.h"

namespace pasapas {

class UniquenessTeller : public InferenceTeller {
    Q_DECLARE_TR_FUNCTIONS(UniquenessTeller)

public:
    using InferenceTeller::InferenceTeller;

    Explanation rectangle() const;
    Explanation bugPlusOne() const;

private:
    /// What the other candidates of the corners lead to.
    Text byExtras(const Rectangle& rectangle, Highlights& marks) const;
    /// Supposes the candidate removed, and fills the other corners.
    void byForcing(const Rectangle& rectangle, Explanation& told) const;
};

} // namespace pasapas
