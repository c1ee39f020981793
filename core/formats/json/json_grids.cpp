#include "core/formats/json/json_grids.h"

#include "core/formats/board_cells.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/search/solver.h"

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
        return WrittenCell::of(QChar(digit > 0 ? u'0' + digit : u'.'));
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
    if (text.size() > count + 2)
        text.remove(spacing);
    return value.isString() ? charactersOf(text.replace(u' ', u'.')) : cells;
}

std::optional<Reading> boardOfJson(const WrittenCells& cells, int size)
{
    // Other lists have such lengths too.
    const auto sound = std::ranges::count_if(cells, [size](WrittenCell cell) { return cell.fits(size); });
    if (sound * 10 < std::ssize(cells) * 9)
        return std::nullopt;
    return readBoard(cells, size > maxDigits || isSudokuSize(size) ? QString() : u"rules=latin"_s, 0);
}

std::optional<Reading> boardOfRows(const QJsonArray& rows)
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
    auto reading = boardOfJson(cells, size);
    if (!reading || (!error && count == size))
        return reading;
    error = error.value_or(ReadError::wrongLength(0, count * size, size * size));
    error->salvage = salvageOf(*reading);
    return *error;
}

/// Where each cell goes, if the cells say. Empty if what they say makes no sense.
std::vector<int> placesOfCells(const std::map<QString, QJsonArray>& traits, int count, int& side)
{
    const auto trait = [&traits](const QStringList& keys) {
        const auto key = std::ranges::find_if(keys, [&](const QString& one) { return traits.contains(one); });
        return key == keys.end() ? QJsonArray() : traits.at(*key);
    };
    const QJsonArray rows = trait({"row", "r", "y"});
    const QJsonArray columns = trait({"col", "column", "c", "x"});
    std::vector<int> places(side * side == count || !rows.isEmpty() ? count : 0);
    std::iota(places.begin(), places.end(), 0);
    if (rows.isEmpty() || columns.isEmpty())
        return side * side == count ? places : std::vector<int>();

    int lowest = largestSide;
    int highest = 0;
    for (const QJsonArray& numbers : {rows, columns})
        for (const auto& number : numbers) {
            lowest = std::min(lowest, number.toInt(-1));
            highest = std::max(highest, number.toInt(-1));
        }
    // A list of only the filled cells shows where it counts from by reaching both edges.
    side = lowest == 0 || lowest == 1 ? highest - lowest + 1 : 0;
    if (side < 3 || side > largestSide || (side * side != count && side != classicSize))
        return {};
    for (int index = 0; index < count; ++index)
        places[index] = (rows[index].toInt() - lowest) * side + columns[index].toInt() - lowest;
    return std::ssize(std::set(places.begin(), places.end())) == count ? places : std::vector<int>();
}

} // namespace

GridRole roleOfKey(const QString& key, bool flags)
{
    using enum GridRole;
    static const std::array<std::tuple<QRegularExpression, GridRole, bool>, 7> names{{
        {QRegularExpression(u"edit|hid|hole|blank|empty|user|player|enter|remov|mutable|unlock"_s), OpenFlags, true},
        {QRegularExpression(u"given|fixed|lock|initial|readonly|prefill|preset|origin|clue|show|visib|reveal|static"_s),
         GivenFlags, true},
        {QRegularExpression(u"mask|pattern|flags|puzzle"_s), Mask, true},
        {QRegularExpression(u"notes|candidates|pencil|marks|history|undo"_s), Notes, false},
        {QRegularExpression(u"current|progress|user|player|entries|attempt|input|guess|^(state|saved)$"_s), Progress,
         false},
        {QRegularExpression(
             u"^(puzzle|quiz|quizzes|givens?|task|clues|question|mission|problem|fixed|unsolved)(s|string|data|grid|board)?$|initial|original|^start"_s),
         Givens, false},
        {QRegularExpression(u"^(board|grid|cells|values?|digits?|numbers?|val|num|v|rows|matrix|sudoku)$"_s), Board,
         false},
    }};
    const QString plain = plainKey(key);
    if (!flags && namesSolution(plain))
        return Solution;
    for (const auto& [name, role, forFlags] : names)
        if (forFlags == flags && plain.contains(name))
            return plain.contains(u"immutable") ? GivenFlags : role;
    return Unnamed;
}

