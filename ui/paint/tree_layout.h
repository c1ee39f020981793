#pragma once

#include "core/logic/search_tree.h"

#include <QPointF>

#include <map>
#include <set>

namespace pasapas {

/// Places the nodes of a search tree as it stands at one step: a leaf is one unit wide and a level one unit deep.
/// The work is in proportion to what is in view, not to the size of the tree. A small tree is packed closer, each
/// branch tucked against the one before, so that more of them can be read whole.
class TreeLayout {
public:
    enum class State : std::uint8_t { Current, OnPath, Dead, Untried };

    struct Item {
        int node = -1; ///< None for a branch not tried.
        Candidate choice;
        State state{};
        double x = 0;
        int level = 0;
        double parentX = 0;
        int folded = 0; ///< How many nodes are folded into it.
        int sliver = 0; ///< If it is too narrow to open out, how many levels hang below it.
    };

    /// Dead branches are folded if `foldDead` and they are not small; those in `toggled` the other way.
    TreeLayout(const SearchTree& tree, int step, bool foldDead, const std::set<int>& toggled);

    double width() { return packed_.empty() ? widthOf(0) : packedWidth_; }
    int depth() { return depthOf(0); }
    /// The items between two abscissas, parents first. Subtrees narrower than `finest` become slivers.
    std::vector<Item> items(double left, double right, double finest);
    int current() const { return current_; }
    /// The abscissa and the level of a node that is not folded away.
    QPointF placeOf(int index);
    /// The node shown after that one, or before it, in the order they were entered. At either end, the same node.
    int after(int index) const;
    int before(int index) const;

private:
    bool dead(int index) const { return tree_.node(index).failed < step_; }
    bool folded(int index) const;
    /// Whether the subtree is shown just as it was recorded.
    bool whole(int index) const;
    DigitSet untried(int index, const std::vector<int>& children) const;
    int widthOf(int index);
    int depthOf(int index);
    void collect(int index, double from, int level, double parentX);
    /// The leftmost and the rightmost abscissa of each level of a branch, from its root's.
    using Contour = std::vector<std::pair<double, double>>;
    void pack();
    /// Leaves the abscissa of each item from `next` to the end of its branch as one from its parent's.
    Contour packBranch(std::size_t& next);

    const SearchTree& tree_;
    int step_;
    bool foldDead_;
    const std::set<int>& toggled_;
    int current_;
    std::map<int, int> widths_;

    double left_ = 0;
    double right_ = 0;
    double finest_ = 0;
    std::vector<Item> items_;
    std::vector<Item> packed_; ///< All of a small tree.
    double packedWidth_ = 0;
};

} // namespace pasapas
