#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"
#include "core/logic/technique.h"
#include "core/setter/symmetry.h"
#include "core/setter/variant.h"

#include <chrono>
#include <stop_token>

namespace pasapas {

/// The puzzle wanted.
struct PuzzleSpec {
    Grade grade = Grade::Easy;
    Symmetry symmetry = Symmetry::None;
    std::optional<Technique> technique{}; ///< If set, the puzzle needs it and nothing harder, whatever `grade` says.
    Variant variant{};
    CellSet kept{}; ///< Cells that stay givens.
    /// If there are any, they solve the puzzle and the last of them is needed, whatever `grade` says.
    std::vector<Technique> methods{};
    bool guesses = false; ///< The methods get stuck instead, so that backtracking is needed.
    /// If set, a classic puzzle is rated from the first to the second, in tenths, whatever `grade` says.
    std::optional<std::pair<int, int>> ratings{};
};

/// On the classic board it depends on the seed alone, not on how the solver searches.
Grid randomSolution(const RulesPtr& rules, Random& random);

/// A puzzle with no given to spare, of whatever grade, whose solve may well meet that pattern. It is a classic one,
/// unless the pattern needs modern rules.
Puzzle minimalPuzzleFor(Technique technique, Random& random);

/// One try, from a new grid, at a puzzle for a spec's methods.
std::optional<Puzzle> tryForMethods(const PuzzleSpec& spec, Random& random, const std::stop_token& stop = {});

using Deadline = std::chrono::steady_clock::time_point;

/// A puzzle with one solution. It tries until it has one; nothing if it is stopped or its time runs out first.
std::optional<Puzzle> generate(const PuzzleSpec& spec, Random& random, const std::stop_token& stop = {},
                               Deadline deadline = Deadline::max());

/// A setter's puzzle with givens added, by the spec's symmetry, until it has one solution. It is of the spec's grade
/// or, when time runs out, the nearest that was found. Nothing if it has no solution.
std::optional<Puzzle> withGivensAdded(const Puzzle& draft, PuzzleSpec spec, Random& random, const std::stop_token& stop,
                                      Deadline deadline);

} // namespace pasapas
