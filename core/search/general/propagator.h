#pragma once

#include "core/board/budget.h"
#include "core/search/general/implied_sums.h"
#include "core/search/general/node.h"
#include "core/search/general/removals.h"

#include <utility>

namespace pasapas::general {

/// Draws the consequences of a guess. There are three kinds of work, and each removal marks what it makes due:
///
/// - a cell with one option is placed, and its peers lose the digit;
/// - a filter whose cells have changed narrows them;
/// - a digit that has lost a place in a house is looked at there, for a hidden single or locked candidates.
///
/// What is due is kept as bits, so that marking it has no branch and nothing is queued twice.
template <unsigned Size>
class Propagator {
public:
    using Cells = Bits<Size>;

    explicit Propagator(const Rules& rules) : rules_(rules), filters_(Filter::allOf(rules)), stated_(filters_.size())
    {
        for (const Cell cell : rules.cells()) {
            links_[cell.index()].self.insert(cell.index());
            links_[cell.index()].peers = Cells(rules.peers(cell));
        }
        for (const House& house : rules.houses()) {
            houses_[house.index()] = Cells(house.cells);
            for (const Cell cell : house.cells)
                links_[cell.index()].houses |= std::uint64_t{1} << house.index();
        }
        watchFilters();
    }

    const std::vector<Filter>& filters() const { return filters_; }
    /// The cells that led to the last dead end.
    const Cells& culprits() const { return culprits_; }

    /// The first node, with everything due. No cell may be without options.
    Node<Size> start(const CellOptions& options)
    {
        Node<Size> node;
        std::uint64_t houses = 0;
        for (const Cell cell : rules_.cells()) {
            const Links& links = links_[cell.index()];
            node.open |= links.self;
            node.options[cell.index()] = options[cell.index()];
            for (const Digit digit : options[cell.index()])
                node.places[digit.index()] |= links.self;
            houses |= links.houses;
            noteChange(cell.index(), options[cell.index()]);
        }
        for (const Digit digit : rules_.digits())
            dueHouses_[digit.index()] = node.lacking[digit.index()] = houses;
        dueDigits_ = rules_.digits();
        return node;
    }

    /// Leaves a cell only these digits. Returns whether it has any of them.
    bool keep(Node<Size>& node, unsigned cell, DigitSet digits)
    {
        const DigitSet lost = node.options[cell] - digits;
        return lost.empty() || remove(node, cell, lost);
    }

    /// Works until nothing is due. Returns false at a dead end.
    bool propagate(Node<Size>& node)
    {
        const bool alive = settle(node);
        Budget::count(200 + 20 * static_cast<std::int64_t>(removals_.size()));
        if (!alive) {
            culprits_ = removals_.culprits(std::exchange(emptied_, {}));
            singleCount_ = 0;
            dueDigits_ = {};
            dueHouses_ = {};
            dueFilters_ = round_ = {};
        }
        removals_.clear();
        return alive;
    }

    /// They cost too much for an easy board. Returns whether there are any.
    bool addImpliedSums()
    {
        std::ranges::move(impliedSums(rules_, filters_), std::back_inserter(filters_));
        watchFilters();
        return filters_.size() > stated_;
    }

    /// Gives up the implied sums that seldom find anything.
    void dropIdleSums()
    {
        constexpr std::uint64_t fairTrial = 200;
        constexpr std::uint64_t runsPerFind = 20;
        const std::size_t before = filters_.size();
        for (std::size_t index = before; index-- > stated_;)
            if (const Watch& watch = watches_[index]; watch.runs > std::max(fairTrial, runsPerFind * watch.finds)) {
                filters_.erase(filters_.begin() + static_cast<std::ptrdiff_t>(index));
                watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index));
            }
        if (filters_.size() < before)
            watchFilters();
    }

