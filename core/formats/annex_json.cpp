#include "core/formats/annex_json.h"

#include "core/formats/fpuzzles/fpuzzles_drawings.h"
#include "core/formats/published.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

const QStringList shapeNames{"path", "oval", "box", "label", "outline", "shading"};
const QStringList paintNames{"none",  "paper",  "text", "line",   "black",  "white", "diagonal", "grey",
                             "green", "purple", "blue", "orange", "yellow", "teal",  "red"};

constexpr std::array measures{std::pair("width"_L1, &Decoration::width), std::pair("height"_L1, &Decoration::height),
                              std::pair("angle"_L1, &Decoration::angle), std::pair("rim"_L1, &Decoration::rim),
                              std::pair("head"_L1, &Decoration::head)};
constexpr std::array paints{std::pair("fill"_L1, &Decoration::fill), std::pair("line"_L1, &Decoration::line)};
constexpr std::array switches{std::pair("over"_L1, &Decoration::overGrid), std::pair("sharp"_L1, &Decoration::sharp)};

QJsonArray savedCells(const CellSet& cells, const Plan& plan)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(QString::fromStdString(plan.nameOf(cell)));
    return names;
}

CellSet cellsSaved(const QJsonValue& names, const Plan& plan)
{
    return CellSet::of(cellsNamed(names, plan).value_or(std::vector<Cell>()));
}

template <typename Numbers>
QJsonArray savedNumbers(const Numbers& numbers)
{
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return list;
}

/// Without the keys that say what is usual.
QJsonObject savedDrawing(const Decoration& mark, const Plan& plan)
{
    const Decoration usual;
    QJsonObject saved{{u"shape"_s, shapeNames[static_cast<int>(mark.shape)]}};
    QJsonArray points;
    for (const auto [x, y] : mark.points)
        points << x << y;
    for (const auto& [key, list] :
         {std::pair("points"_L1, points), std::pair("cells"_L1, savedCells(mark.cells, plan)),
          std::pair("breaks"_L1, savedNumbers(mark.breaks)), std::pair("dashes"_L1, savedNumbers(mark.dashes))})
        if (!list.isEmpty())
            saved[key] = list;
    for (const auto& [key, member] : measures)
        if (mark.*member != usual.*member)
            saved[key] = mark.*member;
    for (const auto& [key, member] : paints)
        if (const Paint paint = mark.*member; paint != Paint())
            saved[key] = paint.name == Paint::Name::Own ? cssColour(paint) : paintNames[static_cast<int>(paint.name)];
    for (const auto& [key, member] : switches)
        if (mark.*member)
            saved[key] = true;
    if (!mark.text.empty())
        saved["text"_L1] = QString::fromStdString(mark.text);
    if (mark.anchor != 0)
        saved["anchor"_L1] = mark.anchor;
    return saved;
}

std::optional<Decoration> drawingSaved(const QJsonObject& saved, const Plan& plan)
{
    using enum Decoration::Shape;
    const auto shape = shapeNames.indexOf(saved["shape"_L1].toString());
    Decoration mark{.shape = static_cast<Decoration::Shape>(std::max<qsizetype>(shape, 0)),
                    .cells = cellsSaved(saved["cells"_L1], plan),
                    .text = saved["text"_L1].toString().toStdString(),
                    .anchor = std::clamp(saved["anchor"_L1].toInt(), -1, 1)};
    const QJsonArray points = saved["points"_L1].toArray();
    for (qsizetype index = 0; index + 1 < points.size(); index += 2)
        mark.points.push_back({measureOf(points[index]), measureOf(points[index + 1])});
    for (const auto& start : saved["breaks"_L1].toArray())
        mark.breaks.push_back(start.toInt());
    for (const auto& length : saved["dashes"_L1].toArray())
        mark.dashes.push_back(measureOf(length));
    for (const auto& [key, member] : measures)
        mark.*member = measureOf(saved[key], mark.*member);
    for (const auto& [key, member] : paints) {
        const auto named = paintNames.indexOf(saved[key].toString());
        mark.*member = named >= 0 ? Paint{static_cast<Paint::Name>(named)} : cssPaint(saved[key]);
    }
    for (const auto& [key, member] : switches)
        mark.*member = saved[key].toBool();
    const bool placed = mark.shape == Outline || mark.shape == Shading ? !mark.cells.empty() : !mark.points.empty();
    const bool unbroken = mark.breaks.empty() || (std::ranges::is_sorted(mark.breaks) && mark.breaks.front() >= 0 &&
                                                  mark.breaks.back() <= std::ssize(mark.points));
    return shape >= 0 && placed && unbroken ? std::optional(mark) : std::nullopt;
}

