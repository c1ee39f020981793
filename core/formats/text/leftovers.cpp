#include "core/formats/text/leftovers.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/puzzle_line.h"

#include <algorithm>
#include <map>

namespace pasapas {

namespace {

/// Lines in the split that makes most of them alike.
struct Remains {
    struct Line {
        WrittenCells cells;
        qint64 number;
        bool afterGap;
    };
    std::vector<Line> rows;
    int width = 0;
    Split split{};

    explicit Remains(std::span<const GridLine> lines)
    {
        constexpr int highest = 2 * Row::widest;
        std::pair best(0, 0);
        for (int index = 0; index < splitCount; ++index) {
            std::map<int, int> votes;
            for (const GridLine& line : lines)
                if (const Row& row = line.rows[index];
                    line.kind == GridLine::Kind::Figures && row.width >= 3 &&
                    std::ranges::count_if(row.cells, [&](WrittenCell cell) {
                        return !cell.fits(row.width > classicSize + 2 ? highest : classicSize) && cell.digits.empty();
                    }) <= 2)
                    if (const std::pair vote(++votes[row.width], makesFields(static_cast<Split>(index))
                                                                     ? 0
                                                                     : -std::abs(row.width - classicSize));
                        vote > best) {
                        best = vote;
                        width = row.width;
                        split = static_cast<Split>(index);
                    }
        }
        bool gap = false;
        for (const GridLine& line : best.first > 0 ? lines : lines.first(0)) {
            const Row& row = line.row(split);
            const bool emptyRow = line.kind == GridLine::Kind::Gap && row.width == width && !rows.empty();
            gap = gap || line.kind == GridLine::Kind::Gap;
            if (line.kind != GridLine::Kind::Figures && !emptyRow)
                continue;
            rows.push_back({WrittenCells(std::min(row.width, Row::widest)), line.number, std::exchange(gap, false)});
            for (int column = 0; WrittenCell & cell : rows.back().cells)
                cell = row.at(column++);
        }
    }
};

using RemainingRows = std::span<const Remains::Line>;

/// Five grids that share their corner boxes have 21 rows, of which the middle three are the shortest.
bool isSamurai(RemainingRows rows)
{
    constexpr int side = 21;
    const auto written = [](const Remains::Line& row) {
        return std::ranges::any_of(row.cells, [](WrittenCell cell) { return !cell.empty(); });
    };
    while (!rows.empty() && !written(rows.back()))
        rows = rows.first(rows.size() - 1);
    return rows.size() >= side && rows.size() <= side + 2 &&
           std::ranges::all_of(rows,
                               [](const Remains::Line& row) {
                                   return std::ranges::all_of(row.cells,
                                                              [](WrittenCell cell) { return cell.fits(classicSize); });
                               }) &&
           std::ranges::any_of(rows, [](const Remains::Line& row) { return row.cells.size() >= side; });
}

ReadError faultOf(RemainingRows rows, int size, int width, bool table)
{
    const int count = static_cast<int>(rows.size());
    const auto isStray = [size](WrittenCell cell) {
        return cell.kind == WrittenCell::Kind::Doubtful ||
               (!cell.fits(size) && (cell.digits.empty() || size != classicSize));
    };
    const int needed = width > size + 2 && (table || width % size == 0) ? width : size;
    for (const Remains::Line& row : rows)
        if (std::ssize(row.cells) != needed)
            return ReadError::shortRow(row.number, static_cast<int>(row.cells.size()), needed);
    for (const Remains::Line& row : needed == size && count == size ? rows : rows.first(0))
        if (const auto stray = std::ranges::find_if(row.cells, isStray); stray != row.cells.end())
            return ReadError::stray(row.number, stray->shown(), static_cast<int>(stray - row.cells.begin()) + 1);
    if (count % size == 0 || (table && needed != size))
        return unclearPlace(rows.front().number, table);
    if (count < 2 * size - 2)
        return ReadError::shortGrid(rows.front().number, count, size);
    return {rows.front().number, [count, size] {
                return ReadError::tr("The grids that start here have %1 rows between them, and each needs %2. Put an "
                                     "empty line between one and the next.")
                    .arg(count)
                    .arg(size);
            }};
}

std::optional<Block> blockOf(std::vector<Remains::Line> rows, int width, bool table, bool ruled)
{
    const auto isTitle = [width, table](const Remains::Line& row) {
        return (!table && std::abs(std::ssize(row.cells) - width) > 2) ||
               std::ranges::all_of(row.cells, &WrittenCell::empty);
    };
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isTitle));
    while (!rows.empty() && isTitle(rows.back()))
        rows.pop_back();
    if (rows.size() < fewestRows)
        return std::nullopt;
    if (const WrittenCells labels{rows[0].cells[0], rows[1].cells.empty() ? WrittenCell() : rows[1].cells[0],
                                  rows[2].cells.empty() ? WrittenCell() : rows[2].cells[0]};
        counts(labels) && width != classicSize && width != std::ssize(rows)) {
        for (Remains::Line& row : rows)
            row.cells.erase(row.cells.begin(), row.cells.begin() + (row.cells.empty() ? 0 : 1));
        --width;
    }

