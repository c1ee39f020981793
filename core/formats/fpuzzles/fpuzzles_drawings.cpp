#include "core/formats/fpuzzles/fpuzzles_drawings.h"

#include "core/formats/fpuzzles/metadata.h"
#include "core/formats/published.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <numeric>
#include <set>

namespace pasapas {
namespace {

class DrawingReader {
public:
    explicit DrawingReader(int size) : board_(size) {}

    std::vector<Decoration> take() { return std::move(marks_); }

    void read(const QString& key, const QJsonObject& item)
    {
        using enum Decoration::Shape;
        const bool known = QStringList{"line", "circle", "rectangle", "text", "cage"}.contains(key);
        for (const auto& line : item[u"lines"].toArray())
            if (auto points = placesOf(line); points.size() > 1)
                marks_.push_back({.shape = Path,
                                  .points = std::move(points),
                                  .width = known ? lengthOf(item[u"width"], 0.3) / 2 : 0.1,
                                  .line = cssPaint(item[u"outlineC"], grey)});
        const std::vector<Point> places = placesOf(item.contains(u"cell") ? QJsonArray{item[u"cell"]} : item[u"cells"]);
        if (places.empty() || (key == u"cage" && isMetadataCage(item)))
            return;
        const std::string text = labelText(item[u"value"]);
        if (key == u"cage" || key == u"killercage") {
            if (const auto cells = cellsNamed(item[u"cells"], board_); cells && !cells->empty())
                marks_.push_back({.shape = Outline,
                                  .cells = CellSet::of(*cells),
                                  .fill = cssPaint(item[u"fontC"], black),
                                  .line = cssPaint(item[u"outlineC"], black),
                                  .text = text});
            return;
        }
        const Point centre =
            std::accumulate(places.begin(), places.end(), Point()) * (1 / static_cast<double>(places.size()));
        const double angle = std::fmod(measureOf(item[u"angle"]), 360);
        double type = known ? lengthOf(item[u"size"], 0.5) * fPuzzlesTypeShare : 0.36;
        // A rule that we cannot read is at least shown where it applies.
        if (key == u"circle" || key == u"rectangle" || (!known && text.empty())) {
            Decoration figure{key == u"rectangle" ? Box : Oval,
                              {centre},
                              {},
                              lengthOf(item[u"width"], 0.5),
                              lengthOf(item[u"height"], 0.5),
                              angle,
                              cssPaint(item[u"baseC"]),
                              cssPaint(item[u"outlineC"], grey)};
            figure.overGrid = places.size() > 1 && figure.width < 1 && figure.height < 1;
            type = std::min(figure.height, figure.width) * 0.65;
            marks_.push_back(std::move(figure));
        }
        if (!text.empty() && (labelled_.emplace(centre.x, centre.y, text).second || known))
            marks_.push_back({Label, {centre}, {}, 0, type, angle, {}, cssPaint(item[u"fontC"], black), text, true});
    }

    void shade(int index, const QJsonObject& cell)
    {
        if (const Paint colour = cssPaint(cell[u"c"], cssPaint(cell[u"cArray"][0])); colour != Paint())
            marks_.push_back({.shape = Decoration::Shape::Shading, .cells = {Cell(index)}, .fill = colour});
    }

private:
    static constexpr Paint grey{Paint::Name::Own, 0xFF999999};
    static constexpr Paint black{Paint::Name::Own, 0xFF000000};

    double lengthOf(const QJsonValue& value, double usual) const
    {
        const double length = measureOf(value);
        return length > 0 ? std::min<double>(length, board_.size) : usual;
    }

    std::vector<Point> placesOf(const QJsonValue& names) const
    {
        std::vector<Point> points;
        for (const auto& name : names.toArray())
            if (const auto point = placeNamed(name, board_.size))
                points.push_back(*point);
        return points;
    }

    Plan board_;
    std::vector<Decoration> marks_;
    std::set<std::tuple<double, double, std::string>> labelled_;
};

} // namespace

std::optional<Point> placeNamed(const QJsonValue& name, int size)
{
    static const QRegularExpression form(QStringLiteral(R"(^[Rr](\d\d?)[Cc](\d\d?)$)"));
    const auto match = form.match(name.toString());
    const int row = match.captured(1).toInt();
    const int column = match.captured(2).toInt();
    if (!match.hasMatch() || std::max(row, column) > size + 1)
        return std::nullopt;
    return Point{column - 0.5, row - 0.5};
}

std::optional<std::vector<Cell>> cellsNamed(const QJsonValue& names, const Plan& plan)
{
    std::vector<Cell> cells;
    for (const auto& name : names.toArray()) {
        const auto cell = plan.cellNamed(name.toString().toStdString());
        if (!cell)
            return std::nullopt;
        cells.push_back(*cell);
    }
    return names.isArray() ? std::optional(cells) : std::nullopt;
}

Annex annexOf(const QJsonObject& source, int size)
{
    DrawingReader reader(size);
    const QJsonArray rows = source[u"grid"].toArray();
    for (int index = 0; index < size * size; ++index)
        reader.shade(index, rows[index / size][index % size].toObject());
    QStringList keys{"line", "cage", "rectangle", "circle", "text"};
    keys << source.keys();
    keys.removeDuplicates();
    keys.removeAll(u"triggereffect");
    for (const QString& key : std::as_const(keys))
        for (const auto& item : source[key].toArray())
            reader.read(key, item.toObject());
    Annex annex{.text = setterText(source[u"ruleset"].toString()),
                .drawings = reader.take(),
                .solution = solutionSymbols(source[u"solution"]),
                .fog = fogOf(source, source[u"cage"].toArray(), Plan(size))};
    if (std::ssize(annex.solution) != std::ptrdiff_t{size} * size)
        annex.solution.clear();
    return annex;
}

} // namespace pasapas
