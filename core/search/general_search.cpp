#include "core/search/general_search.h"

#include "core/board/narrowing.h"
#include "core/board/sums.h"
#include "core/search/branching.h"
#include "core/search/relaxation.h"
#include "core/search/totals.h"

#include <algorithm>
#include <vector>

namespace pasapas {
namespace {

/// Depth-first search with singles, sums and relations. It branches where earlier attempts failed most, so a
/// contradiction in one corner of a sparse grid is found without trying every way to fill the rest.
/// When it has long found nothing, it asks the relaxation whether the guesses above are worth finishing, and now and
/// then it restarts with what it has learnt.
class Search {
public:
    Search(const Position& position, SearchOptions options) : rules_(position.rules()), options_(std::move(options))
    {
        root_.open = position.emptyCells();
        for (const Cell cell : rules_.cells()) {
            const auto digit = position.grid().at(cell);
            root_.options[cell.index()] = digit ? DigitSet{*digit} : position.candidates(cell);
        }
        units_.reserve(rules_.houses().size());
        for (const House& house : rules_.houses())
            addUnit(house.cells);
        for (const Group& group : rules_.groups())
            if (group.cells.size() == digitCount_)
                addUnit(group.cells);
        for (const Cell cell : root_.open) {
            if (position.candidates(cell).empty())
                return;
            if (position.candidates(cell).only())
                pending_[pendingCount_++] = cell;
        }
        explore(root_);
    }

    const Solutions& found() const { return found_; }

private:
    struct Node {
        CellSet open;
        CellOptions options;
    };

    /// A house, or a group as large as one, which must hold every digit too.
    struct Unit {
        CellSet cells;
        std::array<Cell, maxDigits> members{};
    };

    enum class Course : std::uint8_t { Ahead, Review, Restart, Quit };

    /// Few enough for a stop to be heeded in a moment.
    static constexpr std::uint64_t mostSweeps = 8192;

    void addUnit(const CellSet& cells)
    {
        Unit& unit = units_.emplace_back(Unit{cells});
        for (int next = 0; const Cell cell : cells)
            unit.members[next++] = cell;
    }

    void explore(Node& node)
    {
        while (found_.count < options_.limit && found_.settled && propagate(node)) {
            if (options_.budget.over() || options_.guesses-- == 0) {
                found_.settled = false;
                return;
            }
            if (node.open.empty()) {
                record(node);
                return;
            }
            if (unbounded_ && ++fruitless_ > patience_)
                takeStock();
            if (course_ == Course::Review) {
                if (!review(node))
                    return;
                continue;
            }
            if (course_ != Course::Ahead && !resumesAt(node))
                return;
            const auto [cell, digit] = nextGuess(node);
            const DigitSet options = node.options[cell.index()];
            Node child = node;
            narrow(child, cell, {digit});
            explore(child);
            pendingCount_ = 0;
            if (course_ == Course::Ahead || course_ == Course::Review)
                narrow(node, cell, options.without(digit));
            else if (!resumesAt(node))
                return;
        }
    }

    Candidate nextGuess(const Node& node)
    {
        if (options_.random == nullptr)
            return branching_.next(node.open, node.options);
        const Cell cell = branching_.tightestCell(node.open, node.options);
        return {cell, options_.random->pick(node.options[cell.index()])};
    }

    /// Each time it waits longer and looks harder, so that the looking stays a small part of the work.
    void takeStock()
    {
        constexpr int stallsPerRestart = 4;
        const int stall = stalls_++;
        fruitless_ = 0;
        patience_ += patience_ / 4;
        course_ = Course::Review;
        if (stall % stallsPerRestart != 0)
            return;
        // After a solution, a restart would count it again.
        if (stall > 0 && found_.count == 0)
            course_ = Course::Restart;
        else if (totalsDisagree(rules_, root_.options) || !relaxed(rules_, root_.options, rootSweeps()))
            course_ = Course::Quit;
    }

    std::uint64_t rootSweeps() const { return std::min(patience_ / 8, mostSweeps); }

    bool resumesAt(const Node& node)
    {
        if (course_ == Course::Quit || &node != &root_)
            return false;
        course_ = Course::Review;
        return true;
    }

    /// Returns whether the node may have a solution. If not, the review goes on with the one above.
    bool review(Node& node)
    {
        const bool atRoot = &node == &root_;
        if (atRoot && totalsDisagree(rules_, node.options))
            return false;
        const auto left = relaxed(rules_, node.options, atRoot ? rootSweeps() : rootSweeps() / 4);
        if (!left)
            return false;
        for (const Cell cell : node.open)
            keepOnly(node, cell, (*left)[cell.index()]);
        course_ = Course::Ahead;
        return true;
    }

    void narrow(Node& node, Cell cell, DigitSet options)
    {
        node.options[cell.index()] = options;
        changed_.insert(cell);
        sinceOnlyPlaces_.insert(cell);
        sinceLocked_.insert(cell);
        if (options.only())
            pending_[pendingCount_++] = cell;
    }

    bool propagate(Node& node)
    {
        for (;;) {
            Budget::count(8 * rules_.cellCount() + 30 * std::ssize(rules_.relations()));
            if (!placePending(node))
                return false;
            const CellSet stale = std::exchange(sinceOnlyPlaces_, {});
            for (const Unit& unit : units_)
                if (unit.cells.intersects(stale | sinceOnlyPlaces_) && !findOnlyPlaces(node, unit))
                    return false;
            if (pendingCount_ > 0)
                continue;
            if (thorough_ && changed_.empty() && !keepLocked(node))
                return false;
            if (!thorough_ || changed_.empty())
                return true;
            const CellSet changed = std::exchange(changed_, {});
            if (!keepRelations(node, changed, rules_.relations()) ||
                !keepRelations(node, changed, rules_.consequences()))
                return false;
        }
    }

