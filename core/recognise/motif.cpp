#include "core/recognise/motif.h"

namespace pasapas {

CellSet Motif::area() const
{
    CellSet cells;
    for (const Items& items : ways)
        for (const Item& item : items)
            cells |= CellSet::of(item.cells);
    return cells;
}

std::vector<Motif> motifsOf(const Plan& plan)
{
    // No setter has so many, and each is tried for many rules.
    constexpr std::size_t mostMotifs = 100;
    std::vector<Motif> motifs;
    if (plan.annex.free)
        return motifs;
    addLineMotifs(plan, motifs);
    addClueMotifs(plan, motifs);
    std::erase_if(motifs, [](const Motif& motif) { return motif.ways.empty(); });
    motifs.resize(std::min(motifs.size(), mostMotifs));
    return motifs;
}

void addWay(std::vector<Motif::Items>& ways, Motif::Items items)
{
    // A setter's tool may draw one thing twice.
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    if (!items.empty() && items.size() <= Plan::constraintLimit && std::ranges::count(ways, items) == 0)
        ways.push_back(std::move(items));
}

std::optional<Cell> cellUnder(Point point, const Plan& plan)
{
    return plan.cellAt(static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x)));
}

} // namespace pasapas
