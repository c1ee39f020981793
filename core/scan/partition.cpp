#include "core/scan/partition.h"

#include <map>

namespace pasapas {

std::vector<int> labelsOf(const Partition::Parts& parts, int cellCount)
{
    std::vector<int> labels(cellCount);
    for (int label = 0; label < std::ssize(parts); ++label)
        for (const Cell cell : parts[label])
            labels[cell.index()] = label;
    return labels;
}

Partition::Partition(const GridReading& reading, Wall wall, Merit merit)
    : board_(reading.size, true), sidesOf_(reading.cellCount()), merit_(std::move(merit))
{
    constexpr float surest = 6;
    for (const Cell cell : board_.cells())
        for (const int down : {0, 1})
            if (const auto next = board_.cellAt(board_.rowOf(cell) + down, board_.columnOf(cell) + 1 - down)) {
                const float odds =
                    std::clamp(reading.cells[cell.index()].walls[down][static_cast<int>(wall)], -surest, surest);
                sidesOf_[cell.index()].push_back(sides_.emplace_back(Side{cell, *next, odds}));
                sidesOf_[next->index()].push_back({*next, cell, odds});
            }
}

float Partition::worthOf(const CellSet& part) const
{
    float worth = merit_(part);
    for (const Cell cell : part)
        for (const Side& side : sidesOf_[cell.index()])
            worth -= part.contains(side.other) ? side.odds / 2 : 0;
    return worth;
}

bool Partition::merge(Parts& parts) const
{
    const std::vector<int> labels = labelsOf(parts, board_.size * board_.size);
    std::map<std::pair<int, int>, float> between;
    for (const auto& [one, other, odds] : sides_)
        if (labels[one.index()] != labels[other.index()])
            between[std::minmax(labels[one.index()], labels[other.index()])] += odds;
    std::optional<std::pair<int, int>> best;
    for (float most = 0; const auto& [pair, odds] : between) {
        const CellSet& one = parts[pair.first];
        const CellSet& other = parts[pair.second];
        if (const float gain = merit_(one | other) - merit_(one) - merit_(other) - odds; gain > most) {
            most = gain;
            best = pair;
        }
    }
    if (best) {
        parts[best->first] |= parts[best->second];
        parts.erase(parts.begin() + best->second);
    }
    return best.has_value();
}

std::vector<Partition::Move> Partition::movesFrom(const Parts& parts) const
{
    const std::vector<int> labels = labelsOf(parts, board_.size * board_.size);
    std::vector<Move> moves;
    for (const Cell cell : board_.cells()) {
        const CellSet& own = parts[labels[cell.index()]];
        std::bitset<maxCells> tried;
        tried.set(labels[cell.index()]);
        for (const Side& side : sidesOf_[cell.index()])
            if (const int part = labels[side.other.index()]; !tried[part] && board_.hangsTogether(own.without(cell))) {
                tried.set(part);
                moves.push_back({cell, part,
                                 worthOf(own) + worthOf(parts[part]) - worthOf(own.without(cell)) -
                                     worthOf(parts[part] | CellSet{cell})});
            }
    }
    return moves;
}

Partition::Parts Partition::best() const
{
    Parts parts;
    for (const Cell cell : board_.cells())
        parts.push_back({cell});
    while (true) {
        if (merge(parts))
            continue;
        const std::vector<Move> moves = movesFrom(parts);
        const auto move = std::ranges::min_element(moves, {}, &Move::cost);
        if (move == moves.end() || move->cost > -0.01F)
            return parts;
        for (CellSet& part : parts)
            part.erase(move->cell);
        parts[move->part].insert(move->cell);
    }
}

float Partition::scoreOf(const Parts& parts) const
{
    float score = 0;
    for (const CellSet& part : parts)
        score += worthOf(part);
    for (const Side& side : sides_)
        score += std::min(side.odds, 0.0F);
    return score;
}

float Partition::clearnessOf(const Parts& parts) const
{
    const std::vector<int> labels = labelsOf(parts, board_.size * board_.size);
    float total = 0;
    int count = 0;
    for (const auto& [one, other, odds] : sides_)
        if (labels[one.index()] != labels[other.index()]) {
            total += odds;
            ++count;
        }
    return total / static_cast<float>(std::max(count, 1));
}

} // namespace pasapas
