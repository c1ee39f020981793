#include "core/formats/grid_rows.h"

#include "core/formats/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {
namespace {

constexpr int side = 9;

/// "5", "u5" or "1569".
bool isDigitGroup(const QString& cell)
{
    const QStringView digits = QStringView(cell).mid(cell.size() == 2 && cell[0] == u'u' ? 1 : 0);
    return !digits.isEmpty() && digits.size() <= side && std::ranges::all_of(digits, isGivenSymbol);
}

bool isSoundCell(const QString& cell)
{
    return cell.isEmpty() || (cell.size() == 1 && isBlankSymbol(cell[0])) || isDigitGroup(cell);
}

bool isAllEmpty(const QStringList& cells)
{
    return std::ranges::all_of(cells, &QString::isEmpty);
}

} // namespace

Grid GridRows::Block::singles() const
{
    Grid grid(*Rules::classic());
    for (const Cell cell : Rules::classic()->cells() - entered)
        grid.set(cell, cells[cell.index()].only());
    return grid;
}

/// A row of a spreadsheet or a table, where a blank may be an empty field.
std::optional<QStringList> GridRows::delimitedCells(const QString& text) const
{
    for (const QChar delimiter : {u'\t', u';', u',', u'|'}) {
        if (text.count(delimiter) < side - 2)
            continue;
        QStringList cells = (delimiter == u'|' ? text.trimmed() : text).split(delimiter);
        for (QString& cell : cells)
            cell = cell.remove(u'"').remove(u'[').remove(u']').trimmed();
        if (delimiter == u'|' && cells.size() > side && cells.first().size() < 2 && !isDigitGroup(cells.first()) &&
            cells.last().isEmpty())
            cells = cells.mid(1, cells.size() - 2);
        while (cells.size() > side && cells.last().isEmpty())
            cells.removeLast();
        const auto words = std::ranges::count_if(cells, [](const QString& cell) { return cell.size() > 1; });
        // Inside a grid, a row with a word among its digits is a row with a fault, which can then be named.
        const bool faulty = words == 1 && cells.size() == side && !gap_ && !rows_.empty() && rows_.size() < side &&
                            !std::ranges::all_of(cells, isSoundCell) && std::ranges::any_of(cells, isDigitGroup);
        if (words == 0 || faulty)
            return cells;
    }
    return std::nullopt;
}

