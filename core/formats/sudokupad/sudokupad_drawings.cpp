#include "core/formats/sudokupad/sudokupad_drawings.h"

#include "core/formats/fpuzzles/metadata.h"
#include "core/formats/published.h"
#include "core/formats/sudokupad/svg_path.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

constexpr Paint blackInk = Paint::own(0xFF000000);

Paint faded(Paint paint, double opacity)
{
    const auto alpha = static_cast<std::uint32_t>(std::lround((paint.argb >> 24U) * std::clamp(opacity, 0.0, 1.0)));
    return Paint::own(alpha << 24U | (paint.argb & 0xFFFFFFU));
}

/// A shape's colour that states no opacity is half clear, but for three.
Paint shapePaint(const QJsonValue& value)
{
    const Paint paint = cssPaint(value);
    const bool stated = value.toString().size() != 7 && value.toString().size() != 4;
    const bool solid = paint.argb == 0xFF000000 || paint.argb == 0xFFFFFFFF || paint.argb == 0xFFCFCFCF;
    return stated || solid ? paint : faded(paint, 0.5);
}

/// Only moving and scaling, which is all that editors write.
void applyTransform(const QString& transform, std::vector<Point>& points)
{
    static const QRegularExpression step(uR"((scale|translate)\( *([-\d.]+)[ ,]*([-\d.]*) *\))"_s);
    std::vector<QRegularExpressionMatch> steps;
    for (const QRegularExpressionMatch& match : step.globalMatch(transform.left(200)))
        steps.insert(steps.begin(), match);
    for (const QRegularExpressionMatch& match : steps) {
        const bool scales = match.captured(1) == u"scale";
        const double x = measureOf(match.captured(2));
        const double y = measureOf(match.captured(3), scales ? x : 0);
        for (Point& point : points)
            point = scales ? Point{point.x * x, point.y * y} : point + Point{x, y};
    }
}

class PadDrawings {
public:
    enum Layer : std::uint8_t { Underlays, Arrows, Cages, GridLines, Overlays };

    PadDrawings(const Canvas& canvas, const Plan& plan) : canvas_(canvas), plan_(plan) {}

    std::vector<Decoration> take()
    {
        std::vector<Decoration> all;
        for (auto& [layer, marks] : layers_)
            for (Decoration& mark : marks) {
                mark.overGrid = layer >= GridLines;
                all.push_back(std::move(mark));
            }
        return all;
    }

    bool isFull() const { return count_ > Annex::drawingLimit || points_ > Annex::pointLimit; }

    void add(Layer layer, Decoration mark)
    {
        ++count_;
        points_ += mark.points.size();
        layers_[layer].push_back(std::move(mark));
    }

    void readPath(const QJsonObject& item, bool arrow)
    {
        const double opacity = measureOf(item[u"opacity"], 1);
        Decoration path{.shape = Decoration::Shape::Path,
                        .width = lengthOf(item[u"stroke-width"], measureOf(item[u"thickness"], 1)),
                        .fill = faded(cssPaint(item[u"fill"]), opacity),
                        .line = faded(cssPaint(item[u"stroke"], cssPaint(item[u"color"])), opacity),
                        .head = arrow ? std::clamp(measureOf(item[u"headLength"], 0.3), 0.001, 1.0) : 0,
                        .sharp = item[u"stroke-linecap"] == u"butt"_s || item[u"stroke-linecap"] == u"square"_s};
        for (const auto& point : item[u"wayPoints"].toArray())
            if (point.toArray().size() == 2)
                path.points.push_back(pointOf(point));
        if (path.points.size() < 2) {
            path.points.clear();
            traceSvgPath(item[u"d"].toString(), path);
            applyTransform(item[u"transform"].toString(), path.points);
            for (Point& point : path.points)
                point = pointOf(QJsonArray{point.y / sudokuPadUnits, point.x / sudokuPadUnits});
        }
        static const QRegularExpression gap(u"[ ,]+"_s);
        for (const QString& length : labelOf(item[u"stroke-dasharray"]).split(gap, Qt::SkipEmptyParts))
            path.dashes.push_back(lengthOf(length, 0));
        // What shows only through the fog's own mask is a part of that.
        if (path.points.size() > 1 && !item[u"mask"].toString().contains(u"light"))
            add(layerOf(item, Arrows), std::move(path));
    }

