#include "core/formats/json/json_grids.h"

#include "core/formats/board_cells.h"
#include "core/formats/json/cell_lists.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/formats/text/row.h"

#include <QRegularExpression>

#include <map>
#include <numeric>
#include <set>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

constexpr int largestSide = 100;

WrittenCell cellOfJson(const QJsonValue& value)
{
    if (value.isBool() || value.isNull())
        return WrittenCell::of(value.toBool() ? u'1' : u'.');
    if (value.isArray() || value.isObject())
        return WrittenCell::of(u'[');
    if (const int digit = value.toInt(-2); digit >= 0 && digit <= classicSize)
        return WrittenCell::of(QChar(u'0' + digit));
    const QString text = value.isDouble() ? QString::number(value.toDouble()) : plainForm(value.toString()).trimmed();
    WrittenCell cell = WrittenCell::of(text.isEmpty() || text == u"?" ? u"." : QStringView(text));
    cell.digits = cell.number > classicSize ? DigitSet() : cell.digits;
    return cell;
}

/// A list of cells, or a string with a character for each.
WrittenCells rowOfJson(const QJsonValue& value, int count)
{
    static const QRegularExpression spacing(uR"([\s,|])"_s);
    WrittenCells cells;
    if (const QJsonArray array = value.toArray(); array.size() <= largestSide)
        for (const auto& member : array)
            cells.push_back(cellOfJson(member));
    QString text = value.toString().left(4 * largestSide).replace(u'?', u'.');
    if (const std::vector<QStringView> words = wordsOf(text); std::ssize(words) == count && count > classicSize) {
        std::ranges::transform(words, std::back_inserter(cells),
                               [](QStringView word) { return WrittenCell::of(word); });
        return cells;
    }
    if (text.size() > count + 2)
        text.remove(spacing);
    return value.isString() ? charactersOf(text.replace(u' ', u'.')) : cells;
}

std::optional<Reading> boardOfJson(WrittenCells cells, int size)
{
    if (WrittenCells map = regionMapOf(cells); !map.empty())
        cells = std::move(map);
    // With no last digit, and null for a blank or no blank at all, the digits count from 0.
    const auto zeros = std::ranges::count(cells, u'0', &WrittenCell::symbol);
    const bool nulls = std::ranges::count(cells, u'.', &WrittenCell::symbol) > size;
    if (zeros > 0 && (nulls ? zeros <= size : zeros == size) && size <= classicSize &&
        std::ranges::count(cells, size, &WrittenCell::number) == 0 &&
        (nulls || (size > 4 && std::ranges::count(cells, 1, &WrittenCell::number) == size)))
        for (WrittenCell& cell : cells)
            cell = cell.symbol == u'.' || !cell.fits(size) ? cell : WrittenCell::of(QChar(u'1' + cell.number));
    // Other lists have such lengths too.
    const auto sound = std::ranges::count_if(cells, [size](WrittenCell cell) { return cell.fits(size); });
    if (sound * 10 < std::ssize(cells) * 9)
        return std::nullopt;
    return readBoard(cells, size > maxDigits || isSudokuSize(size) ? QString() : u"rules=latin"_s, 0);
}

