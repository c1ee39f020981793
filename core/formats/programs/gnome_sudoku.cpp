#include "core/formats/programs/gnome_sudoku.h"

#include "core/formats/board_record.h"

#include <QJsonArray>

namespace pasapas {

std::vector<Reading> readGnomeSudoku(const QJsonObject& object)
{
    const QJsonArray cells = object[u"cells"].toArray();
    if (const QJsonObject first = cells.at(0).toObject(); !first.contains(u"position") || !first.contains(u"fixed"))
        return {};
    BoardRecord board;
    for (const auto& member : cells) {
        const QJsonObject cell = member.toObject();
        const int index = board.cellAt(cell[u"position"][0].toInt(-1), cell[u"position"][1].toInt(-1));
        if (index < 0)
            return {BoardRecord::damaged(0, "GNOME Sudoku")};
        (cell[u"fixed"].toBool() ? board.givens : board.entries)[index] = cell[u"value"].toInt(-1);
        for (const auto& note : cell[u"earmarks"].toArray())
            if (const int digit = note.toInt(); digit > 0 && digit <= board.plan.size)
                board.notes[index] |= 1U << (digit - 1);
    }
    return {board.read(0)};
}

} // namespace pasapas