    void readShape(const QJsonObject& item, Layer usual)
    {
        if (item[u"center"].toArray().size() != 2)
            return;
        const double opacity = measureOf(item[u"opacity"], 1);
        const bool ownRim = item[u"borderColor"] != item[u"backgroundColor"];
        const Decoration figure{.shape = item[u"rounded"].toVariant().toBool() ? Decoration::Shape::Oval
                                                                               : Decoration::Shape::Box,
                                .points = {pointOf(item[u"center"])},
                                .width = std::clamp(measureOf(item[u"width"]), 0.0, 100.0),
                                .height = std::clamp(measureOf(item[u"height"]), 0.0, 100.0),
                                .angle = std::fmod(measureOf(item[u"angle"]), 360),
                                .fill = faded(shapePaint(item[u"backgroundColor"]), opacity),
                                .line = ownRim ? faded(cssPaint(item[u"borderColor"]), opacity) : Paint(),
                                .rim = lengthOf(item[u"borderSize"], measureOf(item[u"thickness"], 2))};
        const bool shows = figure.width * figure.height > 0 && (figure.fill != Paint() || figure.line != Paint());
        if (shows)
            add(layerOf(item, usual), figure);

        const Paint ink = shows && figure.fill == blackInk ? Paint::own(0xFFFFFFFF) : blackInk;
        Decoration label{.shape = Decoration::Shape::Label,
                         .points = figure.points,
                         .height = lengthOf(item[u"fontSize"], 24),
                         .angle = figure.angle,
                         .line = cssPaint(item[u"textColor"], cssPaint(item[u"color"], ink)),
                         .text = labelText(item[u"text"]),
                         .anchor = item[u"text-anchor"] == u"start"_s ? -1
                                   : item[u"text-anchor"] == u"end"_s ? 1
                                                                      : 0};
        if (item[u"dominant-baseline"] == u"alphabetic"_s)
            label.points.front().y -= 0.36 * label.height;
        if (!label.text.empty() && label.line != Paint())
            add(layerOf(item, usual), std::move(label));
    }

    void readCage(const QJsonObject& item)
    {
        std::vector<Spot> spots = canvas_.spotsOf(item[u"cells"]);
        if (spots.empty() || item[u"hidden"].toBool() || item[u"style"] == u"hidden"_s || isMetadataCage(item))
            return;
        const Paint line = cssPaint(item[u"borderColor"], cssPaint(item[u"outlineC"], blackInk));
        const Paint ink = cssPaint(item[u"textColor"], cssPaint(item[u"fontC"], blackInk));
        const std::string text = labelText(item[u"value"]);
        CellSet cells;
        for (const Spot spot : spots)
            if (const auto cell = plan_.cellAt(spot.row, spot.column))
                cells.insert(*cell);
        if (cells.size() == std::ssize(spots) && line != Paint()) {
            add(Cages, {.shape = Decoration::Shape::Outline, .cells = cells, .fill = ink, .line = line, .text = text});
            return;
        }
        if (line != Paint()) {
            Decoration border = borderOf(spots, 0.08);
            border.width = 0.02;
            border.line = line;
            border.dashes = {0.07, 0.05};
            border.sharp = true;
            add(Cages, std::move(border));
        }
        if (!text.empty())
            add(Cages, {.shape = Decoration::Shape::Label,
                        .points = {spots.front().centre() - Point{0.45, 0.34}},
                        .height = 0.22,
                        .line = ink,
                        .text = text,
                        .anchor = -1});
    }

private:
    static QString labelOf(const QJsonValue& value) { return QString::fromStdString(labelText(value)); }

    static double lengthOf(const QJsonValue& value, double usual)
    {
        return std::clamp(measureOf(value, usual) / sudokuPadUnits, 0.0, 20.0);
    }

    static Layer layerOf(const QJsonObject& item, Layer usual)
    {
        static const std::map<QString, Layer> targets{{"background", Underlays},  {"underlay", Underlays},
                                                      {"cell-colors", Underlays}, {"arrows", Arrows},
                                                      {"cages", Cages},           {"cell-grids", GridLines},
                                                      {"overlay", Overlays},      {"cell-values", Overlays}};
        const auto found = targets.find(item[u"target"].toString());
        return found != targets.end() ? found->second : usual;
    }

    Point pointOf(const QJsonValue& pair) const
    {
        const auto along = [&pair](int index, int origin) {
            return std::clamp(measureOf(pair[index]) - origin, -100.0, 100.0);
        };
        return {along(1, canvas_.origin.column), along(0, canvas_.origin.row)};
    }

    const Canvas& canvas_;
    const Plan& plan_;
    std::map<Layer, std::vector<Decoration>> layers_;
    std::size_t count_ = 0;
    std::size_t points_ = 0;
};

} // namespace

std::vector<Spot> Canvas::spotsOf(const QJsonValue& cells) const
{
    std::vector<Spot> spots;
    for (const QJsonValue cell : cells.toArray())
        if (const int row = cell[0].toInt(-1), column = cell[1].toInt(-1);
            row >= 0 && row < rows && column >= 0 && column < columns)
            spots.push_back({row - origin.row, column - origin.column});
    std::ranges::sort(spots);
    spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
    return spots;
}

std::vector<Decoration> sudokuPadDrawings(const QJsonObject& object, const Canvas& canvas, const Plan& plan,
                                          const std::vector<Decoration>& ofGrid)
{
    PadDrawings drawings(canvas, plan);
    const auto forEach = [&](QStringView key, const auto& read) {
        for (const auto& item : object[key].toArray())
            if (!drawings.isFull())
                read(item.toObject());
    };
    for (const Decoration& mark : ofGrid)
        drawings.add(PadDrawings::GridLines, mark);
    forEach(u"underlays", [&](const QJsonObject& item) { drawings.readShape(item, PadDrawings::Underlays); });
    forEach(u"arrows", [&](const QJsonObject& item) { drawings.readPath(item, true); });
    forEach(u"lines", [&](const QJsonObject& item) { drawings.readPath(item, false); });
    forEach(u"cages", [&](const QJsonObject& item) { drawings.readCage(item); });
    forEach(u"overlays", [&](const QJsonObject& item) { drawings.readShape(item, PadDrawings::Overlays); });
    return drawings.take();
}

} // namespace pasapas
