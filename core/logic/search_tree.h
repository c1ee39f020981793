#pragma once

#include "core/logic/recording.h"

#include <limits>

namespace pasapas {

/// The branches of a recorded walk. Nodes are numbered in the order they are entered, so a node's descendants
/// follow it directly and the tree at any step is a prefix of the whole.
class SearchTree {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    enum class Kind : std::uint8_t {
        Start,
        Guess,
        Forced, ///< The option that was left once the others had failed: no guess, but a branch all the same.
        Denial, ///< The options left, taken together, when the solve moves on without filling the cell.
    };

    struct Node {
        int parent = -1;
        int entered = 0;    ///< The step that enters it.
        int failed = never; ///< The dead end that finishes it.
        int end = 0;        ///< One past its last descendant.
        int leaves = 0;
        std::uint16_t height = 0; ///< Levels below it.
        Candidate choice;         ///< For a denial, the last digit that failed.
        DigitSet untried;         ///< The cell's other options that were still to try on entering.
        Kind kind = Kind::Start;
    };

    explicit SearchTree(const Recording& recording);

    /// The step that fills the grid.
    int solvedAt() const { return solvedAt_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& node(int index) const { return nodes_[index]; }
    /// The children entered by that step, in order.
    std::vector<int> children(int index, int step = never) const;
    /// The node that the solve is in at that step.
    int nodeAt(int step) const;

private:
    class Builder;

    int solvedAt_;
    std::deque<Node> nodes_;
};

} // namespace pasapas
