#include "core/formats/text/grid_cutter.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/labels.h"
#include "core/formats/text/table_layout.h"

#include <algorithm>

namespace pasapas {

namespace {

constexpr int smallestSize = 4;

bool allWithin(std::span<const Row> rows, int digits)
{
    return std::ranges::all_of(rows, [digits](const Row& row) {
        return std::ranges::all_of(row.cells, [digits](const QString& cell) { return isCellText(cell, digits); });
    });
}

/// Letters are digits if that gives more rows one length than taking them for labels does.
void settleLetters(std::vector<Row>& rows)
{
    const auto regular = [](std::span<const Row> some) {
        const int width = usualWidth(some);
        return width == 0 ? 0 : std::ranges::count(some, width, [](const Row& row) { return row.cells.size(); });
    };
    std::vector<Row> lettered = rows;
    for (Row& row : lettered) {
        row.worded = row.worded && row.cells == row.lettered;
        row.cells = row.lettered;
    }
    if (regular(lettered) > regular(rows))
        rows = std::move(lettered);
}

/// A line or two of figures above or below is a title, a date or a total.
void dropTitles(std::vector<Row>& rows)
{
    const int width = usualWidth(rows);
    const bool table = std::ranges::count(rows, true, &Row::table) * 2 > std::ssize(rows);
    const bool worded = std::ranges::count(rows, true, &Row::worded) * 2 > std::ssize(rows);
    const auto isTitle = [&](const Row& row) {
        if (table && row.table)
            return !allWithin({&row, 1}, maxDigits) &&
                   std::ranges::count_if(rows,
                                         [](const Row& other) {
                                             return !allWithin({&other, 1}, maxDigits);
                                         }) <= 2 &&
                   (std::ssize(rows) > width || width > classicSize) && row.cells.size() <= width &&
                   std::ssize(rows) > classicSize;
        const bool spare =
            std::ssize(rows) % std::max(1, std::min(width, width > maxDigits ? classicSize : width)) != 0 &&
            std::ssize(rows) > std::min(width, classicSize);
        return std::abs(row.cells.size() - width) > 2 ||
               (spare && (row.cells.size() != width || (row.worded && !worded)) && !isRuler(row));
    };
    for (int turn = 0; turn < 2; ++turn) {
        if (rows.size() > 1 && isTitle(rows.front()))
            rows.erase(rows.begin());
        if (rows.size() > 1 && isTitle(rows.back()))
            rows.pop_back();
    }
}

/// Gives the rows of a table one length, if they differ only by what trails them. Returns whether it did.
bool squareUp(std::vector<Row>& rows, bool padding)
{
    int width = usualWidth(rows);
    for (const Row& row : padding ? rows : std::vector<Row>())
        width = std::max(width, static_cast<int>(row.cells.size()));
    const bool spareColumns =
        std::ranges::any_of(rows, [](const Row& row) { return !row.cells.value(0).isEmpty(); }) &&
        width > classicSize && width <= classicSize + 2 &&
        std::ranges::all_of(rows, [](const Row& row) { return row.cells.mid(classicSize).join(QString()).isEmpty(); });
    for (Row& row : rows) {
        while (row.cells.size() > width && (row.cells.last().isEmpty() || !isCellText(row.cells.last(), maxDigits)))
            row.cells.removeLast();
        // An empty row that is one short may have lost its only digit.
        if (padding || (row.isEmpty() && row.cells.size() != width - 1) ||
            (spareColumns && row.cells.size() >= classicSize))
            row.cells.resize(width);
    }
    return std::ranges::all_of(rows, [width](const Row& row) { return row.cells.size() == width; });
}

bool areAtLeast(const std::vector<Block>& blocks, Block::Sense sense, const QString& words)
{
    return !blocks.empty() &&
           std::ranges::all_of(blocks, [&](const Block& block) { return !block.fault && block.sense(words) >= sense; });
}

std::vector<Block> cutTable(std::vector<Row> rows, const QString& words)
{
    // The empty heading that Markdown asks for.
    if (rows.front().isEmpty() && rows.front().underlined && std::ssize(rows) == usualWidth(rows) + 1)
        rows.erase(rows.begin());
    if (squareUp(rows, false))
        return layOutTable(rows, words);
    // Some programs drop the separators at the end of a row, but a row that lost one elsewhere looks the same.
    const auto isWrittenBlank = [](const QString& cell) { return !cell.isEmpty() && isCellText(cell, 0); };
    const bool trimmed = std::ranges::none_of(rows, [&](const Row& row) {
        return (!row.cells.isEmpty() && row.cells.last().isEmpty()) || std::ranges::any_of(row.cells, isWrittenBlank);
    });
    std::vector<Block> blocks = trimmed && squareUp(rows, true) ? layOutTable(rows, words) : std::vector<Block>();
    return areAtLeast(blocks, Block::Sense::Proper, words) ? blocks : std::vector<Block>();
}

/// The size that rows of a width were meant to have.
int sizeFor(std::span<const Row> rows, int width, const QString& words)
{
    const int count = static_cast<int>(rows.size());
    if (width > maxDigits + 1)
        return classicSize;
    if (count % width == 0 && (isSudokuSize(width) || !words.isEmpty()) && (count != 8 || allWithin(rows, 8)))
        return width;
    const bool nearClassic = width >= classicSize - 2 && width <= classicSize + 3 && allWithin(rows, classicSize);
    return nearClassic && (count == classicSize || !isSudokuSize(width) || !allWithin(rows, width) || width == 10) &&
                   words.isEmpty()
               ? classicSize
               : std::min(width, maxDigits);
}

std::vector<Block> cutPlain(std::span<const Row> rows, const QString& words)
{
    const int width = usualWidth(rows);
    const int count = static_cast<int>(rows.size());
    const int size = sizeFor(rows, width, words);
    const bool parted = std::ranges::all_of(rows, [](const Row& row) { return row.parted || row.table; });
    const int abreast = width % size == 0 && parted ? width / size : 1;
    const auto filled = count - std::ranges::count_if(rows, &Row::isEmpty);
    const bool figures =
        size < classicSize - 2 && (!isSudokuSize(size) || count < smallestSize || !allWithin(rows, size + 1));
    if (words.isEmpty() && (figures || (filled < 3 && count != size)))
        return {};

    // With a row too many or too few there is no telling where one grid ends and the next begins.
    std::vector<Block> blocks;
    for (int top = 0; top < (count % size == 0 ? count : 1); top += size) {
        const auto some = rows.subspan(top, count % size == 0 ? size : count);
        const auto odd = std::ranges::find_if(some, [&](const Row& row) { return row.cells.size() != size * abreast; });
        for (int side = 0; side < abreast; ++side)
            blocks.push_back(Block::at(rows, top, side * size, size));
        if (odd == some.end() && count % size == 0)
            continue;
        blocks.resize(blocks.size() + 1 - abreast);
        blocks.back().fault =
            odd != some.end() ? ReadError::shortRow(odd->line, static_cast<int>(odd->cells.size()), size * abreast)
            : count < 2 * size - 2
                ? ReadError::shortGrid(some.front().line, count, size)
                : ReadError{some.front().line, [count, size] {
                                return ReadError::tr("The grids that start here have %1 rows between them, and each "
                                                     "needs %2. Put an empty line between one and the next.")
                                    .arg(count)
                                    .arg(size);
                            }};
    }
    return blocks;
}

std::vector<Block> cutUnlabelled(std::vector<Row> rows, const QString& words)
{
    if (rows.empty())
        return {};
    if (std::ranges::all_of(rows, &Row::table))
        if (auto blocks = cutTable(rows, words); !blocks.empty())
            return blocks;
    const int width = usualWidth(rows);
    while (std::ssize(rows) > width && rows.back().isEmpty())
        rows.pop_back();
    return cutPlain(rows, words);
}

/// A row that counts is a grid's own if the grids then come out whole and can be solved. If not, it labels the columns.
std::vector<Block> cutLabelled(std::vector<Row> rows, const QString& words)
{
    const bool labelled = dropRowLabels(rows) || std::ranges::count(rows, true, &Row::worded) * 2 > std::ssize(rows);
    if (!labelled && std::ranges::any_of(rows, isRuler))
        for (const auto& [top, bottom] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            if ((top == 1 && !isRuler(rows.front())) || (bottom == 1 && !isRuler(rows.back())) || rows.size() < 2)
                continue;
            const std::vector kept(rows.begin() + top, rows.end() - bottom);
            // Beside another ruler, or on a small board, it takes more than luck with the solutions.
            const auto needed =
                top + bottom == 0 && usualWidth(kept) >= classicSize ? Block::Sense::Possible : Block::Sense::Proper;
            if (auto blocks = cutUnlabelled(kept, words);
                std::ranges::any_of(kept, isRuler) && areAtLeast(blocks, needed, words))
                return blocks;
        }
    std::erase_if(rows, isRuler);
    return cutUnlabelled(std::move(rows), words);
}

/// Sixteen cells with no digit above 4 are a 4×4 on a line.
bool areSmallPuzzles(std::span<const Row> rows)
{
    return usualWidth(rows) == maxDigits && allWithin(rows, smallestSize) &&
           (rows.size() < maxDigits || !allWithin(rows, 0));
}

} // namespace

std::vector<Block> cutIntoGrids(std::vector<Row> rows, const QString& ruleWords)
{
    settleLetters(rows);
    dropTitles(rows);
    if (usualWidth(rows) == 0)
        return {};
    if (!areSmallPuzzles(rows) || (!ruleWords.isEmpty() && rows.size() == maxDigits))
        return cutLabelled(std::move(rows), ruleWords);
    std::vector<Block> blocks;
    blocks.reserve(rows.size());
    for (const Row& row : rows)
        blocks.push_back({.size = smallestSize, .cells = row.cells, .lines = {row.line}});
    return blocks;
}

} // namespace pasapas
