#include "core/formats/reading.h"

namespace pasapas {

Grid Sheet::grid() const
{
    Grid grid = puzzle.givens;
    for (const auto [cell, digit] : entries)
        if (!puzzle.givens.at(cell))
            grid.set(cell, digit);
    return grid;
}

Position Sheet::position(bool oneSolution) const
{
    Position position = puzzle.positionOf(grid(), oneSolution);
    for (const Candidate candidate : struck)
        position.remove(candidate);
    return position;
}

void Sheet::keepOnly(Cell cell, DigitSet digits)
{
    const Position open = puzzle.positionOf(grid());
    for (const Digit digit : open.candidates(cell) - digits)
        struck.push_back({cell, digit});
    for (const Digit digit : open.emptyCells().contains(cell) ? digits : DigitSet())
        notes.push_back({cell, digit});
}

QString ReadError::message() const
{
    //: %2 is a sentence that gives the cause.
    return line > 0 ? tr("Line %1: %2").arg(QString::number(line), cause()) : cause();
}

ReadError ReadError::stray(qint64 line, QChar character, int place)
{
    const QString shown = character.isPrint() ? QString(character) : QString::asprintf("U+%04X", character.unicode());
    return {line, [=] {
                return tr("Cell %1 is “%2”, which is neither a digit nor a blank.").arg(QString::number(place), shown);
            }};
}

ReadError ReadError::wrongLength(qint64 line, int cells, int needed)
{
    return {line, [=] { return tr("The puzzle has %n cell(s), and it needs %1.", nullptr, cells).arg(needed); }};
}

ReadError ReadError::shortRow(qint64 line, int cells, int needed)
{
    return {line, [=] { return tr("This row has %n cell(s), and it needs %1.", nullptr, cells).arg(needed); }};
}

ReadError ReadError::shortGrid(qint64 line, int rows, int needed)
{
    return {line,
            [=] { return tr("The grid that starts here has %n row(s), and it needs %1.", nullptr, rows).arg(needed); }};
}

ReadError ReadError::tooDeep(qint64 line)
{
    return {line, [] { return tr("The file is nested more than %1 levels deep.").arg(depthLimit); }};
}

std::optional<Puzzle> salvageOf(const Reading& reading)
{
    const auto* sheet = std::get_if<Sheet>(&reading);
    return sheet != nullptr ? sheet->puzzle : std::get<ReadError>(reading).salvage;
}

} // namespace pasapas
