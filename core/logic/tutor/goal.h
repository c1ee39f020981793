#pragma once

#include "core/logic/proof.h"

#include <algorithm>

namespace pasapas {

/// What a proof is wanted for: any digit, the digit of one cell, the end of one candidate, or a full grid.
struct Goal {
    std::optional<Cell> aim{};
    std::optional<Candidate> against{};
    bool wholeGrid = false;

    /// No one line meets a full grid.
    bool metBy(const Rules& rules, const Line& line) const
    {
        if (against && std::ranges::count(removalsOf(line), *against) > 0)
            return true;
        return !wholeGrid && std::ranges::any_of(placementsOf(line), [&](Candidate placed) {
            return against ? rules.clash(placed, *against) : !aim || placed.cell == *aim;
        });
    }
};

/// What a proof may use.
struct Toolkit {
    enum class Nets : std::uint8_t {
        None,
        OfGoal, ///< Only the supposition of the very candidate that is to be ruled out, followed by the toolkit's own
                ///< singles.
        Any,
    };

    std::vector<Technique> patterns; ///< Singles too. Easiest first.
    Nets nets = Nets::None;

    bool has(Technique technique) const { return std::ranges::count(patterns, technique) > 0; }
    /// Those of the techniques that it has.
    std::vector<Technique> among(std::vector<Technique> techniques) const
    {
        std::erase_if(techniques, [this](Technique technique) { return !has(technique); });
        return techniques;
    }
};

} // namespace pasapas
