#include "ui/paint/tree_layout.h"

#include <algorithm>

namespace pasapas {
namespace {

/// A dead branch of this many nodes is quicker to read than to unfold.
constexpr int smallBranch = 3;
/// In leaves.
constexpr int smallTree = 40;

} // namespace

TreeLayout::TreeLayout(const SearchTree& tree, int step, bool foldDead, const std::set<int>& toggled)
    : tree_(tree), step_(step), foldDead_(foldDead), toggled_(toggled), current_(tree.nodeAt(step))
{
    if (widthOf(0) <= smallTree)
        pack();
}

TreeLayout::Contour TreeLayout::packBranch(std::size_t& next)
{
    const int level = packed_[next++].level;
    std::vector<std::size_t> children;
    Contour below;
    while (next < packed_.size() && packed_[next].level > level) {
        children.push_back(next);
        const Contour branch = packBranch(next);
        double shift = 0;
        for (std::size_t depth = 0; depth < std::min(below.size(), branch.size()); ++depth)
            shift = std::max(shift, below[depth].second + 1 - branch[depth].first);
        for (std::size_t depth = 0; depth < branch.size(); ++depth) {
            if (depth == below.size())
                below.emplace_back(branch[depth].first + shift, 0);
            below[depth].second = branch[depth].second + shift;
        }
        packed_[children.back()].x = shift;
    }
    const double middle = children.empty() ? 0 : packed_[children.back()].x / 2;
    for (const std::size_t child : children)
        packed_[child].x -= middle;
    Contour contour{{0, 0}};
    for (const auto& [left, right] : below)
        contour.emplace_back(left - middle, right - middle);
    return contour;
}

void TreeLayout::pack()
{
    packed_ = items(0, widthOf(0), 0);
    std::size_t next = 0;
    const Contour contour = packBranch(next);
    const double left = std::ranges::min(contour).first;
    packedWidth_ = std::ranges::max(contour, {}, &Contour::value_type::second).second - left + 1;
    packed_.front().x = 0;
    std::vector<double> above{0.5 - left};
    for (Item& item : packed_) {
        above.resize(item.level + 1);
        item.parentX = above.back();
        item.x += item.parentX;
        above.push_back(item.x);
    }
}

bool TreeLayout::folded(int index) const
{
    const int nodes = tree_.node(index).end - index;
    return dead(index) && nodes > 1 && (foldDead_ && nodes > smallBranch) != toggled_.contains(index);
}

bool TreeLayout::whole(int index) const
{
    const auto toggled = toggled_.lower_bound(index);
    return dead(index) && !foldDead_ && (toggled == toggled_.end() || *toggled >= tree_.node(index).end);
}

DigitSet TreeLayout::untried(int index, const std::vector<int>& children) const
{
    return dead(index) || children.empty() ? DigitSet() : tree_.node(children.back()).untried;
}

int TreeLayout::widthOf(int index)
{
    if (folded(index))
        return 1;
    if (whole(index))
        return tree_.node(index).leaves;
    if (const auto known = widths_.find(index); known != widths_.end())
        return known->second;
    const std::vector<int> children = tree_.children(index, step_);
    int width = untried(index, children).size();
    for (const int child : children)
        width += widthOf(child);
    return widths_[index] = std::max(width, 1);
}

int TreeLayout::depthOf(int index)
{
    if (folded(index))
        return 0;
    if (whole(index))
        return tree_.node(index).height;
    int depth = 0;
    for (const int child : tree_.children(index, step_))
        depth = std::max(depth, 1 + depthOf(child));
    return depth;
}

std::vector<TreeLayout::Item> TreeLayout::items(double left, double right, double finest)
{
    if (!packed_.empty())
        return packed_;
    left_ = left;
    right_ = right;
    finest_ = finest;
    items_.clear();
    collect(0, 0, 0, width() / 2.0);
    return std::move(items_);
}

QPointF TreeLayout::placeOf(int index)
{
    if (const auto item = std::ranges::find(packed_, index, &Item::node); item != packed_.end())
        return {item->x, static_cast<double>(item->level)};
    QPointF place(widthOf(index) / 2.0, 0);
    for (; index > 0; index = tree_.node(index).parent) {
        place.ry() += 1;
        for (const int sibling : tree_.children(tree_.node(index).parent, step_))
            place.rx() += sibling < index ? widthOf(sibling) : 0;
    }
    return place;
}

int TreeLayout::after(int index) const
{
    const int next = folded(index) ? tree_.node(index).end : index + 1;
    return next < tree_.size() && tree_.node(next).entered <= step_ ? next : index;
}

int TreeLayout::before(int index) const
{
    int shown = std::max(index - 1, 0);
    for (int above = shown; above > 0; above = tree_.node(above).parent)
        if (folded(above))
            shown = above;
    return shown;
}

void TreeLayout::collect(int index, double from, int level, double parentX)
{
    const SearchTree::Node& node = tree_.node(index);
    const int width = widthOf(index);
    const double x = from + width / 2.0;
    const State state = index == current_ ? State::Current : dead(index) ? State::Dead : State::OnPath;
    items_.push_back(
        {.node = index, .choice = node.choice, .state = state, .x = x, .level = level, .parentX = parentX});
    if (folded(index)) {
        items_.back().folded = node.end - index - 1;
        return;
    }
    if (state == State::Dead && (from > right_ || from + width < left_))
        return;
    if (state == State::Dead && width < finest_) {
        items_.back().sliver = depthOf(index);
        return;
    }
    const std::vector<int> children = tree_.children(index, step_);
    for (const int child : children) {
        collect(child, from, level + 1, x);
        from += widthOf(child);
    }
    for (const Digit digit : untried(index, children)) {
        const Candidate choice{tree_.node(children.back()).choice.cell, digit};
        items_.push_back(
            {.choice = choice, .state = State::Untried, .x = from + 0.5, .level = level + 1, .parentX = x});
        from += 1;
    }
}

} // namespace pasapas
