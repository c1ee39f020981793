#include "core/board/sums.h"

#include <algorithm>

namespace pasapas {
namespace {

/// A sum of more cells than this says little, even once some of them are filled.
constexpr int largestHouseSum = 8;

using Block = std::vector<HouseId>;

/// Each house alone, then runs of rows and of columns, and boxes that touch.
std::vector<Block> blocksOf(const Rules& rules)
{
    std::vector<Block> blocks;
    for (const House& house : rules.houses()) {
        blocks.push_back({house.id});
        for (const House& other : rules.houses()) {
            if (other.kind != house.kind || other.id <= house.id || house.kind > HouseKind::Column)
                continue;
            if (house.isLine()) {
                blocks.push_back(blocks.back());
                blocks.back().push_back(other.id);
            } else if (rules.beside(house.cells).intersects(other.cells)) {
                blocks.push_back({house.id, other.id});
            }
        }
    }
    std::ranges::stable_sort(blocks, {}, &Block::size);
    return blocks;
}

} // namespace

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

std::vector<Sum> houseSums(const Rules& rules)
{
    std::vector<Sum> sums;
    if (rules.statedSums().empty() || rules.plan().isMagic())
        return sums;
    for (const Block& block : blocksOf(rules)) {
        CellSet cells;
        for (const HouseId id : block)
            cells |= rules.house(id).cells;
        const int total = static_cast<int>(block.size()) * rules.houseTotal();
        Sum inside{.kind = Sum::Kind::Inside, .cells = cells, .total = total, .houses = block};
        Sum outside{.kind = Sum::Kind::Outside, .cells = {}, .total = -total, .houses = block};
        for (const Sum& cage : rules.statedSums()) {
            if (inside.cells.contains(cage.cells)) {
                inside.cells -= cage.cells;
                inside.total -= cage.total;
                inside.cages.push_back(cage.id);
            }
            if (cells.intersects(cage.cells) && !outside.cells.intersects(cage.cells)) {
                outside.cells |= cage.cells;
                outside.total += cage.total;
                outside.cages.push_back(cage.id);
            }
        }
        outside.cells = outside.cells.contains(cells) ? outside.cells - cells : CellSet();
        for (Sum* sum : {&inside, &outside})
            if (!sum->cells.empty() && !sum->cages.empty() && sum->cells.size() <= largestHouseSum &&
                std::ranges::count(sums, sum->cells, &Sum::cells) == 0)
                sums.push_back(std::move(*sum));
    }
    return sums;
}

int totalOf(const Grid& grid, const CellSet& cells)
{
    int total = 0;
    for (const Cell cell : cells)
        if (const auto digit = grid.at(cell))
            total += digit->value();
    return total;
}

const Sum* brokenSum(const Rules& rules, const Grid& grid)
{
    if (rules.sums().empty())
        return nullptr;
    const CellSet filled = grid.filled();
    for (const Sum& sum : rules.statedSums())
        if (filled.contains(sum.cells) && totalOf(grid, sum.cells) != sum.total)
            return &sum;
    return nullptr;
}

} // namespace pasapas
