#include "core/scan/layout.h"

#include "core/board/kinds/kinds.h"
#include "core/scan/partition.h"

#include <cmath>

namespace pasapas {
namespace {

using Parts = Partition::Parts;

class LayoutReader {
public:
    explicit LayoutReader(const GridReading& reading) : reading_(reading), size_(reading.size)
    {
        seen_.guess.board = Plan(size_, Plan::boxRowsOf(size_) == 0);
        readCages();
        readRegions();
        seen_.strange = seen_.strange || hasWindows();
        readDiagonals();
    }

    const SeenBoard& seen() const { return seen_; }

private:
    const TotalReading& totalAt(Cell cell) const { return reading_.cells[cell.index()].total; }

    /// The cell of a cage that has its total, which is most often the first.
    Cell holderOf(const CellSet& cage) const
    {
        Cell holder = cage.first();
        for (const Cell cell : cage)
            holder = totalAt(cell).odds > std::max(totalAt(holder).odds, -2.0F) ? cell : holder;
        return holder;
    }

    Partition cagesBy(Wall wall) const
    {
        // Outlines may leave some cells out, but with other walls every cell is in a cage.
        const float least = wall == Wall::Outline ? -4 : -12;
        return {reading_, wall, [this, least](const CellSet& cage) {
                    const Cell holder = holderOf(cage);
                    // An app may show a cage of one cell as a given.
                    const bool given = cage.size() == 1 && reading_.cells[holder.index()].hasDigit();
                    const float odds = std::clamp(totalAt(holder).odds, given ? -1.0F : least, 9.0F);
                    return cage.size() > size_ ? least : odds - (odds > 0 && holder != cage.first() ? 2.0F : 0.0F);
                }};
    }

    void readCages()
    {
        if (!reading_.seemsCaged()) {
            seen_.strange = reading_.outlinedCells() > size_;
            return;
        }
        const int totals = reading_.sureTotals();
        const auto signs = std::ranges::count_if(
            reading_.cells, [](const CellReading& seen) { return seen.total.sure() && seen.total.withSign > 0.5F; });
        if (4 * signs > totals) {
            seen_.strange = true;
            return;
        }
        // The walls that best agree with the totals are those of the cages.
        Parts cages;
        for (float best = std::numeric_limits<float>::lowest();
             const Wall wall : {Wall::Outline, Wall::HeavyLine, Wall::Tint}) {
            const Partition partition = cagesBy(wall);
            const Parts parts = partition.best();
            if (const float score = partition.scoreOf(parts); score > best && partition.clearnessOf(parts) > 0) {
                best = score;
                cages = parts;
                cageWall_ = wall;
            }
        }
        // Boxes are walls too, and notes may pass for a few totals.
        const auto totalled = std::ranges::count_if(
            cages, [this](const CellSet& cage) { return totalAt(holderOf(cage)).sure() && cage.size() <= size_; });
        if (!cageWall_ || 4 * totalled < 3 * totals || (cageWall_ != Wall::Outline && totalled <= size_)) {
            cageWall_.reset();
            seen_.strange = totals > size_;
            return;
        }
        seen_.walled = true;
        for (const CellSet& cage : cages)
            addCage(cage, 2 * totalled > std::ssize(cages));
        for (const auto& [cell, part, cost] : cagesBy(*cageWall_).movesFrom(cages))
            offer({GuessChange::Of::Cage, {cell}, cost, [cell = cell, part = part](GridGuess& guess) {
                       for (Cage& cage : guess.cages)
                           cage.cells.erase(cell);
                       guess.cages[part].cells.insert(cell);
                   }});
    }

    void addCage(const CellSet& cells, bool mostHaveTotals)
    {
        const Cell holder = holderOf(cells);
        const TotalReading& total = totalAt(holder);
        std::vector<float> costs{cells.size() > size_ ? -100 : total.odds};
        for (int value = 1; value <= TotalReading::highest; ++value)
            costs.push_back(-std::log(total.chances[value] + 1e-9F));
        const auto best = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
        const std::size_t index = seen_.guess.cages.size();
        seen_.guess.cages.push_back({cells, best});
        for (int value = 0; value <= TotalReading::highest; ++value)
            if (value != best)
                offer({GuessChange::Of::Total, {holder}, costs[value] - costs[best], [index, value](GridGuess& guess) {
                           guess.cages[index].total = value;
                       }});
        for (const Cell cell : cells) {
            const bool unused = totalAt(cell).sure() && (cell != holder || best == 0);
            const bool lacking = cell == holder && best == 0 && mostHaveTotals && cells.size() <= size_ &&
                                 !reading_.cells[cell.index()].hasDigit();
            if (unused || lacking)
                seen_.doubts.insert(cell);
        }
    }

    Parts boxesOf(int rows) const
    {
        Parts boxes(size_);
        for (int cell = 0; cell < size_ * size_; ++cell)
            boxes[cell / size_ / rows * rows + cell % size_ / (size_ / rows)].insert(Cell(cell));
        return boxes;
    }

