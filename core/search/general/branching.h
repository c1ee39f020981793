#pragma once

#include "core/search/general/filter.h"
#include "core/search/general/node.h"

namespace pasapas::general {

/// The cell holds one of these digits or, failing that, one of its others.
struct Guess {
    unsigned cell = 0;
    DigitSet digits;
};

/// Chooses where the general search guesses: where there are fewest options for the most blame (dom/wdeg). Each dead
/// end blames the cells that led to it, and old blame fades. So the search keeps to the hard part of a board, and finds
/// a contradiction in one corner without trying every way to fill the rest.
///
/// It counts in whole numbers, so that a seed gives the same puzzle on every platform.
template <unsigned Size>
class Branching {
public:
    /// It starts from the cells with the most filters.
    explicit Branching(std::span<const Filter> filters)
    {
        constexpr std::uint64_t first = std::uint64_t{1} << 31U; // About what a dead end gives a cell.
        blame_.fill(first);
        for (const Filter& filter : filters)
            for (const Cell cell : filter.area) {
                blame_[cell.index()] += 4 * first;
                summed_[cell.index()] = summed_[cell.index()] || std::holds_alternative<FlatSum>(filter.form);
            }
    }

    /// For the dead end that a guess met with so many cells open. An early one saves far more work, and weighs more.
    void blame(const Bits<Size>& culprits, unsigned guessed, int open)
    {
        constexpr int halfLife = 256;
        mostOpen_ = std::max(mostOpen_, open);
        const std::uint64_t earliness = 1 + 63 * open / mostOpen_; // Its sixth power leaves room for the sums below.
        const std::uint64_t cube = earliness * earliness * earliness;
        const std::uint64_t weight = cube * cube;
        const std::uint64_t each = weight / std::max(culprits.size(), 1);
        culprits.forEach([&](unsigned cell) { blame_[cell] += each; });
        blame_[guessed] += weight / 5;
        if (++deadEnds_ % halfLife == 0)
            for (std::uint64_t& blame : blame_)
                blame -= blame / 2;
    }

    Guess next(const Node<Size>& node) const
    {
        unsigned best = 0;
        std::uint64_t most = 0;
        node.open.forEach([&](unsigned cell) {
            const int ways = pairedIn(node, cell).empty() ? node.options[cell].size() : 0;
            const std::uint64_t score = blame_[cell] * merits[ways];
            best = score > most ? cell : best;
            most = std::max(most, score);
        });
        assert(most > 0);
        const DigitSet own = node.options[best];
        // A sum learns more from "low or high" than from one digit less.
        if (summed_[best])
            return {best, own & DigitSet::upTo((own.first().value() + own.last().value() - 1) / 2)};
        const DigitSet paired = pairedIn(node, best);
        return {best, {paired.empty() || own.size() == 2 ? own.first() : paired.first()}};
    }

private:
    /// By the number of a cell's options. At 0 is one with a paired digit, which places a digit either way.
    static constexpr auto merits = [] {
        std::array<std::uint64_t, maxDigits + 1> table{4096 / 3};
        for (int ways = 2; ways <= maxDigits; ++ways)
            table[ways] = 4096 / (3 * ways - 2);
        return table;
    }();

    DigitSet pairedIn(const Node<Size>& node, unsigned cell) const
    {
        return summed_[cell] ? DigitSet() : node.paired[cell] & node.options[cell];
    }

    std::array<std::uint64_t, Size> blame_{};
    std::array<bool, Size> summed_{};
    int mostOpen_ = 1; ///< At any dead end.
    std::uint64_t deadEnds_ = 0;
};

} // namespace pasapas::general
