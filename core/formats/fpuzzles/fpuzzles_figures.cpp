#include "core/formats/fpuzzles/fpuzzles_figures.h"

#include "core/board/sketch.h"
#include "core/formats/fpuzzles/fpuzzles_drawings.h"
#include "core/formats/published.h"

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// With its opacity only if it has some.
QString usualColour(Paint paint)
{
    const QString colour = cssColour(paint);
    return colour.endsWith(u"FF") ? colour.chopped(2) : colour;
}

/// A figure stands at the middle of the cells that it names.
QJsonArray namesAround(Point centre, const Plan& plan)
{
    QJsonArray names;
    // A clue outside the grid stands a little nearer than the middle of its place.
    constexpr double reach = 0.75;
    for (int row = -1; row <= plan.size; ++row)
        for (int column = -1; column <= plan.size; ++column)
            if (std::abs(column + 0.5 - centre.x) < reach && std::abs(row + 0.5 - centre.y) < reach)
                names.append(fPuzzlesName(row, column));
    return names;
}

void addFigures(const Decoration& mark, const Plan& plan, std::vector<FPuzzlesFigure>& figures)
{
    using enum Decoration::Shape;
    const QString text = QString::fromStdString(mark.text);
    switch (mark.shape) {
    case Path: {
        QJsonArray line;
        for (const Point point : mark.points)
            line.append(fPuzzlesName(static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))));
        // A line's width is in half cells.
        figures.push_back({u"line"_s,
                           {{"lines", QJsonArray{QJsonValue(line)}},
                            {"width", 2 * mark.width},
                            {"outlineC", usualColour(mark.line)}}});
        break;
    }
    case Oval:
    case Box:
        figures.push_back({mark.shape == Oval ? u"circle"_s : u"rectangle"_s,
                           {{"cells", namesAround(mark.points.front(), plan)},
                            {"width", mark.width},
                            {"height", mark.height},
                            {"angle", mark.angle},
                            {"baseC", usualColour(mark.fill)},
                            {"outlineC", usualColour(mark.line)}}});
        break;
    case Label:
        // A figure stands on the middle of a cell, a side or a corner. Only a cage has its text anywhere else.
        if (const Point at = mark.points.front(); std::fmod(at.x, 0.5) != 0 &&
                                                  plan.cellAt(static_cast<int>(at.y), static_cast<int>(at.x)) &&
                                                  std::min(at.x, at.y) > 0) {
            figures.push_back({u"cage"_s,
                               {{"cells", QJsonArray{fPuzzlesName(static_cast<int>(at.y), static_cast<int>(at.x))}},
                                {"value", text},
                                {"outlineC", usualColour({})},
                                {"fontC", u"#000000"_s}}});
            break;
        }
        figures.push_back({u"text"_s,
                           {{"cells", namesAround(mark.points.front(), plan)},
                            {"value", text},
                            {"size", mark.height / fPuzzlesTypeShare},
                            {"fontC", usualColour(mark.line)}}});
        if (mark.angle != 0)
            figures.back().drawing[u"angle"] = mark.angle;
        break;
    case Outline:
        figures.push_back({u"cage"_s, {{"cells", fPuzzlesNames(mark.cells.toList(), plan)}, {"value", text}}});
        for (const auto& [key, paint] : {std::pair(u"outlineC", mark.line), {u"fontC", mark.fill}})
            if (paint != Paint())
                figures.back().drawing[key] = usualColour(paint);
        break;
    case Shading:
        // Half clear, or it would hide the lines of the grid.
        for (const Cell cell : mark.cells)
            figures.push_back({u"rectangle"_s,
                               {{"cells", fPuzzlesNames({&cell, 1}, plan)},
                                {"width", 1},
                                {"height", 1},
                                {"baseC", QString(usualColour(mark.fill).left(7) + u"80"_s)},
                                {"outlineC", usualColour({})}}});
    }
}

} // namespace

QString fPuzzlesName(int row, int column)
{
    return u"R%1C%2"_s.arg(row + 1).arg(column + 1);
}

QJsonArray fPuzzlesNames(std::span<const Cell> cells, const Plan& plan)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(fPuzzlesName(plan.rowOf(cell), plan.columnOf(cell)));
    return names;
}

std::vector<FPuzzlesFigure> fPuzzlesFigures(const std::vector<Decoration>& marks, const Plan& plan)
{
    std::vector<FPuzzlesFigure> figures;
    for (const Decoration& mark : marks)
        addFigures(mark, plan, figures);
    return figures;
}

std::vector<FPuzzlesFigure> fPuzzlesFigures(const Constraint& constraint, const Plan& plan)
{
    std::vector<FPuzzlesFigure> figures = fPuzzlesFigures(Sketch::of(constraint, plan), plan);
    for (FPuzzlesFigure& figure : figures)
        figure.drawing[u"fromConstraint"] = constraint.kind->name;
    return figures;
}

} // namespace pasapas
