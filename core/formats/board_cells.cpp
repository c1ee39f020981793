#include "core/formats/board_cells.h"

#include "core/explain/boards.h"
#include "core/formats/other_boards.h"

namespace pasapas {

Reading readBoard(const Plan& plan, const std::vector<int>& values, qint64 line)
{
    if (const auto flaw = plan.flaw())
        return ReadError{line, [flaw, plan] { return Boards::flaw(*flaw, plan); }};
    QStringList cells;
    for (const int value : values)
        cells << QString::number(value);
    if (cells.size() != plan.size * plan.size)
        return ReadError::wrongLength(line, static_cast<int>(cells.size()), plan.size * plan.size);
    return readBoard(cells, QString::fromStdString(plan.words()), line);
}

Reading readBoard(const QStringList& cells, const QString& ruleWords, qint64 line)
{
    return OtherBoards::readCells(cells, ruleWords, line);
}

} // namespace pasapas
