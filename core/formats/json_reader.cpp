#include "core/formats/json_reader.h"

#include "core/formats/cell_text.h"
#include "core/formats/other_boards.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pasapas {
namespace {

QJsonValue rootOf(const QJsonDocument& document)
{
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

/// One character for each member, or nothing if they are not cells.
std::optional<QString> cellsOfArray(const QJsonArray& array)
{
    QString cells;
    for (const auto& member : array) {
        const QString text =
            member.isDouble() ? QString::number(member.toDouble()) : plainForm(member.toString()).trimmed();
        if (member.isArray() || member.isObject() || (member.isString() && text.size() > 2))
            return std::nullopt;
        cells += text.isEmpty() ? QChar(u'.') : text.size() == 1 ? text[0] : QChar(u'?');
    }
    return cells;
}

/// As many rows as each has cells, in a size other than nine.
std::optional<Reading> readOtherBoard(const QJsonArray& rows)
{
    if (!OtherBoards::isUsualSize(static_cast<int>(rows.size())))
        return std::nullopt;
    QStringList cells;
    for (const auto& row : rows) {
        if (row.toArray().size() != rows.size())
            return std::nullopt;
        for (const auto& cell : row.toArray())
            cells << (cell.isDouble()                     ? QString::number(cell.toDouble())
                      : cell.isArray() || cell.isObject() ? QStringLiteral("?")
                                                          : cell.toString());
    }
    Reading reading = OtherBoards::readCells(cells, {}, 0);
    return std::holds_alternative<Sheet>(reading) ? std::optional(reading) : std::nullopt;
}

bool isFullGrid(const Reading& reading)
{
    const auto* sheet = std::get_if<Sheet>(&reading);
    return sheet != nullptr && sheet->puzzle.givens.filled() == sheet->puzzle.rules->cells();
}

} // namespace

bool JsonReader::beginsDocument(const QString& line)
{
    static const QRegularExpression opening(QStringLiteral(R"(^\s*(\{\s*("|$)|\[\s*([\[{"]|$)))"));
    if (!line.contains(opening))
        return false;
    // A file with an object on each line is streamed like any other file of lines.
    return line.size() > 100'000 || !readLine({line, 1});
}

std::optional<Reading> JsonReader::readArray(const QJsonArray& array)
{
    constexpr int side = 9;
    if (auto other = readOtherBoard(array))
        return other;
    if (std::abs(array.size() - side * side) <= side)
        if (const auto cells = cellsOfArray(array))
            return readCells(*cells, 0);
    if (std::abs(array.size() - side) > 2)
        return std::nullopt;
    QString cells;
    std::optional<ReadError> error;
    for (int index = 0; index < array.size(); ++index) {
        const auto row =
            array[index].isArray() ? cellsOfArray(array[index].toArray()) : std::optional(array[index].toString());
        if (!row || std::abs(row->size() - side) > 2 ||
            std::ranges::count_if(*row, [](QChar c) { return c.isLetter() && !isBlankSymbol(c); }) > 2)
            return std::nullopt;
        if (row->size() != side && !error)
            error = {0, [index, count = static_cast<int>(row->size())] {
                         return tr("Row %1 has %n cell(s), and it needs 9.", nullptr, count).arg(index + 1);
                     }};
        cells += row->leftJustified(side, u'.', true);
    }
    Reading reading = readCells(cells, 0);
    if (!error)
        return reading;
    error->salvage = salvageOf(reading);
    return *error;
}

void JsonReader::collect(const QJsonValue& value, int depth, std::vector<Reading>& found)
{
    if (depth > depthLimit) {
        found.emplace_back(ReadError::tooDeep(0));
    } else if (value.isString()) {
        if (auto reading = readPuzzleLine({plainForm(value.toString().left(2000)), 0}))
            found.push_back(std::move(*reading));
    } else if (value.isArray()) {
        if (auto reading = readArray(value.toArray()))
            found.push_back(std::move(*reading));
        else
            for (const auto& member : value.toArray())
                collect(member, depth + 1, found);
    } else if (value.isObject()) {
        const QJsonObject object = value.toObject();
        std::vector<Reading> inside;
        for (const auto& member : object)
            collect(member, depth + 1, inside);
        // A full grid beside a puzzle is its solution.
        if (!std::ranges::all_of(inside, isFullGrid))
            std::erase_if(inside, isFullGrid);
        if (auto* sheet = inside.size() == 1 ? std::get_if<Sheet>(inside.data()) : nullptr;
            sheet != nullptr && sheet->title.isEmpty()) {
            sheet->title = object[u"title"].toString(object[u"name"].toString()).simplified().left(300);
            sheet->author = object[u"author"].toString().simplified().left(300);
        }
        std::ranges::move(inside, std::back_inserter(found));
    }
}

std::vector<Reading> JsonReader::readDocument(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return {ReadError::tooDeep(0)};
    if (error.error != QJsonParseError::NoError)
        return {ReadError{bytes.left(error.offset).count('\n') + 1,
                          [] { return tr("The JSON is cut short or malformed here."); }}};
    std::vector<Reading> found;
    collect(rootOf(document), 0, found);
    return found;
}

std::optional<Reading> JsonReader::readLine(const TextLine& line)
{
    if (!line.text.startsWith(u'{') || !QJsonDocument::fromJson(line.text.toUtf8()).isObject())
        return std::nullopt;
    std::vector<Reading> found = readDocument(line.text);
    if (found.size() != 1)
        return std::nullopt;
    if (auto* error = std::get_if<ReadError>(found.data()))
        error->line = line.number;
    return std::move(found.front());
}

} // namespace pasapas
