#include "core/formats/board_record.h"

#include "core/board/kinds/cages.h"
#include "core/board/kinds/kinds.h"
#include "core/formats/board_cells.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace pasapas {

BoardRecord::BoardRecord(int size) : plan{size}, givens(size * size), entries(size * size), notes(size * size)
{
    Q_ASSERT(fits(size));
}

int BoardRecord::cellAt(int row, int column) const
{
    return std::min(row, column) < 0 || std::max(row, column) >= plan.size ? -1 : row * plan.size + column;
}

std::vector<int> BoardRecord::areasOf(const std::vector<std::pair<int, int>>& joined) const
{
    std::vector<int> labels(cellCount());
    std::iota(labels.begin(), labels.end(), 0);
    for (const auto& [one, other] : joined) {
        const int kept = std::min(labels[one], labels[other]);
        const int merged = std::max(labels[one], labels[other]);
        std::ranges::replace(labels, merged, kept);
    }
    return labels;
}

bool BoardRecord::setRegions(const std::vector<int>& labels)
{
    const std::set<int> used(labels.begin(), labels.end());
    if (std::ssize(labels) != cellCount() || std::ssize(used) != plan.size)
        return false;
    const std::vector<int> boxes = Plan{plan.size}.boxes();
    std::set<std::pair<int, int>> overlaps;
    plan.regions.resize(labels.size());
    for (int cell = 0; cell < cellCount(); ++cell) {
        plan.regions[cell] = static_cast<int>(std::distance(used.begin(), used.find(labels[cell])));
        overlaps.emplace(labels[cell], boxes.empty() ? cell : boxes[cell]);
    }
    // Regions that are the usual boxes make no jigsaw.
    if (std::ssize(overlaps) == plan.size)
        plan.regions.clear();
    return true;
}

bool BoardRecord::setHouses(const std::vector<std::vector<int>>& houses, bool boxes)
{
    const int size = plan.size;
    const std::vector<int> usual = Plan{size}.boxes();
    std::vector<int> labels(cellCount(), -1);
    bool falling = false;
    bool rising = false;
    for (const std::vector<int>& house : houses) {
        const std::set<int> cells(house.begin(), house.end());
        if (std::ssize(cells) != size || *cells.begin() < 0 || *cells.rbegin() >= cellCount())
            return false;
        const auto share = [&cells](auto trait) {
            return std::ranges::all_of(cells, [&](int cell) { return trait(cell) == trait(*cells.begin()); });
        };
        if (share([size](int cell) { return cell / size - cell % size; })) {
            falling = true;
        } else if (share([size](int cell) { return cell / size + cell % size; })) {
            rising = true;
        } else if (share([size](int cell) { return cell / size; }) || share([size](int cell) { return cell % size; })) {
            continue;
        } else if (boxes) {
            if (usual.empty() || !share([&usual](int cell) { return usual[cell]; }))
                return false;
        } else {
            for (const int cell : cells)
                if (std::exchange(labels[cell], *cells.begin()) >= 0)
                    return false;
        }
    }
    if (falling)
        plan.add(kinds::diagonals);
    plan.latin = !boxes && std::ranges::count(labels, -1) == cellCount();
    return falling == rising && (boxes || plan.latin || setRegions(labels));
}

bool BoardRecord::addCage(const std::vector<int>& cells, int total)
{
    Cage cage{.cells = {}, .total = total};
    for (const int cell : cells) {
        if (cell < 0 || cell >= cellCount() || cage.cells.contains(Cell(cell)))
            return false;
        cage.cells.insert(Cell(cell));
    }
    std::vector<Cage> cages = kinds::cagesOf(plan);
    if (cells.empty() || total <= 0 || std::ssize(cages) == cellCount())
        return false;
    const auto firstCell = [](const Cage& of) { return of.cells.first().index(); };
    cages.insert(std::ranges::upper_bound(cages, firstCell(cage), {}, firstCell), cage);
    kinds::setCages(plan, cages);
    return true;
}

bool BoardRecord::addCages(const std::vector<int>& labels, const std::vector<int>& totals)
{
    if (std::ssize(labels) != cellCount() || std::ssize(totals) != cellCount())
        return false;
    std::map<int, std::vector<int>> cages;
    for (int cell = 0; cell < cellCount(); ++cell)
        cages[labels[cell]].push_back(cell);
    return std::ranges::all_of(cages, [&](const auto& cage) {
        const std::vector<int>& cells = cage.second;
        const auto hasTotal = [&totals](int cell) { return totals[cell] != 0; };
        return std::ranges::count_if(cells, hasTotal) == 1 &&
               addCage(cells, totals[*std::ranges::find_if(cells, hasTotal)]);
    });
}

Reading BoardRecord::read(qint64 line) const
{
    Reading reading = readBoard(plan, givens, line);
    auto* sheet = std::get_if<Sheet>(&reading);
    if (sheet == nullptr)
        return reading;
    const Rules& rules = *sheet->puzzle.rules;
    for (const Cell cell : rules.cells() - sheet->puzzle.givens.filled()) {
        const int entry = cell.index() < std::ssize(entries) ? entries[cell.index()] : 0;
        if (entry > 0 && entry <= plan.size)
            sheet->entries.push_back({cell, Digit(entry)});
        else
            for (const Digit digit : rules.digits())
                if ((notes[cell.index()] >> digit.index() & 1U) != 0)
                    sheet->notes.push_back({cell, digit});
    }
    return reading;
}

ReadError BoardRecord::misfit(qint64 line, int size, const char* program)
{
    return size > maxDigits ? ReadError::tooLarge(line, size) : damaged(line, program);
}

ReadError BoardRecord::damaged(qint64 line, const char* program)
{
    return {
        line, [program] {
            //: %1 is the name of a program or a format.
            return tr("This %1 puzzle is cut short or damaged. Copy or export it again.").arg(QLatin1String(program));
        }};
}

} // namespace pasapas