std::optional<Reading> boardOfRows(const QJsonArray& rows, const QString& key)
{
    const int count = static_cast<int>(rows.size());
    const int width = static_cast<int>(rowOfJson(rows[0], count).size());
    const bool square = width == count && rowOfJson(rows.last(), count).size() == static_cast<std::size_t>(count);
    const int size = !square && std::abs(count - classicSize) <= 2 ? classicSize : count;
    WrittenCells cells;
    std::optional<ReadError> error;
    for (int index = 0; index < count; ++index) {
        WrittenCells row = rowOfJson(rows[index], count);
        const int length = static_cast<int>(row.size());
        if (std::abs(length - size) > (size > 6 ? 2 : 1) || (length != size && !isSudokuSize(size)))
            return std::nullopt;
        if (length != size && !error)
            error = {0, [=] {
                         return ReadError::tr("Row %1 has %n cell(s), and it needs %2.", nullptr, length)
                             .arg(index + 1)
                             .arg(size);
                     }};
        row.resize(size);
        cells.insert(cells.end(), row.begin(), row.end());
    }
    // A map of regions may be called boxes too, and has no blank.
    if (count == size && (key == u"boxes" || key == u"blocks") && isSudokuSize(size) &&
        std::ranges::count(cells, true, &WrittenCell::blank) > size)
        cells = rowsOfBoxes(cells);
    for (int index = 0; index < size * size && count == size && (key == u"columns" || key == u"cols"); ++index)
        if (const int mirrored = index % size * size + index / size; mirrored > index)
            std::swap(cells[index], cells[mirrored]);
    auto reading = boardOfJson(cells, size);
    if (!reading || (!error && count == size))
        return reading;
    error = error.value_or(ReadError::wrongLength(0, count * size, size * size));
    error->salvage = salvageOf(*reading);
    return *error;
}

/// What each key has in each cell. Empty if the objects are not cells.
std::map<QString, QJsonArray> traitsOfCells(const QJsonArray& array)
{
    constexpr int mostKeys = 24;
    constexpr int fewestCells = 9;
    std::vector<QJsonValue> cells;
    for (const auto& member : array)
        for (const auto& cell : member.isArray() ? member.toArray() : QJsonArray{member}) {
            // A word may stand for a cell's kind.
            const bool word = cell.isString() && cell.toString().size() < maxDigits;
            if ((!cell.isObject() && !cell.isNull() && !word) || cells.size() == largestSide * largestSide)
                return {};
            cells.emplace_back(cell);
        }
    const int count = static_cast<int>(cells.size());
    // Short lists of words are common, and are something else.
    if (count < fewestCells || (cells.front().isString() && count < 4 * fewestCells))
        return {};
    std::map<QString, QJsonArray> traits;
    for (int index = 0; index < count; ++index)
        for (const auto& [key, value] : cells[index].isString() ? std::vector{JsonMember{u"kind"_s, cells[index]}}
                                                                : membersOf(cells[index].toObject())) {
            QJsonArray& trait = traits[plainKey(key)];
            if (traits.size() > mostKeys || value.toString().size() > maxDigits - 1 ||
                value.toArray().size() > maxDigits || value[0].isArray() || value.isObject())
                return {};
            while (trait.size() < count)
                trait.append(QJsonValue());
            trait[index] = value;
        }
    return traits;
}

/// Where each cell goes, if the cells say, and else in their order. Empty if what they say makes no sense.
std::vector<int> placesOfCells(const std::map<QString, QJsonArray>& traits, int count, int& side)
{
    static const QRegularExpression place(uR"(^(?:cell)?(?:index|idx|id|pos|position)$)"_s);
    static const QRegularExpression named(uR"(^\D*(\d\d?)\D+(\d\d?)$)"_s);
    std::array<std::vector<int>, 2> axes;
    for (const auto& [key, trait] : traits) {
        const int axis = axisNamed(key);
        const int first = trait.contains(0) ? 0 : 1;
        for (const auto& value : axis >= 0 || (key.contains(place) && axes[0].empty()) ? trait : QJsonArray()) {
            const auto name = named.match(value.toString());
            if (axis >= 0) {
                axes[axis].resize(axes[axis].size() % count);
                axes[axis].push_back(value.toInt(-1));
            } else if (name.hasMatch() || (value.isDouble() && side * side == count)) {
                axes[0].push_back(name.hasMatch() ? name.captured(1).toInt() : (value.toInt() - first) / side);
                axes[1].push_back(name.hasMatch() ? name.captured(2).toInt() : (value.toInt() - first) % side);
            }
        }
    }
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    if (std::ssize(axes[0]) != count || std::ssize(axes[1]) != count)
        return side * side == count ? places : std::vector<int>();

    // A list of only the filled cells shows where it counts from by reaching both edges.
    const int lowest = std::min(std::ranges::min(axes[0]), std::ranges::min(axes[1]));
    const int highest = std::max(std::ranges::max(axes[0]), std::ranges::max(axes[1]));
    side = (lowest == 0 || lowest == 1) && highest < largestSide ? highest - lowest + 1 : 0;
    if (side < 3 || (side * side != count && side != classicSize))
        return {};
    for (int index = 0; index < count; ++index)
        places[index] = (axes[0][index] - lowest) * side + axes[1][index] - lowest;
    return std::ssize(std::set(places.begin(), places.end())) == count ? places : std::vector<int>();
}

} // namespace

