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

void Sheet::enter(const Grid& stage)
{
    for (const Cell cell : stage.filled() - grid().filled())
        entries.push_back({cell, stage[cell]});
}

QString Sheet::titleLostMessage()
{
    return ReadError::tr(
        "The title or the author was left out, because the file is not in UTF-8. To keep them, save it "
        "as UTF-8.");
}

QString ReadError::message() const
{
    //: %2 is a sentence that gives the cause.
    return line > 0 ? tr("Line %1: %2").arg(QString::number(line), cause()) : cause();
}

ReadError ReadError::stray(qint64 line, const QString& text, int place)
{
    const QString shown = text.isEmpty() || text[0].isPrint() ? text : QString::asprintf("U+%04X", text[0].unicode());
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

ReadError ReadError::tooLarge(qint64 line, int size)
{
    return {line,
            [size] { return tr("A board of %1×%1 is too large. The largest is %2×%2.").arg(size).arg(maxDigits); }};
}

ReadError ReadError::samurai(qint64 line)
{
    return {line,
            [] { return tr("This is a samurai, of several grids that overlap. Pas a Pas holds only one grid."); }};
}

ReadError ReadError::noPuzzle(qint64 line, const QString& key)
{
    return {line, [shown = key.left(40)] {
                return shown.isEmpty() ? tr("This record has no puzzle that can be read.")
                                       : tr("The puzzle in “%1” cannot be read.").arg(shown);
            }};
}

ReadError ReadError::onlySolution(qint64 line)
{
    return {line, [] { return tr("This has a solution, but no puzzle beside it."); }};
}

ReadError ReadError::rounded(qint64 line)
{
    return {line, [] {
                return tr(
                    "A spreadsheet rounded this puzzle to a number, and its digits are lost. Export it again from "
                    "its source, with the column set to text.");
            }};
}

ReadError ReadError::unclearMask(qint64 line)
{
    return {line, [] {
                return tr("This has a grid and a mask, and it is not clear which of its digits are given. Save the "
                          "puzzle with only its givens.");
            }};
}

ReadError ReadError::unknownRule(qint64 line, const QString& name)
{
    return {line, [shown = name.simplified().left(40)] {
                return tr("This puzzle has a rule or a board, “%1”, that Pas a Pas cannot read.").arg(shown);
            }};
}

std::optional<Puzzle> salvageOf(const Reading& reading)
{
    const auto* sheet = std::get_if<Sheet>(&reading);
    return sheet != nullptr ? sheet->puzzle : std::get<ReadError>(reading).salvage;
}

QString shortIdOf(const Reading& reading)
{
    const auto* error = std::get_if<ReadError>(&reading);
    return error != nullptr ? error->shortId : QString();
}

} // namespace pasapas
