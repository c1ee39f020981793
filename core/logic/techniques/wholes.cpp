#include "core/logic/techniques/wholes.h"

#include "core/board/budget.h"
#include "core/board/house_sums.h"

namespace pasapas {
namespace {

std::vector<Basis> fewestFirst(std::vector<Basis> wholes)
{
    std::ranges::stable_sort(wholes, {}, [](const Basis& whole) { return whole.houses.size() + whole.others.size(); });
    return wholes;
}

/// Those of that kind which have at least so many of their cells in the houses.
Block housesMet(const Rules& rules, const Block& houses, HouseKind kind, int least)
{
    const CellSet cells = equationOf(rules, {houses, {}}).cells;
    Block met;
    for (const House& house : rules.houses())
        if (house.kind == kind && (house.cells & cells).size() >= least)
            met.push_back(house.id);
    return met;
}

void addRings(const Rules& rules, std::vector<Basis>& wholes)
{
    const auto lineAt = [&rules](HouseKind kind, int index) {
        return rules.houseOf(rules.cellAt(index, index), kind)->id;
    };
    const int size = rules.size();
    for (int top = 0; top < size; ++top)
        for (int bottom = top + 1; bottom < size; ++bottom)
            // The columns lie as the rows do, or as their mirror image.
            for (const auto& [left, right] : {std::pair(top, bottom), {size - 1 - bottom, size - 1 - top}}) {
                Basis ring{{lineAt(HouseKind::Row, top), lineAt(HouseKind::Row, bottom),
                            lineAt(HouseKind::Column, left), lineAt(HouseKind::Column, right)},
                           {}};
                ring.others = housesMet(rules, ring.houses, HouseKind::Box, size / 2 + 1);
                if (ring.others.size() > 2 && std::ranges::count(wholes, ring) == 0)
                    wholes.push_back(std::move(ring));
            }
}

} // namespace

std::vector<Basis> housesTogether(const Rules& rules)
{
    std::vector<Basis> wholes;
    const std::span houses = rules.houses();
    for (const House& one : houses)
        for (const House& two : houses.subspan(one.index() + 1)) {
            wholes.push_back({{one.id, two.id}, {}});
            for (const House& three : houses.subspan(two.index() + 1))
                if (one.kind == two.kind && two.kind == three.kind && rules.size() <= Plan().size)
                    wholes.push_back({{one.id, two.id, three.id}, {}});
        }
    for (Block& block : blocksOf(rules))
        if (block.size() > 3 && std::ssize(block) < rules.size())
            wholes.push_back({std::move(block), {}});
    return fewestFirst(std::move(wholes));
}

std::vector<Basis> housesOpposed(const Rules& rules)
{
    std::vector<Basis> wholes;
    const auto add = [&](const Block& houses, const Block& others) {
        if (Basis whole{houses, {}, false, others};
            !others.empty() && !equationOf(rules, whole).cells.empty() && std::ranges::count(wholes, whole) == 0)
            wholes.push_back(std::move(whole));
    };
    for (const Block& block : blocksOf(rules)) {
        const House& first = rules.house(block.front());
        if (first.kind == HouseKind::Box)
            continue;
        const Block boxes = housesMet(rules, block, HouseKind::Box, 2);
        for (std::size_t index = 0; block.size() <= 2 && index < boxes.size(); ++index) {
            add(block, {boxes[index]});
            for (const HouseId other : std::span(boxes).subspan(index + 1))
                add(block, {boxes[index], other});
        }
        // Beyond half the board, the lines that are left say the same.
        if (2 * std::ssize(block) <= rules.size() + 1)
            add(block, housesMet(rules, block, HouseKind::Box, rules.size() / 2 + 1));
        if (block.size() == 1 && first.kind != HouseKind::Column)
            for (const HouseId column : housesMet(rules, block, HouseKind::Column, 1))
                add(block, {column});
    }
    if (rules.houseOf(Cell(), HouseKind::Box) != nullptr)
        addRings(rules, wholes);
    return fewestFirst(std::move(wholes));
}

Basis simplest(const Position& position, Basis whole)
{
    const Rules& rules = position.rules();
    Equation rest = equationOf(rules, whole);
    const auto saved = [&](const Balance& sum, int times) {
        int count = 0;
        for (const auto& [cells, weight] : sum.terms)
            for (const Cell cell : cells)
                if (const int before = rest.weights[cell.index()]; position.emptyCells().contains(cell))
                    count += (before != 0 ? 1 : 0) - (before != times * weight ? 1 : 0);
        return count;
    };
    for (;;) {
        Budget::count(30 * std::ssize(rules.relations()));
        Basis::Part best;
        int most = 0;
        for (const Relation& relation : rules.relations())
            if (relation.balance() != nullptr && relation.area.intersects(rest.cells) &&
                std::ranges::count(whole.parts, relation.id, &Basis::Part::sum) == 0)
                for (const int times : {1, -1})
                    if (const int count = saved(*relation.balance(), times); count > most) {
                        most = count;
                        best = {relation.id, times};
                    }
        if (most == 0)
            return whole;
        rest.add(*rules.relation(best.sum).balance(), -best.times);
        whole.parts.push_back({best.sum, whole.outside ? -best.times : best.times});
    }
}

std::vector<DigitSet> namedClasses(DigitSet all)
{
    const int last = all.size();
    std::vector<DigitSet> classes;
    for (int size = last / 2; size > 1; --size) {
        classes.push_back(DigitSet::upTo(size));
        classes.push_back(DigitSet::between(last - size + 1, last));
    }
    classes.push_back(DigitSet::between(last / 3 + 1, 2 * last / 3));
    for (const unsigned bits : {0xAAAAU, 0x5555U, 0x9249U, 0x2492U, 0x4924U})
        classes.push_back(all & DigitSet::fromBits(bits));
    return classes;
}

} // namespace pasapas
