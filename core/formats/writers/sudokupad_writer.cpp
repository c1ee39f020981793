#include "core/formats/writers/sudokupad_writer.h"

#include "core/explain/boards.h"
#include "core/formats/published.h"
#include "core/formats/sudokupad/sudokupad_drawings.h"

#include <QJsonArray>

#include <map>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

QJsonArray pairsOf(const CellSet& cells, const Plan& plan)
{
    QJsonArray pairs;
    for (const Cell cell : cells)
        pairs.append(QJsonArray{plan.rowOf(cell), plan.columnOf(cell)});
    return pairs;
}

QJsonObject padPath(const Decoration& path)
{
    QJsonObject item{{"color", cssColour(path.line)}, {"thickness", path.width * sudokuPadUnits}};
    QJsonArray points;
    QString data;
    for (int index = 0; const auto [x, y] : path.points) {
        const bool starts = index == 0 || std::ranges::binary_search(path.breaks, index);
        points.append(QJsonArray{y, x});
        data += u"%1%2 %3"_s.arg(QChar(starts ? u'M' : u'L')).arg(x * sudokuPadUnits).arg(y * sudokuPadUnits);
        ++index;
    }
    item[path.breaks.empty() ? u"wayPoints" : u"d"] = path.breaks.empty() ? QJsonValue(points) : data;
    QStringList dashes;
    for (const double length : path.dashes)
        dashes << QString::number(length * sudokuPadUnits);
    if (!dashes.isEmpty())
        item[u"stroke-dasharray"] = dashes.join(u' ');
    if (path.fill != Paint())
        item[u"fill"] = cssColour(path.fill);
    if (path.sharp)
        item[u"stroke-linecap"] = u"butt"_s;
    if (path.head > 0)
        item[u"headLength"] = path.head;
    if (path.overGrid)
        item[u"target"] = u"overlay"_s;
    return item;
}

QJsonObject padShape(const Decoration& mark)
{
    const Point at = mark.points.front();
    QJsonObject item{{"center", QJsonArray{at.y, at.x}}, {"width", mark.width}, {"angle", mark.angle}};
    if (mark.shape == Decoration::Shape::Label) {
        item[u"height"] = 0;
        item[u"text"] = QString::fromStdString(mark.text);
        item[u"fontSize"] = mark.height * sudokuPadUnits;
        item[u"color"] = cssColour(mark.line);
        if (mark.anchor != 0)
            item[u"text-anchor"] = mark.anchor < 0 ? u"start"_s : u"end"_s;
        return item;
    }
    item[u"height"] = mark.height;
    item[u"rounded"] = mark.shape == Decoration::Shape::Oval;
    item[u"backgroundColor"] = cssColour(mark.fill);
    item[u"borderColor"] = cssColour(mark.line);
    item[u"borderSize"] = mark.rim * sudokuPadUnits;
    return item;
}

void addPadDrawing(const Decoration& mark, const Plan& plan, std::map<QString, QJsonArray>& lists)
{
    using enum Decoration::Shape;
    const auto orBlack = [](Paint paint) { return cssColour(paint == Paint() ? Paint{Paint::Name::Black} : paint); };
    switch (mark.shape) {
    case Path: lists[mark.head > 0 ? "arrows" : "lines"].append(padPath(mark)); break;
    case Outline:
        lists["cages"].append(QJsonObject{{"cells", pairsOf(mark.cells, plan)},
                                          {"value", QString::fromStdString(mark.text)},
                                          {"outlineC", orBlack(mark.line)},
                                          {"fontC", orBlack(mark.fill)}});
        break;
    case Shading:
        for (const Cell cell : mark.cells)
            lists["underlays"].append(padShape({Box,
                                                {Spot{plan.rowOf(cell), plan.columnOf(cell)}.centre()},
                                                {},
                                                1,
                                                1,
                                                0,
                                                Paint::own(mark.fill.usualArgb() & 0x80FFFFFFU)}));
        break;
    default: lists[mark.overGrid ? "overlays" : "underlays"].append(padShape(mark));
    }
}

} // namespace

QJsonObject sudokuPadOf(const Sheet& sheet)
{
    const Rules& rules = *sheet.puzzle.rules;
    const Plan& plan = rules.plan();
    std::map<QString, QJsonArray> lists;
    QString solution;
    for (int row = 0; row < plan.rows(); ++row) {
        QJsonArray cells;
        for (int column = 0; column < plan.columns(); ++column) {
            const Cell cell = rules.cellAt(row, column);
            const auto given = sheet.puzzle.givens.at(cell);
            cells.append(given ? QJsonObject{{"value", given->value()}} : QJsonObject());
            if (!plan.annex.solution.empty())
                solution += QChar::fromLatin1(plan.annex.solution[cell.index()]);
        }
        lists["cells"].append(cells);
    }
    for (const House& house : rules.houses())
        if (house.kind == HouseKind::Box)
            lists["regions"].append(pairsOf(house.cells, plan));
    for (const auto* marks : {&plan.annex.drawings, &rules.decorations()})
        for (const Decoration& mark : *marks)
            addPadDrawing(mark, plan, lists);

    QString words = wordsOf(plan.constraints(), plan.size);
    for (const std::string& name : plan.unread)
        words += u" unread="_s + QString::fromStdString(name);
    QJsonObject metadata{{"title", sheet.title},
                         {"author", sheet.author},
                         {"rules", plan.annex.text.empty() && !plan.constraints().empty()
                                       ? Boards::rules(plan).plain()
                                       : QString::fromStdString(plan.annex.text)},
                         {"pasapas", words}};
    if (!solution.isEmpty())
        metadata[u"solution"] = solution.replace(u'.', u'?');
    if (plan.annex.free)
        metadata[u"norowcol"] = true;
    QJsonObject object{{"cellSize", sudokuPadUnits}, {"metadata", metadata}};
    for (const auto& [key, list] : lists)
        object[key] = list;
    writeFog(plan, object);
    if (plan.annex.fog)
        object[u"foglight"] = pairsOf(plan.annex.fog->start, plan);
    return object;
}

} // namespace pasapas
