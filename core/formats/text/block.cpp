#include "core/formats/text/block.h"

#include "core/formats/board_cells.h"
#include "core/search/solver.h"

#include <algorithm>

namespace pasapas {

Block Block::at(std::span<const Row> rows, int row, int column, int size)
{
    Block block{.size = size};
    for (const Row& one : rows.subspan(row).first(std::min<std::size_t>(size, rows.size() - row)))
        block.lines << one.line;
    for (int down = row; down < row + size; ++down)
        for (int across = column; across < column + size; ++across)
            block.cells << (down < std::ssize(rows) ? rows[down].cells.value(across) : QString());
    return block;
}

Block::Sense Block::sense(const QString& words) const
{
    const Reading reading = readBoard(cells, words, 0);
    const auto* sheet = std::get_if<Sheet>(&reading);
    if (sheet == nullptr)
        return Sense::Possible;
    const Solutions solutions = findSolutionsQuickly(sheet->puzzle.start());
    return solutions.none() ? Sense::Impossible : solutions.unique() ? Sense::Proper : Sense::Possible;
}

} // namespace pasapas
