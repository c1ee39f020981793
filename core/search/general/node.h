#pragma once

#include "core/search/general/bits.h"

namespace pasapas::general {

/// Where the general search stands, on a board of up to `Size` cells. It is all that a guess changes, so a copy undoes
/// one.
template <unsigned Size>
struct Node {
    std::array<DigitSet, Size> options{};           ///< A filled cell has just its own digit.
    std::array<Bits<Size>, maxDigits> places{};     ///< The same by digit, for the open cells alone.
    std::array<std::uint64_t, maxDigits> lacking{}; ///< A bit for each house in which the digit is not yet placed.
    std::array<DigitSet, Size> paired{};            ///< The digits that, if not in this cell, must be in one other.
    Bits<Size> open;

    CellOptions cellOptions() const
    {
        CellOptions all{};
        std::ranges::copy(options, all.begin());
        return all;
    }
};

} // namespace pasapas::general
