#pragma once

#include "core/board/puzzle.h"
#include "core/explain/explanation.h"
#include "core/logic/outline.h"
#include "core/logic/search_tree.h"
#include "ui/paint/tree_drawing.h"

#include <memory>

namespace pasapas {

/// A recorded solve, its tree and its outline: what every part of the Watch page looks at.
struct Solve {
    /// Of a recording that a method made.
    Solve(Puzzle solved, Recording walked);
    /// Long work. `progress` counts a method's steps, or the percentage of its budget that the shortest solve has
    /// spent.
    Solve(Puzzle solved, const Position& start, std::optional<Method> chosen, const std::stop_token& stop,
          std::atomic<int>& progress);

    GuessReason guessReason() const { return method ? guessReasonOf(*method) : GuessReason::Supposition; }

    /// As a debugger steps: over a run of deductions or a whole branch, and out of the branch that a step is in. Either
    /// is one past the last step if the solve ends first.
    int stepOver(int step) const;
    std::optional<int> stepOut(int step) const;

    Puzzle puzzle;
    std::optional<Method> method; ///< None for the shortest solve.
    bool cut = false;             ///< The shortest solve spent its budget before the end.
    Recording recording;
    SearchTree tree;
    Outline outline;

private:
    /// Whether a step writes the option that its branch stands for.
    bool entersBranch(int step) const;
    /// The dead end that finishes a node, which tells why.
    int returnFrom(int node) const;
};

using SolvePtr = std::shared_ptr<const Solve>;

TreeShot treeShotOf(const SolvePtr& solve, int step, Notation notation);

} // namespace pasapas
