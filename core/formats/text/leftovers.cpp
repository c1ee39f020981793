#include "core/formats/text/leftovers.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/puzzle_line.h"

#include <algorithm>
#include <map>

namespace pasapas {

namespace {

/// A line that is left over, in the split that makes most such lines alike.
struct Leftover {
    WrittenCells cells;
    qint64 line = 0;
    bool afterGap = false;
};

int straysIn(const WrittenCells& cells, int digits)
{
    return static_cast<int>(std::ranges::count_if(cells, [digits](WrittenCell cell) {
        return !cell.fits(digits) && (digits != classicSize || cell.digits.empty());
    }));
}

/// That split, and the usual width in it.
std::pair<Split, int> commonestSplit(std::span<const GridLine> lines)
{
    std::map<std::pair<Split, int>, int> votes;
    for (const GridLine& line : lines)
        for (int index = 0; index < splitCount && line.kind == GridLine::Kind::Figures; ++index)
            if (const Row& row = line.rows[index];
                row.width >= 3 && straysIn(row.cells, row.width > classicSize + 2 ? Row::widest : classicSize) <= 2)
                ++votes[{static_cast<Split>(index), row.width}];
    const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) {
        return std::pair(vote.second, makesFields(vote.first.first) ? 0 : -std::abs(vote.first.second - classicSize));
    });
    return best != votes.end() ? best->first : std::pair(Split::Characters, 0);
}

ReadError faultOf(const std::vector<Leftover>& rows, int size, int width, bool table)
{
    const int count = static_cast<int>(rows.size());
    const int needed = width > size + 2 && (table || width % size == 0) ? width : size;
    for (const Leftover& row : rows)
        if (std::ssize(row.cells) != needed)
            return ReadError::shortRow(row.line, static_cast<int>(row.cells.size()), needed);
    for (const Leftover& row : rows)
        for (int place = 0; place < size && needed == size && count == size; ++place)
            if (const WrittenCell cell = row.cells[place];
                cell.kind == WrittenCell::Kind::Doubtful || straysIn({cell}, size) > 0)
                return ReadError::stray(row.line, cell.shown(), place + 1);
    if (count % size == 0 || (table && needed != size))
        return unclearPlace(rows.front().line, table);
    if (count < 2 * size - 2)
        return ReadError::shortGrid(rows.front().line, count, size);
    return {rows.front().line, [count, size] {
                return ReadError::tr("The grids that start here have %1 rows between them, and each needs %2. Put an "
                                     "empty line between one and the next.")
                    .arg(count)
                    .arg(size);
            }};
}

std::optional<Block> blockOf(std::vector<Leftover> rows, int width, bool table, bool ruled)
{
    const auto isTitle = [width, table](const Leftover& row) {
        return (!table && std::abs(std::ssize(row.cells) - width) > 2) ||
               std::ranges::all_of(row.cells, &WrittenCell::empty);
    };
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isTitle));
    while (!rows.empty() && isTitle(rows.back()))
        rows.pop_back();
    const int count = static_cast<int>(rows.size());
    WrittenCells all;
    WrittenCells labels;
    for (const Leftover& row : rows) {
        all.insert(all.end(), row.cells.begin(), row.cells.end());
        labels.push_back(row.cells.empty() ? WrittenCell() : row.cells.front());
    }
    if (count < fewestRows)
        return std::nullopt;
    if (counts({labels.begin(), labels.begin() + fewestRows}) && width != classicSize && width != count) {
        for (Leftover& row : rows)
            row.cells.erase(row.cells.begin(), row.cells.begin() + (row.cells.empty() ? 0 : 1));
        return blockOf(std::move(rows), width - 1, table, ruled);
    }

    const qint64 line = rows.front().line;
    if (width > maxDigits + 1 && std::abs(count - width) <= 2 && straysIn(all, std::max(width, 26)) <= 2)
        return Block{.line = line, .fault = ReadError::tooLarge(line, width)};
    const bool own = width <= maxDigits && (isSudokuSize(width) || ruled) && straysIn(all, width) <= 2 &&
                     (count != classicSize || std::abs(width - classicSize) > 2);
    const int size = own ? width : width > classicSize + 3 && straysIn(all, classicSize) > 2 ? maxDigits : classicSize;
    if (straysIn(all, size) > count || (width < classicSize - 2 && !ruled && (!own || count < 4)))
        return std::nullopt;
    Block block{{WrittenCells()}, line, false, faultOf(rows, size, width, table)};
    rows.resize(size);
    for (Leftover& row : rows) {
        row.cells.resize(size);
        block.grids.front().insert(block.grids.front().end(), row.cells.begin(), row.cells.end());
    }
    return block;
}

} // namespace

