#pragma once

#include "core/explain/composer.h"

namespace pasapas {

/// How a sum follows from some houses and the stated sums among them.
class HouseSums {
    Q_DECLARE_TR_FUNCTIONS(HouseSums)

public:
    static Text derivation(const Rules& rules, const Relation& sum, const Composer& composer);
    /// Where to look for it.
    static Text prompt(const Rules& rules, const Basis& basis, const Composer& composer);
};

} // namespace pasapas