    /// Returns whether that sort of wall shows any.
    bool readRegionsBy(Wall wall)
    {
        // What a jigsaw must gain on the ordinary boxes, and what a cell too many or too few loses.
        constexpr float rarer = 12;
        constexpr float misfit = 3;
        const Partition partition(reading_, wall, [this](const CellSet& region) {
            return -misfit * static_cast<float>(std::abs(region.size() - size_));
        });
        const int rows = Plan::boxRowsOf(size_);
        Parts regions = partition.best();
        float score = partition.scoreOf(regions) - rarer;
        for (const int height : rows > 0 ? std::vector{size_ / rows, rows} : std::vector<int>())
            if (const float boxed = partition.scoreOf(boxesOf(height)); boxed >= score) {
                score = boxed;
                regions = boxesOf(height);
            }
        const auto misfits =
            std::ranges::count_if(regions, [this](const CellSet& part) { return part.size() != size_; });
        if (partition.clearnessOf(regions) < (wall == Wall::Tint ? 2.0F : 0.0F) || (wall == Wall::Tint && misfits > 0))
            return false;
        // Each wall that is left out, or made up, costs about 6.
        if (std::ssize(regions) > size_ + 1 || 2 * misfits > size_ || score < -12.0F * static_cast<float>(size_)) {
            seen_.strange = seen_.strange || wall == Wall::HeavyLine;
            return false;
        }
        seen_.walled = true;
        if (rows == 0 || regions != boxesOf(rows)) {
            std::ranges::sort(regions, {}, &CellSet::first);
            seen_.guess.board.latin = false;
            seen_.guess.board.regions = labelsOf(regions, size_ * size_);
            for (int& region : seen_.guess.board.regions)
                region = std::min(region, size_ - 1);
            for (const Partition::Move& move :
                 Partition(reading_, wall, [](const CellSet&) { return 0; }).movesFrom(regions))
                if (move.cost < 0)
                    seen_.doubts.insert(move.cell);
        }
        return true;
    }

    void readRegions()
    {
        for (const Wall wall : {Wall::HeavyLine, Wall::Tint})
            if (wall != cageWall_ && readRegionsBy(wall))
                return;
        // Boxes that are not drawn may not be meant.
        if (!seen_.guess.board.latin && !cageWall_)
            offer(
                {GuessChange::Of::Board, {Cell()}, clearCost - 1, [](GridGuess& guess) { guess.board.latin = true; }});
    }

    void readDiagonals()
    {
        Plan& board = seen_.guess.board;
        std::array<float, 2> odds{};
        const std::array lines{board.line(HouseKind::Diagonal, 1), board.line(HouseKind::Diagonal, 2)};
        for (const int line : {0, 1})
            for (const Cell cell : lines[line] - lines[1 - line])
                odds[line] +=
                    std::clamp(reading_.cells[cell.index()].diagonal, -5.0F, 5.0F) / static_cast<float>(size_);
        // The network's odds allow for how few cells are on a diagonal, which need not be counted for each of them.
        constexpr float rarity = 2;
        const float both = odds[0] + odds[1] + rarity + (isShaded(lines[0] | lines[1]) ? clearCost : 0);
        if (std::abs(odds[0] - odds[1]) > 5 && std::max(odds[0], odds[1]) > 2) {
            board.add(odds[0] > odds[1] ? kinds::fallingDiagonal : kinds::risingDiagonal);
            return;
        }
        if (both > 0)
            board.add(kinds::diagonals);
        if (std::abs(both) < 1)
            seen_.doubts |= {Cell(0), Cell(size_ - 1)};
        // Shaded givens may lie along them by chance. And by chance they may give another variant one solution.
        const float cost = both > 0 ? std::min(1.5F * both, clearCost - 1) : seen_.strange ? clearCost : -5 * both;
        offer({GuessChange::Of::Board, {Cell(0), Cell(size_ - 1)}, cost, [drawn = both > 0](GridGuess& guess) {
                   guess.board.removeIf([](const Constraint& rule) { return rule.kind == &kinds::diagonals; });
                   if (!drawn)
                       guess.board.add(kinds::diagonals);
               }});
    }

    /// Whether those cells have a shade of their own, to judge by the cells beside them.
    bool isShaded(const CellSet& cells) const
    {
        const RulesPtr rules = Rules::of(Plan(size_, true));
        std::vector<CellReading::Colour> steps;
        for (const Cell cell : cells)
            for (const Cell next : rules->beside({cell}) - cells) {
                const CellReading& in = reading_.cells[cell.index()];
                const CellReading& out = reading_.cells[next.index()];
                // Givens may have a shade too.
                if (in.hasDigit() == out.hasDigit())
                    std::ranges::transform(in.ground, out.ground, steps.emplace_back().begin(), std::minus());
            }
        constexpr float visible = 2;
        for (const int axis : {0, 1, 2})
            for (const float way : {1.0F, -1.0F})
                if (const auto stepped = std::ranges::count_if(
                        steps, [=](const CellReading::Colour& step) { return way * step[axis] > visible; });
                    stepped > size_ && 4 * stepped > 3 * std::ssize(steps))
                    return true;
        return false;
    }

    /// The four shaded regions of a windoku.
    bool hasWindows() const
    {
        const Plan& board = seen_.guess.board;
        CellSet windows;
        for (const Cell cell : board.cells())
            if (board.rowOf(cell) % 4 != 0 && board.columnOf(cell) % 4 != 0)
                windows.insert(cell);
        return size_ == Rules::classic()->size() && isShaded(windows);
    }

    void offer(GuessChange change)
    {
        if (change.cost < clearCost)
            seen_.changes.push_back(std::move(change));
    }

    const GridReading& reading_;
    int size_;
    std::optional<Wall> cageWall_;
    SeenBoard seen_;
};

} // namespace

SeenBoard layoutOf(const GridReading& reading)
{
    return LayoutReader(reading).seen();
}

} // namespace pasapas