    const auto strays = [&rows](int digits) {
        std::ptrdiff_t count = 0;
        for (const Remains::Line& row : rows)
            count += std::ranges::count_if(row.cells, [digits](WrittenCell cell) {
                return !cell.fits(digits) && (digits != classicSize || cell.digits.empty());
            });
        return count;
    };
    const qint64 line = rows.front().number;
    if (width > maxDigits + 1 && std::abs(std::ssize(rows) - width) <= 2 && strays(std::max(width, 26)) <= 2)
        return Block{.line = line, .fault = ReadError::tooLarge(line, width)};
    const bool own = width <= maxDigits && (isSudokuSize(width) || ruled) &&
                     (std::ssize(rows) != classicSize || width < classicSize - 2 || width > classicSize + 2) &&
                     strays(width) <= 2;
    const int size = own                                                                            ? width
                     : width > classicSize + 3 && width <= maxDigits + 1 && strays(classicSize) > 2 ? maxDigits
                                                                                                    : classicSize;
    if (strays(size) > std::ssize(rows) || (width < classicSize - 2 && !ruled && (!own || rows.size() < 4)))
        return std::nullopt;

    Block block{{WrittenCells()}, line, false, faultOf(rows, size, width, table)};
    rows.resize(size);
    for (Remains::Line& row : rows) {
        row.cells.resize(size);
        block.grids.front().insert(block.grids.front().end(), row.cells.begin(), row.cells.end());
    }
    return block;
}

} // namespace

std::vector<Block> leftoversOf(std::span<const GridLine> lines, bool ruled, bool amongLines)
{
    const Remains remains(lines);
    const bool table = makesFields(remains.split);
    if (isSamurai(remains.rows))
        return {{.line = remains.rows.front().number, .fault = ReadError::samurai(remains.rows.front().number)}};

    // A gap ends a grid that has nearly all its rows.
    std::vector<Block> blocks;
    const int nearlyAll =
        (remains.width > maxDigits + 1 && remains.width % classicSize == 0 ? classicSize : remains.width) - 2;
    const bool tall = remains.width < 6 * classicSize ||
                      (table && remains.width != classicCells && remains.rows.size() >= classicSize - 2);
    for (auto first = remains.rows.begin(); tall && first != remains.rows.end();) {
        auto end = first + std::clamp<std::ptrdiff_t>(nearlyAll, 1, remains.rows.end() - first);
        end = std::find_if(end, remains.rows.end(), [](const Remains::Line& row) { return row.afterGap; });
        if (auto block = blockOf({std::exchange(first, end), end}, remains.width, table, ruled))
            blocks.push_back(std::move(*block));
    }
    if (!blocks.empty())
        return blocks;

    // Otherwise each line may have been meant as a puzzle.
    for (const GridLine& line : lines) {
        const Row& row =
            line.row(table && line.row(remains.split).width > classicSize ? remains.split : Split::Characters);
        const bool small = amongLines && !row.worded && std::abs(row.width - maxDigits) <= 1;
        const bool spaced =
            row.width >= 60 && row.width <= Row::widest &&
            std::ranges::count_if(row.cells, [](WrittenCell cell) { return cell.kind == WrittenCell::Kind::Number; }) >=
                classicSize &&
            std::ranges::count_if(row.cells,
                                  [table](WrittenCell cell) { return !cell.fits(table ? 26 : classicSize); }) <= 2;
        if (auto block = line.hasFigures() ? readPuzzleLine(line.text, line.number, true) : std::nullopt) {
            blocks.push_back(std::move(*block));
        } else if (line.hasFigures() && (small || spaced)) {
            blocks.push_back({{WrittenCells(row.width)}, line.number, true});
            for (int column = 0; WrittenCell & cell : blocks.back().grids.front())
                cell = row.at(column++);
        }
    }
    return blocks;
}

ReadError unclearPlace(qint64 line, bool table)
{
    if (table)
        return {line, [] {
                    return ReadError::tr("With its empty rows or columns, the grid could lie in more than one place in "
                                         "this table. Put a dot or a 0 in its empty cells.");
                }};
    return {line, [] {
                return ReadError::tr(
                    "These lines could be read as more than one grid. Take away any labels and titles, "
                    "and put an empty line between one grid and the next.");
            }};
}

} // namespace pasapas
