#pragma once

#include "core/board/rules.h"
#include "core/search/general/narrowed.h"

namespace pasapas::general {

/// A Balance laid flat, to be narrowed millions of times. The cells of a term stand together, and are called a run.
struct FlatSum {
    static constexpr int mostSeen = 32;

    struct Addend {
        Cell cell;
        std::uint8_t run = 0;
        int weight = 1;
        std::uint32_t sees = 0; ///< A bit for itself and for each addend that it sees, among the first `mostSeen`.
    };

    FlatSum(const Rules& rules, const Balance& balance);

    /// Returns false if it cannot be met, which it may also show by leaving a cell no options.
    bool narrow(std::span<const DigitSet> options, Narrowed& out) const;

    std::vector<Addend> addends;
    int total;
    DigitSet digits; ///< The board's.
};

} // namespace pasapas::general
