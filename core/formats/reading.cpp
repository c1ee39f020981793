#include "core/formats/reading.h"

#include "core/search/solver.h"

namespace pasapas {

Position Sheet::position() const
{
    Grid grid = puzzle.givens;
    for (const auto [cell, digit] : entries)
        grid.set(cell, digit);
    Position position(puzzle.rules, grid);
    for (const Candidate candidate : struck)
        position.remove(candidate);
    if (findSolutions(puzzle.start()).unique())
        position.setUniqueGivens(puzzle.givens.filled());
    return position;
}

QString ReadError::message() const
{
    //: %2 is a sentence that gives the cause.
    return tr("Line %1: %2").arg(line).arg(cause);
}

} // namespace pasapas