private:
    /// Filters beyond so many share the bits of the others, and run with them.
    static constexpr unsigned slotCount = 128;
    using Slots = Bits<slotCount>;

    /// What a change to a cell bears on.
    struct Links {
        Cells self;
        Cells peers;
        Slots filters;
        std::uint64_t houses = 0;
    };

    struct Watch {
        Cells area;
        std::uint64_t runs = 0;
        std::uint64_t finds = 0;
    };

    void watchFilters()
    {
        for (Links& links : links_)
            links.filters = {};
        watches_.resize(filters_.size());
        for (unsigned index = 0; index < filters_.size(); ++index) {
            watches_[index].area = Cells(filters_[index].area);
            dueFilters_.insert(index % slotCount);
            for (const Cell cell : filters_[index].area)
                links_[cell.index()].filters.insert(index % slotCount);
        }
    }

    void noteChange(unsigned cell, DigitSet left)
    {
        dueFilters_ |= links_[cell].filters;
        singles_[singleCount_] = cell;
        singleCount_ += (left.bits() & (left.bits() - 1)) == 0 ? 1 : 0;
    }

    /// Takes some of its digits from one cell.
    bool remove(Node<Size>& node, unsigned cell, DigitSet lost)
    {
        const Links& links = links_[cell];
        const DigitSet left = node.options[cell] -= lost;
        if (left.empty()) {
            emptied_ = links.self;
            return false;
        }
        for (const Digit digit : lost) {
            node.places[digit.index()] -= links.self;
            dueHouses_[digit.index()] |= links.houses;
            removals_.add(links.self, digit.index());
        }
        dueDigits_ |= lost;
        noteChange(cell, left);
        return true;
    }

    /// Takes one digit from some of its places.
    bool strike(Node<Size>& node, Digit digit, const Cells& cells)
    {
        node.places[digit.index()] -= cells;
        removals_.add(cells, digit.index());
        std::uint64_t houses = 0;
        unsigned emptied = Size;
        cells.forEach([&](unsigned cell) {
            const DigitSet left = node.options[cell] = node.options[cell].without(digit);
            houses |= links_[cell].houses;
            emptied = left.empty() ? cell : emptied;
            noteChange(cell, left);
        });
        dueHouses_[digit.index()] |= houses;
        dueDigits_.insert(digit);
        if (emptied < Size)
            emptied_ = links_[emptied].self;
        return emptied == Size;
    }

    bool settle(Node<Size>& node)
    {
        for (;;) {
            while (singleCount_ > 0)
                if (!place(node, singles_[--singleCount_]))
                    return false;
            if (dueFilters_.empty() && dueDigits_.empty())
                return true;
            if (!(dueFilters_.empty() ? checkHouses(node, dueDigits_.first()) : runNextSlot(node)))
                return false;
        }
    }

    bool place(Node<Size>& node, unsigned cell)
    {
        const Links& links = links_[cell];
        const Digit digit = node.options[cell].first();
        node.open -= links.self;
        node.places[digit.index()] -= links.self;
        node.lacking[digit.index()] &= ~links.houses;
        removals_.reading(links.self);
        return strike(node, digit, node.places[digit.index()] & links.peers);
    }

    /// A digit that must stand somewhere in an area leaves the cells that see all of its places there.
    bool hold(Node<Size>& node, Digit digit, const Cells& area)
    {
        const Cells places = node.places[digit.index()] & area;
        if (places.empty())
            return false;
        const unsigned first = places.first();
        const unsigned last = places.last();
        if (first == last)
            return keep(node, first, {digit});
        const bool two = (places - links_[first].self - links_[last].self).empty();
        const DigitSet paired = DigitSet::fromBits(static_cast<unsigned>(two) << digit.index());
        node.paired[first] |= paired;
        node.paired[last] |= paired;
        Cells seeing = (links_[first].peers & links_[last].peers & node.places[digit.index()]) - places;
        if (seeing.empty())
            return true;
        places.forEach([&](unsigned cell) { seeing &= links_[cell].peers; });
        return seeing.empty() || strike(node, digit, seeing);
    }

    bool checkHouses(Node<Size>& node, Digit digit)
    {
        dueDigits_.erase(digit);
        std::uint64_t due = std::exchange(dueHouses_[digit.index()], 0) & node.lacking[digit.index()];
        // More than three places seldom see one cell. Sifting those out first saves the processor many wrong guesses.
        for (std::uint64_t left = due; left != 0; left &= left - 1) {
            std::uint64_t places = (node.places[digit.index()] & houses_[std::countr_zero(left)]).folded();
            places &= places - 1;
            places &= places - 1;
            places &= places - 1;
            due ^= left & (0 - left) & (0 - static_cast<std::uint64_t>(places != 0));
        }
        for (; due != 0 && singleCount_ == 0; due &= due - 1) {
            const Cells& house = houses_[std::countr_zero(due)];
            removals_.reading(house, digit.index());
            if (!hold(node, digit, house))
                return false;
        }
        // Any that are left wait for a single to be placed.
        dueHouses_[digit.index()] |= due;
        dueDigits_ |= due != 0 ? DigitSet{digit} : DigitSet();
        return true;
    }

    /// Filters take turns, so that each sees several changes at once.
    bool runNextSlot(Node<Size>& node)
    {
        if (round_.empty())
            round_ = dueFilters_;
        const unsigned slot = round_.first();
        round_.erase(slot);
        for (std::size_t index = slot; index < filters_.size(); index += slotCount)
            if (!runFilter(node, index))
                return false;
        // A filter does not wake itself, unless it must check a cell that it has filled.
        if (singleCount_ == 0)
            dueFilters_.erase(slot);
        return true;
    }

    bool runFilter(Node<Size>& node, std::size_t index)
    {
        constexpr int findsPerDeadEnd = 5;
        Watch& watch = watches_[index];
        const std::size_t before = removals_.size();
        removals_.reading(watch.area);
        const bool alive = filters_[index].narrow(node.options, narrowed_) && applyNarrowed(node, watch.area);
        ++watch.runs;
        watch.finds += alive ? static_cast<std::uint64_t>(removals_.size() > before) : findsPerDeadEnd;
        return alive;
    }

    bool applyNarrowed(Node<Size>& node, const Cells& area)
    {
        for (int index = 0; index < narrowed_.count; ++index)
            if (!keep(node, narrowed_.cells[index].index(), narrowed_.options[index]))
                return false;
        for (const Digit digit : narrowed_.needed)
            if (!hold(node, digit, area))
                return false;
        return true;
    }

    const Rules& rules_;
    std::vector<Filter> filters_;
    std::size_t stated_; ///< The rest are implied, and may be dropped.
    std::vector<Watch> watches_;
    std::array<Links, Size> links_{};
    std::array<Cells, maxHouses> houses_{};

    /// Cells whose peers have yet to lose their digit. One that is then emptied is listed again.
    std::array<unsigned, 2 * Size + 1> singles_{};
    int singleCount_ = 0;
    DigitSet dueDigits_;
    std::array<std::uint64_t, maxDigits> dueHouses_{};
    Slots dueFilters_;
    Slots round_; ///< Those of the due filters that have yet to take their turn.

    Narrowed narrowed_;
    Removals<Size> removals_;
    Cells emptied_;
    Cells culprits_;
};

} // namespace pasapas::general
