#pragma once

#include "core/board/budget.h"
#include "core/board/position.h"

#include <array>

namespace pasapas {

/// Up to 16 things, each with a set: cells with their digits, digits with their places, or lines with their
/// crossings. Subsets, fish and almost locked sets all choose some of them whose sets are small together.
template <typename Things, typename Set>
class Chooser {
public:
    void add(const Things& thing, const Set& set)
    {
        things_[count_] = thing;
        sets_[count_++] = set;
    }

    /// Calls `visit(chosen, together)` for each choice of `least` to `most` things whose sets hold `room` at most.
    template <typename Visit>
    void forEach(int least, int most, int room, Visit visit) const
    {
        extend(0, 0, {}, {}, {least, most, room}, visit);
    }

    /// Whether some of the things, short of all, already have no more in their sets than their number.
    bool holdsSmallerPattern() const
    {
        bool found = false;
        forEach(1, count_ - 1, count_ - 1,
                [&found](const Things& chosen, const Set& together) { found |= together.size() <= chosen.size(); });
        return found;
    }

private:
    struct Bounds {
        int least;
        int most;
        int room;
    };

    template <typename Visit>
    void extend(int from, int size, const Things& chosen, const Set& together, const Bounds& bounds, Visit& visit) const
    {
        Budget::count(8 * (count_ - from));
        for (int next = from; next < count_ && size + count_ - next >= bounds.least; ++next) {
            const Set grown = together | sets_[next];
            if (grown.size() > bounds.room)
                continue;
            const Things more = chosen | things_[next];
            if (size + 1 >= bounds.least)
                visit(more, grown);
            if (size + 1 < bounds.most)
                extend(next + 1, size + 1, more, grown, bounds, visit);
        }
    }

    std::array<Things, maxDigits> things_{};
    std::array<Set, maxDigits> sets_{};
    int count_ = 0;
};

/// Some cells of one house, with their candidates. A cell with just one is a single, and part of no pattern.
inline Chooser<CellSet, DigitSet> cellChooser(const Position& position, const CellSet& cells)
{
    Chooser<CellSet, DigitSet> chooser;
    for (const Cell cell : cells& position.emptyCells())
        if (!position.candidates(cell).only())
            chooser.add({cell}, position.candidates(cell));
    return chooser;
}

/// The other cells of every house that holds all of some cells.
inline CellSet housemates(const Rules& rules, const CellSet& cells)
{
    CellSet mates;
    for (const HouseId id : rules.housesOf(cells.first()))
        if (rules.house(id).cells.contains(cells))
            mates |= rules.house(id).cells;
    return mates - cells;
}

} // namespace pasapas