QStringList GridRows::spacedCells(const QString& text)
{
    // A letter before the cells is the row's name, and a # after them starts a comment.
    static const QRegularExpression margins(QStringLiteral(R"(^\s*[A-J](?=[\s|:])|\s#.*)"));
    static const QRegularExpression spacing(QStringLiteral(R"([\s|!+,;:"'\[\](){}]+)"));
    QStringList groups = QString(text).remove(margins).split(spacing, Qt::SkipEmptyParts);
    const QString joined = groups.join(QString());
    // Groups of digits are a cell each where there are too many digits for one row.
    if (groups.size() >= side - 2 && joined.size() > groups.size() &&
        (groups.size() == side || joined.size() > side + 2))
        return groups;
    QStringList cells;
    for (const QChar symbol : joined)
        cells << symbol;
    return cells;
}

bool GridRows::add(const TextLine& line)
{
    const QString& text = line.text;
    const auto delimited = delimitedCells(text);
    if (!delimited && text.trimmed().isEmpty()) {
        gap_ = true;
        return true;
    }
    static const QRegularExpression ruleLike(
        QStringLiteral(R"(^[-=+|*_~:.'#\s]*(-{3}|={2}|~{3})[-=+|*_~:.'#\s]*$|^[\s|]*([*_][\s|]*)+$)"));
    static const QRegularExpression dateLike(
        QStringLiteral(R"(^\W*(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})([ T][\d:]+)?\W*$)"));
    Row row{line.number, delimited ? *delimited : spacedCells(text)};
    const bool nineAlike = row.cells.size() == side && row.cells.count(row.cells.first()) == side;
    if (nineAlike && row.cells.first().size() == 1 && QStringView(u"-*_").contains(row.cells.first()[0]) &&
        !text.contains(u'+'))
        row.ruleOf = row.cells.first()[0];
    else if (text.contains(ruleLike))
        return true;

    const auto strays = row.cells.size() - std::ranges::count_if(row.cells, isSoundCell);
    const bool begun = !rows_.empty() && !gap_;
    if (row.cells.size() < side - (begun ? 4 : 2) || row.cells.size() > side + 3 ||
        strays > (begun && row.cells.size() == side ? 3 : 1))
        return false;
    if (!begun && row.cells.size() != side && text.contains(dateLike))
        return false;
    row.afterGap = std::exchange(gap_, false);
    rows_.push_back(std::move(row));
    return true;
}

void GridRows::dropRules()
{
    for (std::size_t index = 0; index < std::min<std::size_t>(rows_.size(), 2 * side);) {
        const Row& row = rows_[index];
        const auto usesAsBlank = [&row](const Row& other) {
            return other.ruleOf.isNull() && other.cells.contains(row.ruleOf);
        };
        if (row.ruleOf.isNull() || std::ranges::any_of(rows_, usesAsBlank)) {
            ++index;
            continue;
        }
        if (index + 1 < rows_.size())
            rows_[index + 1].afterGap = rows_[index + 1].afterGap || row.afterGap;
        rows_.erase(rows_.begin() + static_cast<int>(index));
    }
}

/// Blank lines may part a grid's bands, or one grid from the next. A grid takes whole runs of rows while they fit.
int GridRows::rowsOfNextGrid() const
{
    const int count = static_cast<int>(rows_.size());
    for (int taken = 0;;) {
        int end = taken + 1;
        while (end < count && !rows_[end].afterGap)
            ++end;
        if (end > side)
            return taken > 0 ? taken : end >= 2 * side ? side : end;
        if (end == side || end == count)
            return end;
        taken = end;
    }
}

std::optional<ReadError> GridRows::faultOf(const Row& row)
{
    static const QRegularExpression digits(QStringLiteral("[1-9]"));
    if (const auto stray = std::ranges::find_if_not(row.cells, isSoundCell); stray != row.cells.end())
        return ReadError::stray(row.line, QString(*stray).remove(digits).append(stray->back()).front(),
                                static_cast<int>(stray - row.cells.begin()) + 1);
    if (const int cells = static_cast<int>(row.cells.size()); cells != side)
        return ReadError::shortRow(row.line, cells, side);
    return std::nullopt;
}

GridRows::Result GridRows::assemble(const std::vector<Row>& rows)
{
    const int count = static_cast<int>(rows.size());
    Block block;
    std::optional<ReadError> error;
    for (int row = 0; row < std::min(count, side); ++row) {
        if (!error)
            error = faultOf(rows[row]);
        for (int column = 0; column < std::min<qsizetype>(rows[row].cells.size(), side); ++column) {
            const QString& text = rows[row].cells[column];
            const Cell cell = Rules::classic()->cellAt(row, column);
            for (const QChar symbol : isDigitGroup(text) ? text : QString()) {
                if (symbol == u'u')
                    block.entered.insert(cell);
                else
                    block.cells[cell.index()].insert(Digit(symbol.digitValue()));
            }
            block.hasCandidates = block.hasCandidates || text.size() > 1;
        }
    }
    if (!error && count != side)
        error = ReadError::shortGrid(rows.front().line, count, side);
    if (!error)
        return block;
    error->salvage = Puzzle{.givens = block.singles()};
    return *error;
}

std::optional<GridRows::Result> GridRows::take(bool finished)
{
    // Three grids' worth is enough to see where the first one ends.
    while (finished ? !rows_.empty() : rows_.size() > 3 * side) {
        dropRules();
        if (rows_.empty())
            break;
        const auto end = rows_.begin() + rowsOfNextGrid();
        std::vector<Row> rows(rows_.begin(), end);
        rows_.erase(rows_.begin(), end);

        // Spreadsheets pad a table with empty rows, and a grid may have its column numbers or a title above it.
        const auto padding = [&rows](bool top) { return isAllEmpty((top ? rows.front() : rows.back()).cells); };
        while (rows.size() > side && padding(false) && !padding(true))
            rows.pop_back();
        while (rows.size() > side &&
               ((padding(true) && !padding(false)) || rows.front().cells.join(QString()) == u"123456789" ||
                (rows.size() == side + 1 && faultOf(rows.front()))))
            rows.erase(rows.begin());
        // A line or two of figures is a title or a comment.
        if (std::ranges::count_if(rows, [](const Row& row) { return !isAllEmpty(row.cells); }) >= 3 ||
            rows.size() == side)
            return assemble(rows);
    }
    return std::nullopt;
}

} // namespace pasapas
