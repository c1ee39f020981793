#pragma once

#include "core/board/puzzle.h"
#include "core/setter/hitting.h"

#include <chrono>

namespace pasapas {

/// The exhaustive search for the puzzles of so many clues that a grid has: the clues must hit every unavoidable set,
/// and the solver confirms those that do. It comes in parts, which are the same on every machine, may run on any
/// thread, and add up to the whole. It is the method by which McGuire, Tugemann and Civario ruled out 16 clues.
class FewestSearch {
public:
    static constexpr int largestSize = 9;
    using Found = std::function<void(const Puzzle&)>;

    /// `solved` has a full grid that keeps its rules. Every puzzle found gives the cells `kept`.
    FewestSearch(Puzzle solved, int clueCount, const CellSet& kept = {}, const std::stop_token& stop = {});

    /// They are in no order, so the time that some took says how long the rest will.
    int partCount() const { return static_cast<int>(parts_.size()); }
    void search(int part, const Found& found, const std::stop_token& stop = {}) const;

private:
    void confirm(Branch branch, const Found& found, const std::stop_token& stop) const;
    void fillUp(Branch branch, const Found& found, const std::stop_token& stop) const;

    Puzzle solved_;
    int clueCount_;
    HittingSearch hitting_;
    std::vector<Branch> parts_;
};

/// How long the rest of some work will take, at the pace so far.
std::chrono::seconds timeLeft(std::chrono::duration<double> spent, int done, int total);

} // namespace pasapas
