#pragma once

#include "core/board/grid.h"

#include <array>

namespace pasapas {

inline constexpr int colourCount = 4;

/// All that the player has put in a cell besides a digit.
struct Marks {
    DigitSet notes{};
    DigitSet struck{}; ///< Digits ruled out, by the player or by a hint. A note that was never jotted is not one.

    int colour = 0; ///< From 1; 0 for none. Colours mean what the player likes, and claim nothing.
    std::array<DigitSet, colourCount> coloured{}; ///< The candidates that have each colour.

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace pasapas
