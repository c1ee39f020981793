#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"

namespace pasapas::test {

using KindList = std::vector<const ConstraintKind*>;

/// Each kind that can go on a 6×6 sudoku alone, and then so many mixtures of them.
std::vector<KindList> kindsAndMixtures(int mixtures, Random& random);

/// The cells that break a constraint of the plan, by the kinds' plain definitions alone.
CellSet plainBreaches(const Plan& plan, const Grid& grid);

/// A full 6×6 grid, with constraints of those kinds that were drawn at random and that it keeps.
Puzzle solvedWith(const KindList& kinds, Random& random);
/// The same with no given to spare.
Puzzle puzzleWith(const KindList& kinds, Random& random);

} // namespace pasapas::test
