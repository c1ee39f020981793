#include "tests/support/published.h"

#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/puzzle_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas::test {
namespace {

constexpr int publishedSide = 6;

QJsonArray pairOfName(const QString& name)
{
    return {name[0].unicode() - 'A', name.mid(1).toInt() - 1};
}

QJsonArray pairsOfNames(const QString& names)
{
    QJsonArray pairs;
    for (const QString& name : names.split(u' ', Qt::SkipEmptyParts))
        pairs.append(pairOfName(name));
    return pairs;
}

QJsonArray pointOfPlace(const QString& place)
{
    const QJsonArray cells = pairsOfNames(QString(place).replace(u'+', u' '));
    const auto mean = [&cells](int axis) {
        double sum = 0;
        for (const QJsonValue cell : cells)
            sum += cell[axis].toInt() + 0.5;
        return sum / static_cast<double>(cells.size());
    };
    return {mean(0), mean(1)};
}

QJsonArray pointsOfPlaces(const QString& places)
{
    QJsonArray points;
    for (const QString& place : places.split(u' '))
        points.append(pointOfPlace(place));
    return points;
}

} // namespace

Published::Published(const QString& rules)
    : object_{{"cellSize", 50}, {"metadata", QJsonObject{{"title", "Trial"}, {"rules", rules}, {"solution", solution}}}}
{
    givens({});
    std::array<QJsonArray, publishedSide> boxes;
    for (int index = 0; const int box : Plan(publishedSide).boxes()) {
        boxes.at(box).append(QJsonArray{index / publishedSide, index % publishedSide});
        ++index;
    }
    for (const QJsonArray& box : boxes)
        add("regions", box);
}

Published& Published::line(const QString& places, const char* colour)
{
    return add("lines", QJsonObject{{"wayPoints", pointsOfPlaces(places)}, {"color", colour}, {"thickness", 10}});
}

Published& Published::arrow(const QString& places)
{
    return add("arrows", QJsonObject{{"wayPoints", pointsOfPlaces(places)}, {"color", "#999999"}, {"thickness", 3}});
}

Published& Published::disc(const QString& place, double size, const char* fill, const QString& text)
{
    return add("overlays", QJsonObject{{"center", pointOfPlace(place)},
                                       {"width", size},
                                       {"height", size},
                                       {"rounded", true},
                                       {"backgroundColor", fill},
                                       {"borderColor", QByteArray(fill) == "#FFFFFF" ? "#000000" : fill},
                                       {"text", text}});
}

Published& Published::square(const QString& place, double size, const char* fill)
{
    return add(
        "underlays",
        QJsonObject{{"center", pointOfPlace(place)}, {"width", size}, {"height", size}, {"backgroundColor", fill}});
}

Published& Published::text(const QString& place, const QString& words)
{
    return add("overlays", QJsonObject{{"center", pointOfPlace(place)}, {"text", words}});
}

Published& Published::cage(const QString& cells, const QString& value)
{
    return add("cages", QJsonObject{{"cells", pairsOfNames(cells)}, {"value", value}});
}

Published& Published::givens(const QString& cells)
{
    const QJsonArray given = pairsOfNames(cells);
    object_.remove("cells");
    for (int row = 0; row < publishedSide; ++row) {
        QJsonArray own;
        for (int column = 0; column < publishedSide; ++column)
            own.append(given.contains(QJsonArray{row, column})
                           ? QJsonObject{{"value", solution[row * publishedSide + column] - '0'}}
                           : QJsonObject());
        add("cells", own);
    }
    return *this;
}

Published& Published::givensBut(const QString& cells)
{
    QStringList others;
    for (const Plan plan(publishedSide); const Cell cell : plan.cells())
        if (const QString name = QString::fromStdString(plan.nameOf(cell)); !cells.contains(name))
            others << name;
    return givens(others.join(u' '));
}

Published& Published::fog(const QString& lit)
{
    return set("foglight", pairsOfNames(lit));
}

Published& Published::withoutSolution()
{
    QJsonObject metadata = object_.value("metadata").toObject();
    metadata.remove("solution");
    return set("metadata", metadata);
}

Published& Published::set(const QString& key, const QJsonValue& value)
{
    object_[key] = value;
    return *this;
}

Published& Published::add(const QString& key, const QJsonValue& item)
{
    QJsonArray items = object_.value(key).toArray();
    items.append(item);
    return set(key, items);
}

QByteArray Published::json() const
{
    return QJsonDocument(object_).toJson(QJsonDocument::Compact);
}

QByteArray Published::link() const
{
    return "https://sudokupad.app/scl" + lzPacked(QString::fromUtf8(json())).toUtf8();
}

Sheet Published::sheet() const
{
    return std::get<Sheet>(PuzzleReader::readAll(link()).at(0));
}

QString Published::words() const
{
    return QString::fromStdString(sheet().puzzle.rules->plan().words()).trimmed();
}

} // namespace pasapas::test
