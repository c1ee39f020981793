#include "core/board/sums.h"

#include <algorithm>

namespace pasapas {

int sumOf(DigitSet digits)
{
    int total = 0;
    for (const Digit digit : digits)
        total += digit.value();
    return total;
}

std::span<const SetAndSum> setsOfSize(int count)
{
    static const auto table = [] {
        std::array<std::vector<SetAndSum>, maxDigits + 1> sets;
        for (unsigned bits = 0; bits < 1U << maxDigits; ++bits) {
            const DigitSet digits = DigitSet::fromBits(bits);
            sets[digits.size()].push_back({digits, static_cast<std::uint8_t>(sumOf(digits))});
        }
        return sets;
    }();
    return table[count];
}

std::span<const DigitSet> combinations(int count, int total, DigitSet digits)
{
    constexpr int totals = maxDigits * (maxDigits + 1) / 2 + 1;
    static const auto table = [] {
        std::vector<std::vector<DigitSet>> sets((maxDigits + 1) * std::size_t{totals});
        for (int size = 0; size <= maxDigits; ++size)
            for (const auto& [set, sum] : setsOfSize(size))
                sets[size * totals + sum].push_back(set);
        return sets;
    }();
    if (count > maxDigits || total < 0 || total >= totals)
        return {};
    const std::vector<DigitSet>& sets = table[count * totals + total];
    return {sets.begin(), std::ranges::upper_bound(sets, digits.bits(), {}, &DigitSet::bits)};
}

bool shareOut(std::span<const Cell> cells, DigitSet usable, DigitSet needed, CellOptions& options)
{
    DigitSet any;
    DigitSet twice;
    for (const Cell cell : cells) {
        twice |= any & options[cell.index()];
        any |= options[cell.index()];
    }
    for (const Cell cell : cells) {
        DigitSet& own = options[cell.index()] &= usable;
        if (const DigitSet onlyHere = own & (needed - twice); !onlyHere.empty())
            own = onlyHere.only() ? onlyHere : DigitSet();
        if (own.empty())
            return false;
    }
    return true;
}

int totalOf(const Grid& grid, const CellSet& cells)
{
    int total = 0;
    for (const Cell cell : cells)
        if (const auto digit = grid.at(cell))
            total += digit->value();
    return total;
}

} // namespace pasapas
