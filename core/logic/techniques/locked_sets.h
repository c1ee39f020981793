#pragma once

#include "core/logic/finder.h"

namespace pasapas {

// An almost locked set is some cells of a house with one digit more than cells. If it loses one, it holds all the rest.

struct CellGroup {
    CellSet cells;
    DigitSet digits;
    int size = 0;
};

/// On a large board, bigger sets are too many to try and too much to follow.
inline constexpr int largestSet = 8;

/// Smallest first.
std::vector<CellGroup> almostLockedSets(const Position& position, int mostCells = largestSet);

/// ALS-XZ of four cells that have four digits between them.
void findWxyzWings(const Position& position, StepSink& found);
/// Alternating chains with at least one link through a set of several cells.
void findAlsAics(const Position& position, StepSink& found);
/// Chains of up to that many sets: two for ALS-XZ, three for an ALS-XY-wing.
void findAlsChains(const Position& position, int mostSets, StepSink& found);
/// ALS-XZ of five cells at most, which is what the rating's scale knows.
void findSmallAlsXzs(const Position& position, StepSink& found);
/// Every candidate of a cell takes a digit from some set, and each of those sets then holds the same digit.
void findDeathBlossoms(const Position& position, StepSink& found);
/// Cells where a box and a line cross, with some more of each, have just enough digits to be filled.
void findSueDeCoqs(const Position& position, StepSink& found);

} // namespace pasapas
