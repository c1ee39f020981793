#include "core/formats/programs/ipuz.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/written_cell.h"

#include <QJsonArray>

namespace pasapas {
namespace {

/// A digit is its place in the character set, if there is one. -1 for what is neither a digit nor a blank.
std::vector<int> ipuzValues(const QJsonObject& object, QStringView key)
{
    const QString charset = object[u"charset"].toString();
    const QString empty = object[u"empty"].toVariant().toString();
    std::vector<int> values;
    for (const auto& row : object[key].toArray())
        for (const auto& cell : row.toArray()) {
            const QJsonObject styled = cell.toObject();
            const QJsonValue value =
                cell.isObject() ? styled[styled.contains(u"given") ? u"given" : u"value"] : QJsonValue(cell);
            const QString text = value.toVariant().toString().trimmed();
            const int place = text.size() == 1 ? static_cast<int>(charset.indexOf(text)) + 1 : 0;
            const int number = place > 0 ? place : text.toInt(nullptr, text.size() == 1 ? 17 : 10);
            const bool blank =
                text.isEmpty() || text == empty || (place == 0 && text.size() == 1 && isBlankSymbol(text[0]));
            values.push_back(blank ? 0 : number > 0 ? number : -1);
        }
    return values;
}

/// A place is a column and a row, from 1.
std::vector<int> ipuzCells(const QJsonObject& group, const BoardRecord& board)
{
    const QJsonArray places = group[u"cells"].toArray();
    const auto from0 = [](const QJsonValue& number) { return std::max(number.toInt(), 0) - 1; };
    std::vector<int> cells;
    cells.reserve(places.size());
    for (const auto& place : places)
        cells.push_back(board.cellAt(from0(place.toArray().at(1)), from0(place.toArray().at(0))));
    // Or two opposite corners, as four numbers or as two places.
    QJsonArray rect = group[u"rect"].toArray();
    if (rect.size() == 2)
        rect = {rect.at(0)[0], rect.at(0)[1], rect.at(1)[0], rect.at(1)[1]};
    if (rect.size() != 4)
        return cells;
    const auto along = [&](int axis) {
        return std::minmax({std::min(from0(rect[axis]), maxDigits), std::min(from0(rect[axis + 2]), maxDigits)});
    };
    for (int row = along(1).first; row <= along(1).second; ++row)
        for (int column = along(0).first; column <= along(0).second; ++column)
            cells.push_back(board.cellAt(row, column));
    return cells;
}

/// Returns the name of a rule that cannot be read.
std::optional<QString> readIpuzRules(const QJsonObject& object, const QStringList& kinds, BoardRecord& board)
{
    if (kinds.contains(u"diagonalsudoku") || object[u"diagonals"].toBool())
        board.plan.add(kinds::diagonals);
    const QJsonArray zones = object[u"zones"].toArray();
    std::vector<std::vector<int>> houses;
    houses.reserve(zones.size());
    for (const auto& zone : zones)
        houses.push_back(ipuzCells(zone.toObject(), board));
    const bool jigsaw = kinds.contains(u"jigsawsudoku");
    const bool latin = kinds.contains(u"latinsquare");
    const bool boxes = !jigsaw && !latin && object[u"boxes"].toBool(zones.size() < board.plan.size);
    if (!board.setHouses(houses, boxes) || (jigsaw && board.plan.latin))
        return QStringLiteral("zones");
    for (const auto& member : object[u"cages"].toArray()) {
        const QJsonObject cage = member.toObject();
        if (cage[u"operator"].toString(QStringLiteral("+")) != u"+" ||
            !board.addCage(ipuzCells(cage, board), cage[u"value"].toVariant().toInt()))
            return QStringLiteral("cages");
    }
    if (kinds.contains(u"killersudoku") && !board.plan.has(kinds::cage))
        return QStringLiteral("killersudoku");
    QJsonObject rest = object;
    for (const char* key : {"kind", "diagonals", "zones", "boxes", "cages", "cageborder"})
        rest.remove(QLatin1String(key));
    return readJsonRules(rest, board);
}

} // namespace

std::vector<Reading> readIpuz(const QJsonObject& object)
{
    QStringList kinds = object[u"kind"].toVariant().toStringList();
    if (kinds.filter(QStringLiteral("ipuz.org")).isEmpty())
        return {};
    for (QString& kind : kinds) {
        kind = kind.section(u'#', 0, 0).section(u'/', -1).toLower();
        if (!QStringList{"sudoku", "diagonalsudoku", "jigsawsudoku", "killersudoku", "latinsquare", "wordoku"}.contains(
                kind))
            return {ReadError::unknownRule(0, kind)};
    }
    const int size = static_cast<int>(object[u"puzzle"].toArray().size());
    if (!BoardRecord::fits(size))
        return {BoardRecord::misfit(0, size, "ipuz")};
    BoardRecord board(size);
    board.givens = ipuzValues(object, u"puzzle");
    board.entries = ipuzValues(object, u"saved");
    if (const auto unread = readIpuzRules(object, kinds, board))
        return {ReadError::unknownRule(0, *unread)};
    return {board.read(0)};
}

} // namespace pasapas
