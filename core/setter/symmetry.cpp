#include "core/setter/symmetry.h"

#include <algorithm>

namespace pasapas {
namespace {

Cell imageOf(const Rules& rules, Cell cell, Symmetry symmetry)
{
    const int last = rules.size() - 1;
    const int down = rules.rowOf(cell);
    const int across = rules.columnOf(cell);
    switch (symmetry) {
    case Symmetry::None: break;
    case Symmetry::Rotate: return rules.cellAt(last - down, last - across);
    case Symmetry::Mirror: return rules.cellAt(down, last - across);
    case Symmetry::Diagonal: return rules.cellAt(across, down);
    }
    return cell;
}

} // namespace

std::string_view keyOf(Symmetry symmetry)
{
    constexpr std::array<std::string_view, allSymmetries.size()> keys{"none", "rotate", "mirror", "diagonal"};
    return keys[static_cast<int>(symmetry)];
}

std::optional<Symmetry> symmetryWithKey(std::string_view key)
{
    for (const Symmetry symmetry : allSymmetries)
        if (keyOf(symmetry) == key)
            return symmetry;
    return std::nullopt;
}

std::vector<CellSet> orbits(const Rules& rules, Symmetry symmetry)
{
    std::vector<CellSet> orbits;
    for (const Cell cell : rules.cells())
        if (const Cell image = imageOf(rules, cell, symmetry); cell <= image)
            orbits.push_back({cell, image});
    return orbits;
}

Symmetry symmetryOf(const Puzzle& puzzle)
{
    const CellSet givens = puzzle.givens.filled();
    const auto whole = [&givens](const CellSet& orbit) { return givens.contains(orbit) || !givens.intersects(orbit); };
    for (const Symmetry symmetry : allSymmetries)
        if (symmetry != Symmetry::None && std::ranges::all_of(orbits(*puzzle.rules, symmetry), whole))
            return symmetry;
    return Symmetry::None;
}

} // namespace pasapas
