#include "core/formats/other_grids.h"

#include "core/formats/other_boards.h"

#include <QRegularExpression>

#include <algorithm>

namespace pasapas {
namespace {

constexpr int smallest = 4;

int straysIn(const QStringList& cells, int digits)
{
    return static_cast<int>(
        std::ranges::count_if(cells, [digits](const QString& cell) { return !OtherBoards::isCell(cell, digits); }));
}

} // namespace

void OtherGrids::add(const TextLine& line)
{
    static const QRegularExpression rule(
        QStringLiteral(R"(^ *$|^[-=+|*_~:.'#\s]*(-{3}|={2}|[-=]\+)[-=+|*_~:.'#\s]*$)"));
    if (OtherBoards::findRuleWords(line.text.trimmed()) == 0) {
        finish();
        ruleWords_ = line;
        return;
    }
    constexpr int longestRow = 200;
    const bool isRule = line.text.contains(rule);
    const QStringList cells = isRule || line.text.size() > longestRow ? QStringList() : OtherBoards::cellsOf(line.text);
    // Letters are digits only on a large board, so a short word is not taken for a row.
    const int digits = ruleWords_ || cells.size() > 10 ? maxDigits : 9;
    const bool isRow = cells.size() >= 3 && cells.size() <= maxDigits + 2 &&
                       straysIn(cells, digits) <= (rowsHeld_ > 0 && cells.size() > 5 ? 1 : 0);
    if (!isRow && (!isRule || held_.empty())) {
        if (!isRule)
            finish();
        ready_.emplace_back(line);
        return;
    }
    held_.push_back({line, cells});
    rowsHeld_ += isRow ? 1 : 0;
    decide(held_.size() > 8 * maxDigits);
}

int OtherGrids::likelySize() const
{
    std::array<int, maxDigits + 3> votes{};
    int asked = 0;
    for (const Held& held : held_)
        if (!held.cells.empty() && asked++ < smallest)
            votes[held.cells.size()] += asked == 1 ? 3 : 2;
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

void OtherGrids::decide(bool finished)
{
    while (!held_.empty()) {
        const int size = likelySize();
        const bool ours = size <= maxDigits && (ruleWords_ || OtherBoards::isUsualSize(size));
        if (!held_.front().cells.empty() && !finished && rowsHeld_ <= (ours ? size : smallest))
            return;
        if (ours && !held_.front().cells.empty() && std::abs(held_.front().cells.size() - size) <= 1) {
            takeGrid(size);
            continue;
        }
        // The rest of a classic grid goes with its first row, however its other rows are mistyped.
        for (int rows = size == Plan().size && !held_.front().cells.empty() ? rowsHeld_ : 0;;) {
            rows -= held_.front().cells.empty() ? 0 : 1;
            ready_.emplace_back(held_.front().line);
            drop(1);
            if (rows <= 0)
                break;
        }
    }
}

void OtherGrids::takeGrid(int size)
{
    std::vector<Held> rows;
    std::size_t used = 0;
    for (; used < held_.size() && static_cast<int>(rows.size()) < size; ++used)
        if (!held_[used].cells.empty())
            rows.push_back(held_[used]);
    const qint64 first = rows.front().line.number;
    const auto within = [&rows](int digits) {
        return std::ranges::all_of(rows, [digits](const Held& row) { return straysIn(row.cells, digits) == 0; });
    };
    // Sixteen cells with no digit above 4 are a 4×4 on a line, unless rows with higher ones are around them.
    if (size == maxDigits && !ruleWords_ && within(smallest) &&
        (rows.size() < maxDigits ||
         std::ranges::any_of(rows, [](const Held& row) { return straysIn(row.cells, 0) > 0; }))) {
        for (const Held& row : rows)
            ready_.emplace_back(OtherBoards::readCells(row.cells, {}, row.line.number));
        drop(used);
        return;
    }
    // Short rows that hold a 9 belong to a mistyped classic grid, and a row or two of figures is a title.
    if (!ruleWords_ && (rows.size() < 3 || (size < Plan().size && (!within(size == 8 ? 8 : size + 1) ||
                                                                   (size == smallest && rows.size() < smallest))))) {
        for (std::size_t index = 0; index < used; ++index)
            ready_.emplace_back(held_[index].line);
        drop(used);
        return;
    }

    QStringList cells;
    std::optional<ReadError> error;
    for (Held& row : rows) {
        if (const int count = static_cast<int>(row.cells.size()); count != size && !error)
            error = ReadError::shortRow(row.line.number, count, size);
        row.cells.resize(size);
        cells += row.cells;
    }
    if (const int count = static_cast<int>(rows.size()); count != size && !error)
        error = ReadError::shortGrid(first, count, size);
    cells.resize(size * size);
    Reading reading = OtherBoards::readCells(cells, std::exchange(ruleWords_, {}).value_or(TextLine()).text, first);
    if (error) {
        error->salvage = salvageOf(reading);
        reading = *error;
    }
    ready_.emplace_back(std::move(reading));
    drop(used);
}

void OtherGrids::drop(std::size_t count)
{
    for (; count > 0; --count) {
        rowsHeld_ -= held_.front().cells.empty() ? 0 : 1;
        held_.pop_front();
    }
}

void OtherGrids::finish()
{
    decide(true);
    if (const auto words = std::exchange(ruleWords_, {}))
        ready_.emplace_back(
            ReadError{words->number,
                      [] { return OtherBoards::tr("These rules have no cells before them, and no grid below."); }});
}

std::optional<OtherGrids::Result> OtherGrids::take()
{
    if (ready_.empty())
        return std::nullopt;
    Result result = std::move(ready_.front());
    ready_.pop_front();
    return result;
}

} // namespace pasapas
