#pragma once

#include "core/board/plan.h"

namespace pasapas {

/// Cells with different digits that add up to a total.
struct Cage {
    CellSet cells;
    int total = 0;

    friend bool operator==(const Cage&, const Cage&) = default;
};

namespace kinds {

/// Those of a killer, which do not overlap.
std::vector<Cage> cagesOf(const Plan& plan);
void setCages(Plan& plan, const std::vector<Cage>& cages);

} // namespace kinds
} // namespace pasapas