std::optional<JsonGrid> gridOfArray(const QJsonArray& array, const QString& key, bool expected)
{
    const int count = static_cast<int>(std::min<qsizetype>(array.size(), largestSide * largestSide + 1));
    const QJsonValue first = array.at(0);
    const bool flags = first.isBool() || first[0].isBool();
    std::optional<Reading> reading;
    if (first.isArray() || first.toString().size() > 2) {
        // A list of small puzzles may be as long as each of them.
        const bool lines =
            count == maxDigits &&
            std::ranges::all_of(array,
                                [](const QJsonValue& row) {
                                    return std::ranges::all_of(rowOfJson(row, maxDigits),
                                                               [](WrittenCell cell) { return cell.fits(4); });
                                }) &&
            !flags;
        const bool list = first.isString() && count > 25 && isSudokuSize(sideOf(count));
        if (count >= (expected ? 3 : 4) && count <= largestSide && !lines &&
            (!list || sideOf(count) * sideOf(count) != count))
            reading = boardOfRows(array, plainKey(key));
    } else if (const int side = sideOf(count);
               std::abs(count - classicCells) <= classicSize ||
               (side * side == count && side <= largestSide && count >= (expected ? classicSize : 36))) {
        WrittenCells cells;
        for (const auto& member : array)
            cells.push_back(cellOfJson(member));
        reading = boardOfJson(cells, side * side == count ? side : classicSize);
    }
    return reading ? std::optional(JsonGrid{std::move(*reading), flags}) : std::nullopt;
}

std::vector<JsonMember> gridsOfCellObjects(const QJsonArray& array)
{
    const std::map<QString, QJsonArray> traits = traitsOfCells(array);
    if (traits.empty())
        return {};
    const int count = static_cast<int>(traits.begin()->second.size());
    int side = sideOf(count);
    const std::vector<int> places = placesOfCells(traits, count, side);
    std::vector<JsonMember> grids;
    for (const auto& [key, trait] : places.empty() ? std::map<QString, QJsonArray>() : traits) {
        // A cell may say by a word that it is given.
        const auto saysGiven = [](const QJsonValue& value) {
            return roleOfName(value.toString(), true) == GridRole::GivenFlags || value == u"puzzle"_s;
        };
        const bool worded = std::ranges::any_of(trait, saysGiven);
        const bool flags = worded || std::ranges::any_of(trait, [](const QJsonValue& value) { return value.isBool(); });
        const bool region = key == u"region" || key == u"box" || key == u"block" || key == u"group";
        const GridRole role = roleOfName(key);
        if (!flags && !region && !namesRule(key) && (role == GridRole::Unnamed || role == GridRole::Notes) &&
            roleOfName(key, true) == GridRole::Flags)
            continue;
        QJsonArray grid;
        while (grid.size() < side * side)
            grid.append(flags ? QJsonValue(false) : QJsonValue());
        for (int index = 0; index < count; ++index)
            if (!trait[index].isNull())
                grid[places[index]] = worded ? QJsonValue(saysGiven(trait[index])) : trait[index];
        grids.push_back({region ? u"regions"_s : worded ? u"given"_s : key, grid});
    }
    return grids;
}

} // namespace pasapas
