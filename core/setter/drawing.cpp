#include "core/setter/drawing.h"

#include "core/board/sums.h"

#include <algorithm>

namespace pasapas {
namespace {

/// The cells beside a cage whose digits it lacks.
CellSet roomFor(const Rules& rules, const CellSet& cage, const Grid& solution)
{
    CellSet room = rules.beside(cage);
    for (const Cell cell : cage)
        room -= solution.cellsWith(solution[cell]);
    return room;
}

} // namespace

void bendRegions(Plan& plan, const Grid& solution, Random& random)
{
    const RulesPtr rules = Rules::of(plan);
    std::vector<CellSet> regions(plan.size);
    for (const Cell cell : rules->cells())
        regions[plan.regions[cell.index()]].insert(cell);
    constexpr int triesForEachCell = 12;
    for (int tries = triesForEachCell * rules->cellCount(); tries > 0; --tries) {
        const Cell one = random.pick(rules->cells());
        CellSet& home = regions[plan.regions[one.index()]];
        CellSet& away = regions[plan.regions[random.pick(rules->beside({one})).index()]];
        const Cell other = (away & solution.cellsWith(solution[one])).first();
        const CellSet newHome = home.without(one) | CellSet{other};
        const CellSet newAway = away.without(other) | CellSet{one};
        if (one != other && plan.hangsTogether(newHome) && plan.hangsTogether(newAway)) {
            home = newHome;
            away = newAway;
            std::swap(plan.regions[one.index()], plan.regions[other.index()]);
        }
    }
    // Numbered in reading order, as boxes are.
    std::ranges::sort(regions, {}, &CellSet::first);
    for (int index = 0; index < plan.size; ++index)
        for (const Cell cell : regions[index])
            plan.regions[cell.index()] = index;
}

std::vector<Cage> drawCages(const Rules& rules, CellSet cells, const Grid& solution, int usual, Random& random)
{
    std::vector<Cage> cages;
    while (!cells.empty()) {
        // Starting from the most hemmed-in cell leaves few cells alone.
        std::vector<Cell> starts = cells.toList();
        random.shuffle(starts);
        CellSet cage{std::ranges::min(starts, {}, [&](Cell cell) { return (rules.beside({cell}) & cells).size(); })};
        for (int more = usual < 2 ? 0 : 1 + random.below(usual - 1); more > 0; --more)
            if (const CellSet room = roomFor(rules, cage, solution) & cells; !room.empty())
                cage.insert(random.pick(room));
        cells -= cage;
        const auto host = std::ranges::find_if(cages, [&](const Cage& other) {
            return cage.only() && other.cells.size() <= usual && usual > 1 &&
                   roomFor(rules, other.cells, solution).contains(cage);
        });
        Cage& drawn = host != cages.end() ? *host : cages.emplace_back();
        drawn.cells |= cage;
        drawn.total = totalOf(solution, drawn.cells);
    }
    return cages;
}

} // namespace pasapas
