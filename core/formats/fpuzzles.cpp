#include "core/formats/fpuzzles.h"

#include "core/formats/board_record.h"
#include "core/formats/json_rules.h"

#include <QJsonArray>

#include <algorithm>

namespace pasapas {

std::vector<Reading> readFPuzzles(const QJsonObject& object)
{
    const QJsonArray rows = object[u"grid"].toArray();
    const int size = object[u"size"].toInt();
    if (!BoardRecord::fits(size) || rows.size() != size || !rows[0][0].isObject())
        return {};
    const QStringList harmless{"size", "grid", "title", "author", "solution", "ruleset", "highlightConflicts"};
    for (const QString& key : object.keys())
        if (!harmless.contains(key) && saysSomething(object[key]))
            return {BoardRecord::unknownRule(0, key)};
    BoardRecord board(size);
    std::vector<int> regions = board.plan.boxes();
    regions.resize(board.cellCount());
    for (int index = 0; index < board.cellCount(); ++index) {
        const QJsonValue cell = rows[index / size][index % size];
        if (saysSomething(cell[u"givenPencilMarks"]))
            return {BoardRecord::unknownRule(0, QStringLiteral("givenPencilMarks"))};
        if (!cell.isObject())
            return {BoardRecord::damaged(0, "f-puzzles")};
        (cell[u"given"].toBool() ? board.givens : board.entries)[index] = cell[u"value"].toVariant().toInt();
        regions[index] = cell[u"region"].toInt(regions[index]);
    }
    // Values with no given among them are some other program's way to write a grid.
    if (std::ranges::max(board.givens) == 0 && std::ranges::max(board.entries) > 0)
        return {};
    if (!board.setRegions(regions))
        return {BoardRecord::unknownRule(0, QStringLiteral("region"))};
    if (const auto unread = readJsonRules(object, board))
        return {BoardRecord::unknownRule(0, *unread)};
    return {board.read(0)};
}

} // namespace pasapas
