#pragma once

#include "core/board/grid.h"
#include "core/logic/judge/reasoning.h"

#include <array>
#include <vector>

namespace pasapas {

inline constexpr int colourCount = 8;

/// All that the player has put in a cell besides a digit.
struct Marks {
    DigitSet notes{};
    DigitSet struck{}; ///< Digits ruled out, by the player or by a hint. A note that was never jotted is not one.
    DigitSet corner{}; ///< Usually the places of a digit in a box (Snyder notation). They claim nothing.

    int colour = 0; ///< From 1; 0 for none. Colours mean what the player likes, and claim nothing.
    std::array<DigitSet, colourCount> coloured{}; ///< The candidates that have each colour.
    std::vector<DrawnLink> links{};               ///< Those that start here, in order.
    /// In the first cell of a cage that is not a given: the combinations that the player has struck.
    std::vector<DigitSet> combinations{};

    void clearNotes()
    {
        notes = corner = {};
        coloured = {};
    }
    void clearDrawing()
    {
        colour = 0;
        coloured = {};
        links.clear();
    }

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace pasapas