std::vector<Block> leftoversOf(std::span<const GridLine> lines, bool ruled, bool amongLines)
{
    const auto [split, width] = commonestSplit(lines);
    const bool table = makesFields(split);
    std::vector<Leftover> rows;
    WrittenCells singles;
    int written = 0;
    for (bool gap = false; const GridLine& line : lines) {
        const Row& row = line.row(split);
        gap = gap || line.kind == GridLine::Kind::Gap;
        written += line.kind == GridLine::Kind::Figures && straysIn(row.cells, classicSize) == 0 ? 1 : 0;
        if (line.kind == GridLine::Kind::Figures || (gap && table && row.width == width && !rows.empty()))
            rows.push_back({row.all(), line.number, std::exchange(gap, false)});
        if (line.hasFigures() && line.row(Split::Groups).width == 1 && line.text.trimmed().size() <= 2)
            singles.push_back(line.row(Split::Groups).at(0));
    }
    // Five grids that share their corner boxes have 21 rows.
    constexpr int samurai = 21;
    if (written >= samurai && written <= samurai + 2 && std::ranges::any_of(rows, [](const Leftover& row) {
            return row.cells.size() >= samurai && row.cells.size() < 2 * samurai;
        }))
        return {{.line = rows.front().line, .fault = ReadError::samurai(rows.front().line)}};
    if (singles.size() >= classicCells - classicSize && std::ranges::any_of(singles, &WrittenCell::blank))
        return {{{singles}, rows.front().line, true}};

    // A gap ends a grid that has nearly all its rows.
    std::vector<Block> blocks;
    const int nearlyAll = (width > maxDigits + 1 && width % classicSize == 0 ? classicSize : width) - 2;
    const bool tall = width > 0 && (width < 6 * classicSize ||
                                    (table && std::abs(width - classicCells) > 2 && rows.size() >= classicSize - 2));
    for (auto first = rows.begin(); tall && first != rows.end();) {
        const auto end = std::find_if(first + std::clamp<std::ptrdiff_t>(nearlyAll, 1, rows.end() - first), rows.end(),
                                      [](const Leftover& row) { return row.afterGap; });
        if (auto block = blockOf({std::exchange(first, end), end}, width, table, ruled))
            blocks.push_back(std::move(*block));
    }

    // Otherwise each line may have been meant as a puzzle.
    for (const GridLine& line : blocks.empty() ? lines : lines.first(0)) {
        const Row& row = line.row(line.row(split).width > classicSize ? split : Split::Characters);
        const bool small = amongLines && !row.worded && std::abs(row.width - maxDigits) <= 1;
        const bool spaced = row.width >= 60 && straysIn(row.cells, table ? Row::widest : classicSize) <= 2 &&
                            std::ranges::count(row.cells, false, &WrittenCell::blank) >= classicSize;
        if (auto block = line.hasFigures() ? readPuzzleLine(line.text, line.number, true) : std::nullopt)
            blocks.push_back(std::move(*block));
        else if (line.kind == GridLine::Kind::Figures && (small || spaced))
            blocks.push_back({{row.all()}, line.number, true});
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
