#pragma once

#include "core/search/general/flat_sum.h"

namespace pasapas::general {

/// A rule besides those of houses and peers, in the form that is quickest to follow. All that the search knows of
/// relations, it knows through these.
struct Filter {
    /// Those that the rules state. They point into the rules.
    static std::vector<Filter> allOf(const Rules& rules);
    /// Some cells, less some others, come to a total.
    static Filter ofSum(const Rules& rules, const CellSet& added, const CellSet& taken, int total);

    /// Returns false if it cannot be met, which it may also show by leaving a cell no options. It always notices once
    /// each of its cells has one option.
    bool narrow(std::span<const DigitSet> options, Narrowed& out) const;

    CellSet area;
    std::variant<FlatSum, const Relation*> form;
};

} // namespace pasapas::general
