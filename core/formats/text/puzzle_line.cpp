#include "core/formats/text/puzzle_line.h"

#include "core/formats/board_cells.h"
#include "core/formats/text/row.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// Whether they are just as many as a board's, and all its digits or blanks.
bool isWholeBoard(const WrittenCells& cells)
{
    const int size = sideOf(cells.size());
    return size * size == std::ssize(cells) && (isSudokuSize(size) || size > maxDigits) &&
           std::ranges::all_of(cells, [size](WrittenCell cell) { return cell.fits(size); }) &&
           (!std::ranges::all_of(cells, &WrittenCell::blank) ||
            std::ranges::count(cells, WrittenCell::of(u'.')) == std::ssize(cells)) &&
           (size <= classicSize || std::ranges::any_of(cells, &WrittenCell::blank) ||
            std::ranges::count(cells, cells[0]) == size);
}

/// Almost wholly cells. A rule of dashes or a run of dots is not, unless it is about the length.
bool meantAsPuzzle(const WrittenCells& cells)
{
    const auto count = [&cells](auto holds) { return std::ranges::count_if(cells, holds); };
    const int size = sideOf(cells.size());
    const bool large =
        size > classicSize && isSudokuSize(size) && std::abs(std::ssize(cells) - size * size) <= size / 2;
    if (count([&](WrittenCell cell) { return cell.fits(large ? size : classicSize); }) * 100 <
        std::ssize(cells) * (large ? 98 : 88))
        return false;
    return count([](WrittenCell cell) { return cell.number > 0; }) > 0 ||
           (std::abs(std::ssize(cells) - classicCells) < 4 && (cells[0].symbol == u'.' || cells[0].symbol == u'0'));
}

} // namespace

std::optional<Block> readPuzzleLine(const QString& text, qint64 line, bool lastResort)
{
    // To an exponent, or to fifteen figures and then noughts.
    static const QRegularExpression rounded(
        uR"((?<![\w.])(?:[1-9]([.,]\d+)?[eE]\+?(1[45]|3[45]|6[23]|[67]\d|80)|[1-9]\d{8}(?!0{6})\d{6}0{56,66}(?=\s*[,;\t])|(?<=[,;\t])[1-9]{13}\d\d0{66})\b)"_s);
    const int shortest = lastResort ? 24 : 32;
    Block block{.line = line, .oneLine = true, .heading = text};
    std::vector<WrittenCells> misfits;
    for (QStringView word : wordsOf(text)) {
        if (word.startsWith(u'#') && !block.grids.empty())
            break;
        word = word.mid(word.lastIndexOf(u'#', word.size() - shortest) + 1);
        word = word.left(word.indexOf(u'#', shortest));
        if (word.size() < shortest)
            continue;
        // In a link, a + stands for the space between rows.
        const bool spaced = word.count(u'+') == classicSize - 1 && word.indexOf(u'+') == classicSize &&
                            word.lastIndexOf(u'+') == word.size() - classicSize - 1;
        WrittenCells cells = spaced ? charactersOf(word.toString().remove(u'+')) : charactersOf(word);
        if (const bool whole = isWholeBoard(cells); whole || meantAsPuzzle(cells))
            (whole || std::abs(std::ssize(cells) - classicCells) < 4 ? block.grids : misfits)
                .push_back(std::move(cells));
        block.heading.replace(word.toString(), u"."_s);
    }
    // Beside a puzzle, a long number of another length is a hash. Beside a solution, it is what is left of the puzzle.
    const auto hasBlank = [](const WrittenCells& cells) { return std::ranges::any_of(cells, &WrittenCell::blank); };
    if (std::ranges::count(block.grids, classicCells, &WrittenCells::size) > 0)
        std::erase_if(block.grids, [](const WrittenCells& cells) {
            return std::abs(std::ssize(cells) - classicCells) > 3 && cells.size() != sukakuCells;
        });
    if (!misfits.empty() && std::ranges::none_of(block.grids, hasBlank) &&
        (block.grids.empty() || hasBlank(misfits.front())))
        block.grids = {misfits.front()};
    if ((text.contains(u"00000000000000000000") || std::ranges::none_of(block.grids, hasBlank)) &&
        text.contains(rounded))
        block.fault = ReadError::rounded(line);
    return block.grids.empty() && !block.fault ? std::nullopt : std::optional(std::move(block));
}

WrittenCells cellsBeforeRules(const QString& text)
{
    // Its rows or its cells may stand apart, but a hash or a rating beside it is no part of it.
    const GridLine line(text, 0);
    WrittenCells cells;
    for (const QStringView word : wordsOf(text))
        if (word.size() > std::ssize(cells) && (std::ranges::any_of(word, isCellSymbol) || word.size() > classicCells))
            cells = charactersOf(word);
    for (const Row& row : line.rows) {
        const int width =
            row.width - (row.end() < row.width && sideOf(row.width) * sideOf(row.width) < row.width ? 1 : 0);
        const int side = sideOf(width);
        const bool whole = side * side == width &&
                           std::ranges::all_of(row.cells, [](WrittenCell cell) { return cell.fits(maxDigits); });
        if (width > std::ssize(cells) && (cells.size() < classicSize || (whole && std::ssize(cells) == side))) {
            WrittenCells spaced = row.all();
            spaced.resize(width);
            if (whole)
                return spaced;
            if (&row == &line.row(Split::Characters))
                cells = std::move(spaced);
        }
    }
    return cells;
}

} // namespace pasapas
