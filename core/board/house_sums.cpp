#include "core/board/house_sums.h"

#include <algorithm>

namespace pasapas {
namespace {

/// A sum of more cells than this says little, even once some of them are filled.
constexpr int largestHouseSum = 8;

} // namespace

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

Equation equationOf(const Rules& rules, const Basis& basis)
{
    const int sign = basis.outside ? -1 : 1;
    Equation equation;
    for (const HouseId id : basis.houses)
        equation.add(rules.house(id).cells, sign, rules.houseTotal());
    for (const HouseId id : basis.others)
        equation.add(rules.house(id).cells, -sign, rules.houseTotal());
    for (const auto& [sum, times] : basis.parts)
        equation.add(*rules.relation(sum).balance(), -sign * times);
    return equation;
}

std::vector<Relation> houseSums(const Rules& rules)
{
    std::vector<Relation> sums;
    if (!rules.hasArithmetic() || rules.plan().isMagic())
        return sums;
    for (const Block& block : blocksOf(rules)) {
        CellSet cells;
        for (const HouseId id : block)
            cells |= rules.house(id).cells;
        Basis inside{block, {}};
        Basis outside{block, {}, true};
        CellSet left = cells;
        CellSet covered;
        for (const Relation& cage : rules.relations()) {
            if (cage.total() && left.contains(cage.area)) {
                left -= cage.area;
                inside.parts.push_back({cage.id});
            }
            if (cage.total() && cells.intersects(cage.area) && !covered.intersects(cage.area)) {
                covered |= cage.area;
                outside.parts.push_back({cage.id});
            }
        }
        for (const auto& [basis, area] :
             {std::pair(&inside, left), {&outside, covered.contains(cells) ? covered - cells : CellSet()}})
            if (!area.empty() && !basis->parts.empty() && area.size() <= largestHouseSum &&
                std::ranges::count(sums, area, &Relation::area) == 0) {
                Balance sum = equationOf(rules, *basis).balance();
                rules.group(sum);
                sums.push_back({.cells = area.toList(), .form = std::move(sum), .area = area, .basis = *basis});
            }
    }
    return sums;
}

} // namespace pasapas
