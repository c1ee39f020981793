#pragma once

#include "core/board/grid.h"
#include "core/game/pen_stroke.h"
#include "core/logic/judge/reasoning.h"

#include <array>
#include <bitset>
#include <vector>

namespace pasapas {

inline constexpr int colourCount = 8;

enum class Shade : std::uint8_t { None, Shaded, Unshaded };

/// All that the player has put in a cell besides a digit.
struct Marks {
    static constexpr std::size_t mostLetters = 6;
    /// A 0 is one too, since no digit is.
    static bool isLetter(char symbol) { return symbol == '0' || (symbol >= 'A' && symbol <= 'Z'); }

    DigitSet notes{};
    DigitSet struck{}; ///< Digits ruled out, by the player or by a hint. A note that was never jotted is not one.
    DigitSet corner{}; ///< Usually the places of a digit in a box (Snyder notation). They claim nothing.

    std::bitset<colourCount> colours{};           ///< They mean what the player likes, and claim nothing.
    std::array<DigitSet, colourCount> coloured{}; ///< The candidates that have each colour.
    std::vector<DrawnLink> links{};               ///< Those that start here, in order.
    /// In the first cell of a cage that is not a given: the combinations that the player has struck.
    std::vector<DigitSet> combinations{};

    Shade shade{};
    std::string letters{}; ///< These two are in order.
    std::vector<PenStroke> pen{};

    /// Those that a given can have too.
    Marks ofCellAlone() const { return {.colours = colours, .shade = shade, .letters = letters, .pen = pen}; }
    void clearNotes()
    {
        notes = corner = {};
        coloured = {};
    }
    void clearDrawing()
    {
        colours = {};
        coloured = {};
        links.clear();
    }

    friend bool operator==(const Marks&, const Marks&) = default;
};

} // namespace pasapas