    /// Takes each digit that some cells need from the cells that see all of its places among them.
    bool keepHeld(Node& node, const CellSet& cells, DigitSet needed)
    {
        if (needed.empty())
            return true;
        std::array<CellSet, maxDigits> seeing;
        for (const Digit digit : needed)
            seeing[digit.index()] = node.open - cells;
        for (const Cell cell : cells) {
            const DigitSet options = node.options[cell.index()];
            // A digit that is placed has left its peers already.
            if (!node.open.contains(cell))
                needed -= options;
            for (const Digit digit : options& needed)
                seeing[digit.index()] &= rules_.peers(cell);
        }
        for (const Digit digit : needed)
            for (const Cell cell : seeing[digit.index()])
                if (node.options[cell.index()].contains(digit) &&
                    !keepOnly(node, cell, rules_.digits().without(digit))) {
                    blame(cells);
                    return false;
                }
        return true;
    }

    /// Locked candidates.
    bool keepLocked(Node& node)
    {
        const CellSet stale = std::exchange(sinceLocked_, {});
        for (const Unit& unit : units_) {
            if (!unit.cells.intersects(stale | sinceLocked_))
                continue;
            std::array<DigitSet, 4> beyond{}; // The digits with more than so many places.
            for (const Cell cell : unit.cells& node.open)
                for (int count = 3; count >= 0; --count)
                    beyond[count] |= (count > 0 ? beyond[count - 1] : rules_.digits()) & node.options[cell.index()];
            if (!keepHeld(node, unit.cells, beyond[1] - beyond[3]))
                return false;
        }
        return true;
    }

    bool keepRelations(Node& node, const CellSet& changed, const std::vector<Relation>& relations)
    {
        for (const Relation& relation : relations)
            if (relation.area.intersects(changed) && !keepRelation(node, relation)) {
                blame(relation.area);
                return false;
            }
        return true;
    }

    bool keepRelation(Node& node, const Relation& relation)
    {
        for (const Cell cell : relation.cells)
            scratch_[cell.index()] = node.options[cell.index()];
        if (!pasapas::narrow(relation, scratch_))
            return false;
        for (const Cell cell : relation.cells)
            if (scratch_[cell.index()] != node.options[cell.index()])
                narrow(node, cell, scratch_[cell.index()]);
        return keepHeld(node, relation.area, neededBy(relation, node.options));
    }

    bool keepOnly(Node& node, Cell cell, DigitSet digits)
    {
        const DigitSet options = node.options[cell.index()];
        if (!digits.contains(options) && digits.intersects(options))
            narrow(node, cell, options & digits);
        return digits.intersects(options);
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

    bool findOnlyPlaces(Node& node, const Unit& unit)
    {
        const CellSet open = unit.cells & node.open;
        if (open.empty())
            return true;
        DigitSet once;
        DigitSet twice;
        for (int i = 0; i < digitCount_; ++i) {
            const DigitSet options = node.options[unit.members[i].index()];
            twice |= once & options;
            once |= options;
        }
        if (once != rules_.digits()) {
            blame(open);
            return false;
        }
        // The usual case: the only digits with one place are those already placed.
        if ((once - twice).size() + open.size() == digitCount_)
            return true;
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

    void blame(const CellSet& cells) { branching_.blame(cells); }

    void record(const Node& node)
    {
        fruitless_ = 0;
        course_ = Course::Ahead;
        if (found_.count++ > 0 && !options_.visit)
            return;
        Grid grid(rules_);
        for (const Cell cell : rules_.cells())
            grid.set(cell, node.options[cell.index()].first());
        if (found_.count == 1)
            found_.first = grid;
        if (options_.visit)
            options_.visit(grid);
    }

    const Rules& rules_;
    int digitCount_ = rules_.digits().size();
    SearchOptions options_;
    /// A search with a budget stays plain: the generator's choices depend on where it gives up.
    bool unbounded_ = options_.guesses > std::numeric_limits<std::uint64_t>::max() / 2;
    /// It looks harder at each position, which pays among constraints.
    bool thorough_ = !rules_.plan().constraints().empty();
    Branching branching_{rules_, thorough_};
    std::uint64_t fruitless_ = 0; ///< Guesses since the last solution or stall.
    std::uint64_t patience_ = 2048;
    int stalls_ = 0;
    Course course_ = Course::Ahead;
    Node root_{};
    // The cells that have changed since each kind of propagation last looked. It passes over the rest.
    CellSet changed_ = rules_.cells(); ///< For the sums and relations.
    CellSet sinceOnlyPlaces_ = rules_.cells();
    CellSet sinceLocked_ = rules_.cells();

    CellOptions scratch_{};
    Solutions found_;
    std::vector<Unit> units_;
    std::array<Cell, maxCells> pending_{}; ///< Cells with one option, which their peers have yet to lose.
    int pendingCount_ = 0;
};

} // namespace

Solutions searchAnyBoard(const Position& position, SearchOptions options)
{
    return position.clashing() ? Solutions{} : Search(position, std::move(options)).found();
}

} // namespace pasapas