bool restoreGrid(const QJsonValue& saved, Plan& plan)
{
    const FreeGrid& grid = plan.annex.free.emplace(FreeGrid{saved["rows"_L1].toInt(), saved["columns"_L1].toInt(),
                                                            saved["digits"_L1].toInt(), saved["zero"_L1].toBool(),
                                                            cellsSaved(saved["printed"_L1], plan)});
    return std::min({grid.rows, grid.columns, grid.digits}) > 0 && std::max(grid.rows, grid.columns) <= plan.size &&
           grid.digits <= maxDigits && plan.latin && plan.constraints().empty() && !plan.unread.empty();
}

} // namespace

QJsonObject savedAnnex(const Plan& plan)
{
    const Annex& annex = plan.annex;
    assert(annex.covered.empty());
    QJsonObject saved;
    for (const auto& [key, text] : {std::pair("text"_L1, QString::fromStdString(annex.text)),
                                    std::pair("solution"_L1, QString::fromStdString(annex.solution)),
                                    std::pair("drawn"_L1, wordsOf(annex.drawn, plan.size))})
        if (!text.isEmpty())
            saved[key] = text;
    QJsonArray drawings;
    for (const Decoration& mark : annex.drawings)
        drawings.append(savedDrawing(mark, plan));
    if (!drawings.isEmpty())
        saved["drawings"_L1] = drawings;
    if (annex.fog) {
        QJsonArray triggers;
        for (const auto& [needs, lights] : annex.fog->triggers)
            triggers.append(
                QJsonObject{{u"needs"_s, savedCells(needs, plan)}, {u"lights"_s, savedCells(lights, plan)}});
        saved["fog"_L1] = QJsonObject{{u"lit"_s, savedCells(annex.fog->start, plan)}, {u"triggers"_s, triggers}};
    }
    if (const auto& grid = annex.free)
        saved["grid"_L1] = QJsonObject{{u"rows"_s, grid->rows},
                                       {u"columns"_s, grid->columns},
                                       {u"digits"_s, grid->digits},
                                       {u"zero"_s, grid->zero},
                                       {u"printed"_s, savedCells(grid->printed, plan)}};
    if (annex.beyondFPuzzles)
        saved["beyond-f-puzzles"_L1] = true;
    return saved;
}

bool restoreAnnex(const QJsonObject& saved, Plan& plan)
{
    Plan with = plan;
    with.annex = {.text = saved["text"_L1].toString().toStdString(),
                  .solution = saved["solution"_L1].toString().toStdString(),
                  .beyondFPuzzles = saved["beyond-f-puzzles"_L1].toBool()};
    Annex& annex = with.annex;
    if (saved.contains("grid"_L1) && !restoreGrid(saved["grid"_L1], with))
        return false;
    for (const auto& item : saved["drawings"_L1].toArray()) {
        auto mark = drawingSaved(item.toObject(), with);
        if (!mark)
            return false;
        annex.drawings.push_back(std::move(*mark));
    }
    if (const QJsonValue fog = saved["fog"_L1]; fog.isObject()) {
        annex.fog = Fog{cellsSaved(fog["lit"_L1], with)};
        for (const QJsonValue trigger : fog["triggers"_L1].toArray())
            annex.fog->triggers.push_back(
                {cellsSaved(trigger["needs"_L1], with), cellsSaved(trigger["lights"_L1], with)});
    }
    const auto drawn = Plan::read(plan.size, saved["drawn"_L1].toString().toStdString());
    if (std::holds_alternative<Flaw>(drawn) ||
        (!annex.solution.empty() && std::ssize(annex.solution) != std::ptrdiff_t{plan.size} * plan.size))
        return false;
    std::ranges::copy_if(plan.constraints(), std::back_inserter(annex.drawn), [&drawn](const Constraint& one) {
        return std::ranges::count(std::get<Plan>(drawn).constraints(), one) > 0;
    });
    plan = std::move(with);
    return true;
}

QJsonObject migratedAnnex(const QString& source, int size)
{
    if (!BoardRecord::fits(size))
        return {};
    Plan plan(size);
    plan.annex = annexOf(QJsonDocument::fromJson(source.toUtf8()).object(), size);
    return savedAnnex(plan);
}

} // namespace pasapas
