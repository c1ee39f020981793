#include "core/formats/text/labels.h"

#include "core/formats/board_cells.h"
#include "core/formats/cell_text.h"

#include <algorithm>
#include <map>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

bool succeeds(const QString& label, const QString& before)
{
    bool number = false;
    const int value = before.toInt(&number);
    if (number)
        return label == QString::number(value + 1) || (value == 9 && label.toUpper() == u"A");
    return before.size() == 1 && before[0].isLetter() && label == QChar(before[0].unicode() + 1);
}

/// Whether labels count up from their start, perhaps several times over.
bool counts(const QStringList& labels)
{
    constexpr int fewest = 3;
    if (labels.size() < fewest || !QStringList{u"0"_s, u"1"_s, u"A"_s, u"a"_s}.contains(labels.first()))
        return false;
    for (qsizetype index = 1; index < labels.size(); ++index)
        if (!succeeds(labels[index], labels[index - 1]) && (index < fewest || labels[index] != labels.first()))
            return false;
    return true;
}

/// The first or the last column that has anything in it.
std::optional<int> edgeColumn(const std::vector<Row>& rows, int width, bool last)
{
    for (int step = 0; step < width; ++step) {
        const int column = last ? width - 1 - step : step;
        if (std::ranges::any_of(rows,
                                [&](const Row& row) { return !isRuler(row) && !row.cells.value(column).isEmpty(); }))
            return column;
    }
    return std::nullopt;
}

bool isLabelColumn(const std::vector<Row>& rows, int column, int width, bool last)
{
    QStringList labels;
    QStringList others;
    for (const Row& row : rows)
        if (!row.isEmpty() && !isRuler(row)) {
            QStringList cells = row.cells;
            labels << (row.table && column >= cells.size() ? QString()
                       : cells.isEmpty()                   ? QString()
                                                           : cells.takeAt(row.table ? column
                                                                          : last    ? cells.size() - 1
                                                                                    : 0));
            others += cells;
        }
    const bool lettered = std::ranges::any_of(
        others, [](const QString& cell) { return cell.size() == 1 && cell[0].isLetter() && !isBlankSymbol(cell[0]); });
    const auto isWord = [lettered](const QString& label) {
        return !isCellText(label, lettered ? maxDigits : 9) && !label[0].isDigit();
    };
    if (rows.front().table && width > Plan().size && std::ranges::any_of(labels, isWord))
        return std::ranges::all_of(labels, [&](const QString& label) { return label.isEmpty() || isWord(label); });
    const auto period = labels.size() > 1 ? labels.indexOf(labels.first(), 1) : -1;
    const auto height = period > 0 ? period : labels.size();
    // In a square, a column that counts is just a column.
    if (counts(labels) || (height == labels.size() && counts({labels.rbegin(), labels.rend()})))
        return height != width && (width != Plan().size || height == width - 1) && width > 4;
    return labels.count(labels.first()) == labels.size() && QStringView(u"-*").contains(labels.first()) &&
           !labels.first().isEmpty() && !others.contains(labels.first()) && labels.size() % (width - 1) == 0;
}

} // namespace

bool isRuler(const Row& row)
{
    QStringList labels = row.cells;
    labels.removeAll(QString());
    // The labels of a table stand side by side, and reach its end or nearly.
    const auto first = row.cells.indexOf(labels.value(0));
    return !row.worded && labels.size() >= std::max<qsizetype>(4, row.cells.size() / 2) && counts(labels) &&
           (labels.size() >= Plan().size || (row.cells.mid(first, labels.size()) == labels &&
                                             labels.size() + 2 >= row.cells.size() && row.cells.size() < Plan().size));
}

int usualWidth(std::span<const Row> rows)
{
    std::map<qsizetype, int> votes;
    qsizetype best = 0;
    for (const Row& row : rows)
        if (const qsizetype width = row.cells.size(); ++votes[width] > votes[best] || best == 0)
            best = width;
    return static_cast<int>(best);
}

bool dropRowLabels(std::vector<Row>& rows)
{
    bool dropped = false;
    for (const bool last : {false, true}) {
        const int width = usualWidth(rows);
        const auto column = edgeColumn(rows, width, last);
        if (!column || !isLabelColumn(rows, *column, width, last))
            continue;
        for (Row& row : rows) {
            const bool ruler = isRuler(row);
            if (row.table ? *column < row.cells.size() && (!ruler || row.cells.size() == width)
                          : !ruler && !row.cells.isEmpty())
                row.cells.removeAt(row.table ? *column : last ? row.cells.size() - 1 : 0);
            row.worded = row.worded || (!ruler && !row.isEmpty());
        }
        dropped = true;
    }
    return dropped;
}

} // namespace pasapas