std::optional<JsonGrid> gridOfArray(const QJsonArray& array, bool expected)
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
        const bool list = count > 25 && isSudokuSize(sideOf(count));
        if (count >= (expected ? 3 : 4) && count <= largestSide && !lines &&
            !(list && sideOf(count) * sideOf(count) == count))
            reading = boardOfRows(array);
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
    constexpr int mostKeys = 24;
    constexpr int fewestCells = 9;
    std::vector<QJsonValue> cells;
    for (const auto& member : array)
        for (const auto& cell : member.isArray() ? member.toArray() : QJsonArray{member}) {
            if ((!cell.isObject() && !cell.isNull()) || cells.size() == largestSide * largestSide)
                return {};
            cells.emplace_back(cell);
        }
    const int count = static_cast<int>(cells.size());
    std::map<QString, QJsonArray> traits;
    for (int index = 0; index < count && count >= fewestCells; ++index)
        for (const auto& [key, value] : membersOf(cells[index].toObject())) {
            QJsonArray& trait = traits[plainKey(key)];
            if (traits.size() > mostKeys || value.toString().size() > maxDigits - 1 ||
                value.toArray().size() > maxDigits || value[0].isArray() || value.isObject())
                return {};
            while (trait.size() < count)
                trait.append(QJsonValue());
            trait[index] = value;
        }

    int side = sideOf(count);
    const std::vector<int> places = placesOfCells(traits, count, side);
    std::vector<JsonMember> grids;
    for (const auto& [key, trait] : places.empty() ? std::map<QString, QJsonArray>() : traits) {
        const bool flags = std::ranges::any_of(trait, [](const QJsonValue& value) { return value.isBool(); });
        const bool region = key == u"region" || key == u"box" || key == u"block" || key == u"group";
        if (!region && !namesRule(key) && roleOfKey(key, flags) == GridRole::Unnamed &&
            roleOfKey(key, true) == GridRole::Unnamed)
            continue;
        QJsonArray grid;
        while (grid.size() < side * side)
            grid.append(flags ? QJsonValue(false) : QJsonValue());
        for (int index = 0; index < count; ++index)
            if (!trait[index].isNull())
                grid[places[index]] = trait[index];
        grids.push_back({region ? u"regions"_s : key, grid});
    }
    return grids;
}

bool applyFlags(Sheet& sheet, const Puzzle& flags, GridRole role)
{
    const Puzzle whole = sheet.puzzle;
    if (flags.rules->size() != whole.rules->size())
        return false;
    if (role != GridRole::GivenFlags && role != GridRole::OpenFlags && !isFull(whole) && masksGivens(flags, whole))
        return true;
    const CellSet filled = whole.givens.filled();
    std::vector<Grid> meanings;
    for (const bool given : {true, false}) {
        const CellSet kept = given ? flags.givens.filled() : filled - flags.givens.filled();
        Grid grid(*whole.rules);
        for (const Cell cell : kept& filled)
            grid.set(cell, whole.givens[cell]);
        // Flags with no name must prove themselves by a proper puzzle.
        const bool unnamed = role == GridRole::Mask || (role == GridRole::Unnamed && (given || isFull(whole)));
        if (filled.contains(kept) && (role == (given ? GridRole::GivenFlags : GridRole::OpenFlags) ||
                                      (unnamed && findSolutionsQuickly(whole.withGivens(grid).start()).unique())))
            meanings.push_back(grid);
    }
    if (meanings.size() != 1)
        return role == GridRole::Unnamed && !isFull(whole);
    sheet.puzzle.givens = meanings.front();
    if (!isFull(whole))
        sheet.enter(whole.givens);
    return true;
}

} // namespace pasapas
