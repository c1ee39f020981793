#include "core/search/solver.h"

#include <algorithm>
#include <vector>

namespace pasapas {
namespace {

/// Depth-first search with naked and hidden singles. It branches where earlier attempts failed most, so a
/// contradiction in one corner of a sparse grid is found without trying every way to fill the rest.
class Search {
public:
    Search(const Position& position, std::uint64_t limit, std::stop_token stop)
        : rules_(position.rules()), limit_(limit), stop_(std::move(stop))
    {
        Node root{position.emptyCells(), {}};
        for (const Cell cell : rules_.cells()) {
            const auto digit = position.grid().at(cell);
            root.options[cell.index()] = digit ? DigitSet{*digit} : position.candidates(cell);
            failures_[cell.index()] = 1;
        }
        for (const House& house : rules_.houses()) {
            int next = 0;
            for (const Cell cell : house.cells)
                members_[house.index()][next++] = cell;
        }
        for (const Cell cell : root.open) {
            if (position.candidates(cell).empty())
                return;
            if (position.candidates(cell).only())
                pending_[pendingCount_++] = cell;
        }
        explore(root);
    }

    const Solutions& found() const { return found_; }

private:
    struct Node {
        CellSet open;
        std::array<DigitSet, maxCells> options;
    };

    void explore(Node& node)
    {
        while (found_.count < limit_ && !stop_.stop_requested() && propagate(node)) {
            if (node.open.empty()) {
                record(node);
                return;
            }
            const Cell cell = tightestCell(node);
            const Digit digit = node.options[cell.index()].first();
            Node child = node;
            narrow(child, cell, {digit});
            explore(child);
            pendingCount_ = 0;
            narrow(node, cell, node.options[cell.index()].without(digit));
        }
    }

    void narrow(Node& node, Cell cell, DigitSet options)
    {
        node.options[cell.index()] = options;
        if (options.only())
            pending_[pendingCount_++] = cell;
    }

    bool propagate(Node& node)
    {
        for (;;) {
            if (!placePending(node))
                return false;
            for (const House& house : rules_.houses())
                if (!findOnlyPlaces(node, house))
                    return false;
            if (pendingCount_ == 0)
                return true;
        }
    }

    bool placePending(Node& node)
    {
        while (pendingCount_ > 0) {
            const Cell cell = pending_[--pendingCount_];
            const DigitSet placed = node.options[cell.index()];
            node.open.erase(cell);
            for (const Cell peer : rules_.peers(cell) & node.open) {
                const DigitSet options = node.options[peer.index()];
                if (options == placed) {
                    blame({cell, peer});
                    return false;
                }
                if (options.intersects(placed))
                    narrow(node, peer, options - placed);
            }
        }
        return true;
    }

    bool findOnlyPlaces(Node& node, const House& house)
    {
        const CellSet open = house.cells & node.open;
        if (open.empty())
            return true;
        DigitSet once;
        DigitSet twice;
        for (int i = 0; i < rules_.size(); ++i) {
            const DigitSet options = node.options[members_[house.index()][i].index()];
            twice |= once & options;
            once |= options;
        }
        if (once != rules_.digits()) {
            blame(open);
            return false;
        }
        for (const Cell cell : open) {
            const DigitSet options = node.options[cell.index()];
            const DigitSet needed = options - twice;
            if (needed.empty())
                continue;
            if (!needed.only()) {
                blame(open);
                return false;
            }
            if (needed != options)
                narrow(node, cell, needed);
        }
        return true;
    }

    void blame(const CellSet& cells)
    {
        for (const Cell cell : cells)
            ++failures_[cell.index()];
    }

    /// The fewest options for the most failures.
    Cell tightestCell(const Node& node) const
    {
        Cell best;
        std::uint64_t bestOptions = 1;
        std::uint64_t bestFailures = 0;
        for (const Cell cell : node.open) {
            const auto size = static_cast<std::uint64_t>(node.options[cell.index()].size());
            const std::uint64_t options = size * size;
            if (options * bestFailures < bestOptions * failures_[cell.index()]) {
                best = cell;
                bestOptions = options;
                bestFailures = failures_[cell.index()];
            }
        }
        return best;
    }

    void record(const Node& node)
    {
        if (found_.count++ > 0)
            return;
        found_.first = Grid(rules_);
        for (const Cell cell : rules_.cells())
            found_.first.set(cell, node.options[cell.index()].first());
    }

    const Rules& rules_;
    std::uint64_t limit_;
    std::stop_token stop_;
    Solutions found_;
    std::array<std::array<Cell, maxDigits>, maxHouses> members_{};
    std::array<std::uint64_t, maxCells> failures_{};
    std::array<Cell, maxCells> pending_{}; ///< Cells with one option, which their peers have yet to lose.
    int pendingCount_ = 0;
};

} // namespace

Solutions findSolutions(const Position& position, std::uint64_t limit, const std::stop_token& stop)
{
    return position.clashing() ? Solutions{} : Search(position, limit, stop).found();
}

} // namespace pasapas
