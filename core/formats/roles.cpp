#include "core/formats/roles.h"

#include <QRegularExpression>

namespace pasapas {

bool isFull(const Puzzle& grid)
{
    return grid.givens.filled() == grid.rules->cells();
}

bool isMask(const Puzzle& grid)
{
    const CellSet ones = grid.givens.cellsWith(Digit(1));
    return ones == grid.givens.filled() && !repeats(*grid.rules, grid.givens).empty() &&
           ones.size() >= grid.rules->size();
}

bool masksGivens(const Puzzle& mask, const Puzzle& puzzle)
{
    return mask.givens.filled() == puzzle.givens.filled() ||
           mask.givens.filled() == puzzle.rules->cells() - puzzle.givens.filled();
}

bool isStageOf(const Puzzle& grid, const Puzzle& puzzle)
{
    return (grid.rules == puzzle.rules || grid.rules->plan() == Plan(puzzle.rules->size())) &&
           !puzzle.givens.filled().empty() && differences(puzzle.givens, grid.givens).empty();
}

bool namesSolution(const QString& words)
{
    static const QRegularExpression solution(QStringLiteral("solution|soluci|(?<!un)solved|answer|resposta|respuesta|^("
                                                            "key|sol|full|final|filled|completed?)(grid|board)?$"),
                                             QRegularExpression::CaseInsensitiveOption);
    return !words.isEmpty() && words.contains(solution);
}

} // namespace pasapas
