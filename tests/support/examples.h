#pragma once

#include "core/board/puzzle.h"
#include "core/logic/technique.h"

namespace pasapas::test {

/// A puzzle from `generate --technique`.
Puzzle examplePuzzle(Technique technique);
/// That puzzle, where the easier techniques are stuck.
Position examplePosition(Technique technique);

} // namespace pasapas::test
