#pragma once

#include "core/board/puzzle.h"

#include <stop_token>

namespace pasapas {

/// Cells of a solution whose digits can be rearranged into another solution, so that one of them must be a given.
struct Unavoidable {
    CellSet cells;
    Grid other; ///< The solution with those cells filled another way.
};

inline constexpr int defaultUnavoidableSize = 12;
/// Each two cells more take about ten times as long.
inline constexpr int largestUnavoidableSize = 20;

/// Every minimal set of at most that many cells, the smallest first. `solved` has a full grid that keeps its rules.
std::vector<Unavoidable> findUnavoidable(const Puzzle& solved, int maxSize = defaultUnavoidableSize,
                                         const std::stop_token& stop = {});

/// A minimal set, of any size, that none of those givens hits. There is one just if they leave several solutions.
std::optional<Unavoidable> findUnhit(const Puzzle& solved, const CellSet& givens, const std::stop_token& stop = {});

/// The places in the list of up to `most` sets that share no cell with each other or with the givens, so that each
/// needs a given of its own.
std::vector<int> disjointAmong(const std::vector<Unavoidable>& sets, const CellSet& givens, int most);

/// The puzzle that gives only those cells of a solution.
Puzzle givingOnly(const Puzzle& solved, const CellSet& cells);

} // namespace pasapas
