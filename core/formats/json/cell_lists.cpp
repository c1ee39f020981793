#include "core/formats/json/cell_lists.h"

#include "core/formats/json/json_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// One number or two. With `named`, the row is known to be the first.
struct ListedCell {
    QList<int> numbers{};
    bool named = false;
};

ListedCell listedCellOf(const QJsonValue& value)
{
    static const QRegularExpression written(uR"(^(?:[(rR]?(\d{1,3})(?:[-,_:cC] ?(\d\d?))?\)?|([A-P])(\d\d?))$)"_s);
    if (value.isDouble())
        return {{value.toInt(-1)}};
    if (value[0].isDouble() && value[1].isDouble() && value.toArray().size() <= 3)
        return {{value[0].toInt(-1), value[1].toInt(-1)}};
    const auto match = written.match(value.toString());
    if (match.hasCaptured(3))
        return {{match.captured(3)[0].unicode() - u'A' + 1, match.captured(4).toInt()}};
    if (match.hasMatch())
        return {match.hasCaptured(2) ? QList{match.captured(1).toInt(), match.captured(2).toInt()}
                                     : QList{match.captured(1).toInt()}};
    ListedCell cell{{-1, -1}, true};
    for (const auto& [key, member] : membersOf(value.toObject()))
        if (const int axis = axisNamed(plainKey(key)); axis >= 0)
            cell.numbers[axis] = member.toInt(-1);
        else if ((key == u"index" || key == u"cell") && !member.isObject())
            return listedCellOf(member);
    return cell.numbers.contains(-1) ? ListedCell() : cell;
}

/// Empty unless each item is a cell.
std::vector<ListedCell> listedCellsOf(const QJsonValue& list)
{
    std::vector<ListedCell> cells;
    if (list.toArray().size() > 100 * maxCells)
        return {};
    for (const auto& item : list.toArray())
        cells.push_back(listedCellOf(item));
    for (const auto& [key, value] : membersOf(list.toObject()))
        if (value != false)
            cells.push_back(listedCellOf(key));
    return std::ranges::any_of(cells, [](const ListedCell& cell) { return cell.numbers.isEmpty(); })
               ? std::vector<ListedCell>()
               : cells;
}

std::optional<CellSet> cellsCounted(const std::vector<ListedCell>& listed, const Rules& rules, int first, bool turned)
{
    CellSet cells;
    for (const auto& [numbers, named] : listed) {
        const int one = numbers.first() - first;
        const int other = numbers.last() - first;
        const bool pair = numbers.size() == 2;
        if (std::min(one, other) < 0 || std::max(one, other) >= (pair ? rules.size() : rules.cellCount()))
            return std::nullopt;
        cells.insert(!pair ? Cell(one) : turned && !named ? rules.cellAt(other, one) : rules.cellAt(one, other));
    }
    return cells;
}

} // namespace

int axisNamed(const QString& key)
{
    static const QRegularExpression axis(
        uR"(^(?:(r|row|y|i|line|fila)|(c|col|column|x|j|columna))(?:index|idx|id)?$)"_s);
    return std::max(axis.match(key).lastCapturedIndex(), 0) - 1;
}

bool mayListCells(const QString& key)
{
    return roleOfName(key, true) > GridRole::Mask || key == u"moves";
}

bool partByList(NamedGrid& grid, const QString& key, const QJsonValue& list)
{
    const std::vector<ListedCell> listed = listedCellsOf(list);
    if (listed.empty() || grid.sheet() == nullptr)
        return false;
    const Puzzle whole = grid.sheet()->puzzle;
    const CellSet filled = whole.givens.filled();
    const bool given = roleOfName(key, true) == GridRole::GivenFlags;
    std::vector<CellSet> meanings;
    for (const int first : {0, 1})
        for (const bool turned : {false, true})
            if (const auto cells = cellsCounted(listed, *whole.rules, first, turned)) {
                // Those that are not given have been played or not, or are all that there are.
                const bool fits =
                    filled.contains(*cells) ||
                    (!given && (!filled.intersects(*cells) || cells->contains(whole.rules->cells() - filled)));
                if (const CellSet givens = given ? *cells : filled - *cells;
                    fits && std::ranges::count(meanings, givens) == 0)
                    meanings.push_back(givens);
            }
    // A few numbers may be anything. They, or a wrong way to count, may fit by chance but seldom leave a proper puzzle.
    const bool doubtful = listed.front().numbers.size() == 1 && std::ssize(listed) <= whole.rules->size();
    if (meanings.size() > 1 || doubtful)
        std::erase_if(meanings, [&whole](const CellSet& givens) { return !areProperGivens(whole, givens); });
    if (doubtful && meanings.size() != 1)
        return false;
    if (meanings.size() == 1)
        grid.keepOnly(meanings.front());
    else
        grid.reading = ReadError::unclearMask(0);
    return true;
}

} // namespace pasapas
