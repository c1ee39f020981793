#include "core/logic/techniques/colouring.h"

#include "core/logic/techniques/links.h"

namespace pasapas {
namespace {

struct Cluster {
    std::array<CellSet, 2> colours;
    std::array<CellSet, 2> seen; ///< The cells that see some cell of each colour.
    std::vector<HouseId> houses; ///< Just enough to join it up.

    bool wraps() const { return seen[0].intersects(colours[0]) || seen[1].intersects(colours[1]); }
};

std::vector<Cluster> clustersOf(const Position& position, Digit digit)
{
    const std::vector<Link> links = pairLinks(position, digit);
    std::vector<Cluster> clusters;
    CellSet painted;
    for (const Link& seed : links) {
        if (painted.intersects(seed.from.cells))
            continue;
        Cluster cluster{{seed.from.cells, {}}, {}, {}};
        painted |= seed.from.cells;
        for (std::size_t joined = 1; joined != cluster.houses.size();) {
            joined = cluster.houses.size();
            for (const Link& link : links) {
                const CellSet ends = link.from.cells | link.to.cells;
                if ((ends & painted).size() != 1)
                    continue;
                cluster.colours[cluster.colours[0].intersects(ends) ? 1 : 0] |= ends - painted;
                cluster.houses.push_back(*link.house);
                painted |= ends;
            }
        }
        for (const int colour : {0, 1})
            for (const Cell cell : cluster.colours[colour])
                cluster.seen[colour] |= position.rules().peers(cell);
        clusters.push_back(std::move(cluster));
    }
    return clusters;
}

/// The colours are numbered from `colour` in the first cluster, and from `otherColour` in the second.
Step colouring(const Position& position, Digit digit, Colours::Way way, const CellSet& targets, const Cluster& cluster,
               int colour, const Cluster& other = {}, int otherColour = 0)
{
    Step step;
    addRemovals(step, position, targets, {digit});
    if (step.removals.empty())
        return step;
    step.evidence = Colours{{cluster.colours[colour], cluster.colours[1 - colour], other.colours[otherColour],
                             other.colours[1 - otherColour]},
                            way};
    for (const Cluster* part : {&cluster, &other})
        for (const HouseId house : part->houses)
            cite(step, HousePremise{house, digit});
    return step;
}

void colourTwo(const Position& position, Digit digit, const Cluster& one, const Cluster& other, StepSink& found)
{
    for (const int colour : {0, 1}) {
        if (one.seen[colour].intersects(other.colours[0]) && one.seen[colour].intersects(other.colours[1]))
            found.add(colouring(position, digit, Colours::Way::Squeezed, one.colours[colour], one, colour, other));
        for (const int facing : {0, 1})
            if (&one < &other && one.seen[colour].intersects(other.colours[facing]))
                found.add(colouring(position, digit, Colours::Way::Bridge,
                                    one.seen[1 - colour] & other.seen[1 - facing], one, colour, other, facing));
    }
}

} // namespace

void findColourings(const Position& position, StepSink& found)
{
    std::array<std::vector<Cluster>, maxDigits> clusters;
    for (const Digit digit : position.rules().digits()) {
        clusters[digit.index()] = clustersOf(position, digit);
        for (const Cluster& cluster : clusters[digit.index()]) {
            for (const int colour : {0, 1})
                if (cluster.seen[colour].intersects(cluster.colours[colour]))
                    found.add(colouring(position, digit, Colours::Way::Wrap, cluster.colours[colour], cluster, colour));
            // Where one colour is false, the other strikes all that a trap would.
            if (cluster.wraps())
                continue;
            const CellSet trapped = (cluster.seen[0] & cluster.seen[1]) - cluster.colours[0] - cluster.colours[1];
            found.add(colouring(position, digit, Colours::Way::Trap, trapped, cluster, 0));
        }
    }
    for (const Digit digit : position.rules().digits())
        for (const Cluster& one : clusters[digit.index()])
            for (const Cluster& other : clusters[digit.index()])
                if (&one != &other && !one.wraps() && !other.wraps() && !found.satisfied())
                    colourTwo(position, digit, one, other, found);
}

} // namespace pasapas
