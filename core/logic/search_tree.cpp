#include "core/logic/search_tree.h"

#include <algorithm>

namespace pasapas {

class SearchTree::Builder {
public:
    Builder(const Recording& recording, std::deque<Node>& nodes) : recording_(recording), nodes_(nodes)
    {
        nodes_.emplace_back();
        for (int number = 1; number <= recording.size(); ++number) {
            const Recording::Summary& step = recording.summary(number);
            if (step.kind == EventKind::Guess)
                enter(Kind::Guess, step.subject, step.options.without(step.subject.digit), number);
            else if (step.kind == EventKind::DeadEnd)
                fail(number);
            else if (step.kind == EventKind::Backtrack)
                resume(number);
        }
        measure();
    }

private:
    void enter(Kind kind, Candidate choice, DigitSet untried, int number)
    {
        nodes_.push_back({.parent = current_, .entered = number, .choice = choice, .untried = untried, .kind = kind});
        current_ = static_cast<int>(nodes_.size()) - 1;
    }

    /// A dead end finishes every node up to the latest guess.
    void fail(int number)
    {
        for (;; current_ = nodes_[current_].parent) {
            nodes_[current_].failed = number;
            if (nodes_[current_].kind == Kind::Guess || nodes_[current_].kind == Kind::Start)
                return;
        }
    }

    /// After a backtrack, looks ahead to see what becomes of the cell's other options.
    void resume(int number)
    {
        const Node refuted = nodes_[current_];
        const Cell cell = refuted.choice.cell;
        current_ = refuted.parent;
        if (refuted.untried.empty() || number == recording_.size())
            return;
        for (int ahead = number + 1; ahead <= recording_.size(); ++ahead) {
            const Recording::Summary& step = recording_.summary(ahead);
            if (step.kind == EventKind::Guess && step.subject.cell == cell)
                return;
            if (step.isSingle() && step.subject.cell == cell) {
                enter(Kind::Forced, step.subject, {}, number + 1);
                return;
            }
            if (step.kind != EventKind::Step)
                break;
            // The guess that has yet to be chosen will be in this cell.
            if (ahead == recording_.size() && recording_.waiting())
                return;
        }
        if (const auto last = refuted.untried.only())
            enter(Kind::Forced, {cell, *last}, {}, number + 1);
        else
            enter(Kind::Denial, refuted.choice, {}, number + 1);
    }

    void measure()
    {
        for (int index = static_cast<int>(nodes_.size()) - 1; index >= 0; --index) {
            Node& node = nodes_[index];
            node.end = std::max(node.end, index + 1);
            node.leaves = std::max(node.leaves, 1);
            if (node.parent < 0)
                continue;
            Node& parent = nodes_[node.parent];
            parent.end = std::max(parent.end, node.end);
            parent.leaves += node.leaves;
            parent.height = std::max(parent.height, static_cast<std::uint16_t>(node.height + 1));
        }
    }

    const Recording& recording_;
    std::deque<Node>& nodes_;
    int current_ = 0;
};

SearchTree::SearchTree(const Recording& recording)
    : solvedAt_(recording.outcome() == Outcome::Solved ? recording.size() : never)
{
    const Builder builder(recording, nodes_);
}

std::vector<int> SearchTree::children(int index, int step) const
{
    std::vector<int> children;
    for (int child = index + 1; child < node(index).end && node(child).entered <= step; child = node(child).end)
        children.push_back(child);
    return children;
}

int SearchTree::nodeAt(int step) const
{
    const auto later = std::ranges::upper_bound(nodes_, step, {}, &Node::entered);
    int index = static_cast<int>(later - nodes_.begin()) - 1;
    while (node(index).failed < step)
        index = node(index).parent;
    return index;
}

} // namespace pasapas
