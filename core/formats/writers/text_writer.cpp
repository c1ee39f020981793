#include "core/formats/writers/text_writer.h"

#include <algorithm>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

QString lineText(const Grid& grid)
{
    return QString::fromStdString(grid.line());
}

QStringList cellTexts(const Grid& grid)
{
    return lineText(grid).split(QString(), Qt::SkipEmptyParts);
}

/// Cells in rows, each column as wide as its widest, with bars and rules between the boxes.
QString framed(const Rules& rules, const QStringList& cells, const QString& gap, bool outerFrame)
{
    const auto boxOf = [&rules](int row, int column) {
        return rules.plan().regions.empty() ? rules.houseOf(rules.cellAt(row, column), HouseKind::Box) : nullptr;
    };
    std::array<qsizetype, maxDigits> widths{};
    for (const Cell cell : rules.cells())
        widths[rules.columnOf(cell)] = std::max(widths[rules.columnOf(cell)], cells[cell.index()].size());
    QString text;
    QString rule;
    for (int row = 0; row < rules.size(); ++row) {
        QStringList parts;
        for (int column = 0; column < rules.size(); ++column) {
            if (column > 0 && boxOf(row, column) != boxOf(row, column - 1))
                parts << u"|"_s;
            parts << cells[rules.cellAt(row, column).index()].leftJustified(widths[column]);
        }
        const QString line = (outerFrame ? QStringList{u"|"_s} + parts + QStringList{u"|"_s} : parts).join(gap);
        rule.clear();
        for (const QChar character : line)
            rule += outerFrame && character == u'|' ? u'+' : u'-';
        if (row == 0 ? outerFrame : boxOf(row, 0) != boxOf(row - 1, 0))
            text += rule + u'\n';
        text += line + u'\n';
    }
    return outerFrame ? text + rule + u'\n' : text;
}

QString asciiGrid(const Rules& rules, const Grid& grid)
{
    const QString words = QString::fromStdString(rules.plan().words()).trimmed();
    return (words.isEmpty() ? words : words + u'\n') + framed(rules, cellTexts(grid), u" "_s, true) + u'\n';
}

QString bareRows(const Rules& rules, const Grid& grid)
{
    QString text;
    for (int row = 0; row < rules.size(); ++row)
        text += lineText(grid).mid(row * rules.size(), rules.size()) + u'\n';
    return text;
}

} // namespace

QString writeLine(const Sheet& sheet)
{
    return QString::fromStdString(sheet.puzzle.line()) + u'\n';
}

QString writeGrid(const Sheet& sheet)
{
    return asciiGrid(*sheet.puzzle.rules, sheet.puzzle.givens);
}

QString writeSdm(const Sheet& sheet)
{
    return lineText(sheet.puzzle.givens).replace(u'.', u'0') + u'\n';
}

/// A lone digit reads back as a given. Where one is not, the givens and the player's digits go first as grids of their
/// own, as on Simple Sudoku's clipboard.
QString writePencilMarks(const Sheet& sheet)
{
    const Position position = sheet.position();
    const Rules& rules = position.rules();
    QStringList cells = cellTexts(position.grid());
    for (const Cell cell : position.emptyCells())
        if (!position.candidates(cell).empty()) {
            cells[cell.index()].clear();
            for (const Digit digit : position.candidates(cell))
                cells[cell.index()] += QLatin1Char(digit.symbol());
        }
    const bool played = position.grid() != sheet.puzzle.givens;
    const QString givens = asciiGrid(rules, sheet.puzzle.givens);
    if (std::ranges::all_of(cells, [](const QString& cell) { return cell.size() == 1; }))
        return played ? u"[Puzzle]\n"_s + givens + u"[State]\n"_s + asciiGrid(rules, position.grid()) + u"[Puzzle]\n"_s
                      : givens;
    return (played || !position.cellsWithCandidates(1).empty() ? givens : QString()) +
           (played ? asciiGrid(rules, position.grid()) : QString()) + framed(rules, cells, u"  "_s, true) + u'\n';
}

QString writeSdk(const Sheet& sheet)
{
    const Rules& rules = *sheet.puzzle.rules;
    QString text;
    if (!sheet.author.isEmpty())
        text += u"#A"_s + sheet.author.simplified() + u'\n';
    if (!sheet.title.isEmpty())
        text += u"#D"_s + sheet.title.simplified() + u'\n';
    if (sheet.entries.empty())
        return text + bareRows(rules, sheet.puzzle.givens) + u'\n';
    return text + u"[Puzzle]\n"_s + bareRows(rules, sheet.puzzle.givens) + u"[State]\n"_s +
           bareRows(rules, sheet.grid()) + u'\n';
}

QString writeSimpleSudoku(const Sheet& sheet)
{
    QString text = framed(*sheet.puzzle.rules, cellTexts(sheet.puzzle.givens), {}, false) + u'\n';
    for (const auto [cell, digit] : sheet.entries)
        text += QString::asprintf("I%02d%d\n", cell.index(), digit.value());
    for (const auto [cell, digit] : sheet.struck)
        text += QString::asprintf("E%02d00%d\n", cell.index(), digit.value());
    return text;
}

QString writeHodoku(const Sheet& sheet)
{
    const Position position = sheet.position();
    const Rules& rules = position.rules();
    QStringList cells = cellTexts(position.grid());
    for (const Cell cell : position.grid().filled() - sheet.puzzle.givens.filled())
        cells[cell.index()].prepend(u'+');
    QStringList deleted;
    for (const Cell cell : position.emptyCells())
        for (const Digit digit : position.unblocked(cell) - position.candidates(cell))
            deleted << QString::asprintf("%d%d%d", digit.value(), rules.rowOf(cell) + 1, rules.columnOf(cell) + 1);
    return u":0000:x:%1:%2::\n"_s.arg(cells.join(QString()), deleted.join(u' '));
}

QString writeSukaku(const Sheet& sheet)
{
    const Puzzle& puzzle = sheet.puzzle;
    QString text;
    for (const Cell cell : puzzle.rules->cells())
        for (const Digit digit : puzzle.rules->digits()) {
            const bool allowed = puzzle.givens.at(cell)
                                     ? puzzle.givens[cell] == digit
                                     : std::ranges::count(puzzle.excluded, Candidate{cell, digit}) == 0;
            text += QLatin1Char(allowed ? digit.symbol() : '.');
        }
    return text + u'\n';
}

} // namespace pasapas
