#pragma once

#include "core/setter/bits.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace pasapas {

/// The clues chosen so far, and the cells that may still join them. A cell that an earlier branch tried is not live,
/// so no set of clues is met twice.
struct Branch {
    Bits clues;
    Bits live;
};

/// Looks for the ways to hit every one of some sets of cells with at most so many clues: the hitting set
/// problem, by branch and bound, with a greedy packing of disjoint sets as the bound.
class HittingSearch {
public:
    HittingSearch(std::vector<Bits> sets, int clueCount) : sets_(std::move(sets)), clueCount_(clueCount) {}

    /// At least that many branches, if the search is so large, which between them are the whole.
    std::vector<Branch> split(const Branch& whole, std::size_t parts) const;
    /// `reached` gets each branch whose clues hit every set.
    void search(const Branch& branch, const std::function<void(const Branch&)>& reached,
                const std::stop_token& stop) const;

private:
    std::vector<Bits> sets_;
    int clueCount_;
};

} // namespace pasapas
