#pragma once

#include "core/board/puzzle.h"
#include "core/logic/search_tree.h"

#include <memory>

namespace pasapas {

/// A recorded solve and its tree: what every part of the Watch page looks at.
struct Solve {
    Solve(Puzzle solved, Recording recorded)
        : puzzle(std::move(solved)), recording(std::move(recorded)), tree(recording)
    {
    }

    Puzzle puzzle;
    Recording recording;
    SearchTree tree;
};

using SolvePtr = std::shared_ptr<const Solve>;

} // namespace pasapas
