#include "ui/paint/background_painter.h"

#include <QPaintEngine>

#include <algorithm>
#include <cmath>

namespace pasapas {

BackgroundPainter::BackgroundPainter(const LayerPainter& layer) : LayerPainter(layer)
{
    if (scene_.shadesHouses && scene_.cursor && scene_.selected.size() == 1)
        for (const HouseId id : rules_.housesOf(*scene_.cursor))
            around_ |= rules_.house(id).cells;
}

void BackgroundPainter::paint()
{
    for (const Cell cell : rules_.cells())
        paintCell(cell, std::identity());
}

void BackgroundPainter::paintTraced()
{
    if (scene_.traced.isNull())
        return;
    // Faint enough that what has been drawn is told from what is still to draw.
    constexpr double faintly = 0.4;
    const QRectF whole = geometry_.grid().adjusted(-cell_, -cell_, cell_, cell_);
    painter_.save();
    // On paper there may be no room for its margin.
    painter_.setClipRect(geometry_.sheet(), Qt::IntersectClip);
    painter_.setOpacity(faintly);
    painter_.setRenderHint(QPainter::SmoothPixmapTransform);
    painter_.drawImage(whole, scene_.traced);
    painter_.restore();
}

void BackgroundPainter::paintCell(Cell cell, const std::function<QColor(QColor)>& adjusted)
{
    const QRectF rect = geometry_.rect(cell);
    const QColor colour = colourOf(cell);
    std::vector<QColor> own;
    for (int index = 0; index < colourCount; ++index)
        if (scene_.colours[index].contains(cell))
            own.push_back(theme_.colour(index).tint);
    if (own.size() < 2 || colour != own.front())
        own = {colour};
    // Several colours share the cell in bands.
    const double band = rect.width() / static_cast<double>(own.size());
    for (double left = rect.left(); const QColor& one : own)
        painter_.fillRect(QRectF(std::exchange(left, left + band), rect.top(), band, rect.height()), adjusted(one));
}

bool BackgroundPainter::blends() const
{
    return painter_.paintEngine()->hasFeature(QPaintEngine::BlendModes) &&
           painter_.paintEngine()->type() == QPaintEngine::Raster;
}

void BackgroundPainter::paintPaper()
{
    painter_.fillRect(geometry_.sheet(), theme_.surface);
    if (!blends())
        paint();
}

void BackgroundPainter::paintFog()
{
    const Plan& plan = rules_.plan();
    for (const Cell cell : plan.annex.covered) {
        // A drawing at the edge of the board hangs over it.
        const auto spill = [&](int down, int across) {
            return plan.cellAt(plan.rowOf(cell) + down, plan.columnOf(cell) + across) ? 0 : cell_ * 0.03;
        };
        painter_.fillRect(geometry_.rect(cell).adjusted(-spill(0, -1), -spill(-1, 0), spill(0, 1), spill(1, 0)),
                          theme_.fog);
    }
}

void BackgroundPainter::paintOverDrawings()
{
    if (!blends())
        return;
    // Each gives just the colour where there is bare paper.
    painter_.setCompositionMode(theme_.isDark() ? QPainter::CompositionMode_Plus : QPainter::CompositionMode_Multiply);
    const QColor paper = theme_.isDark() ? theme_.surface : QColor(Qt::black);
    const auto beyondPaper = [&paper](const QColor& colour) {
        return QColor(std::max(0, colour.red() - paper.red()), std::max(0, colour.green() - paper.green()),
                      std::max(0, colour.blue() - paper.blue()));
    };
    CellSet darker;
    for (const Cell cell : rules_.cells())
        if (const QColor colour = colourOf(cell); theme_.isDark() && colour.lightness() < paper.lightness())
            darker.insert(cell);
        else if (colour != theme_.surface)
            paintCell(cell, beyondPaper);
    painter_.setCompositionMode(QPainter::CompositionMode_SourceOver);
    for (const Cell cell : darker)
        painter_.fillRect(geometry_.rect(cell), QColor(0, 0, 0, 110));
}

/// The wave that crosses a solved board from corner to corner. It starts and ends just off the board.
QColor BackgroundPainter::colourInWave(Cell cell) const
{
    constexpr double halfWidth = 0.3;
    constexpr double crestInk = 0.35;
    const double front = scene_.wave * (1 + 2 * halfWidth) - halfWidth;
    const double along = (rules_.rowOf(cell) + rules_.columnOf(cell)) / (2.0 * rules_.size());
    const double crest = std::max(0.0, 1 - std::abs(front - along) / halfWidth);
    return mixed(front > along ? theme_.placed.tint : theme_.surface, theme_.placed.ink, crest * crestInk);
}

QColor BackgroundPainter::colourOf(Cell cell) const
{
    if (scene_.wave > 0)
        return colourInWave(cell);
    if (scene_.pointed.contains(cell))
        return theme_.guess.tint;
    for (const Highlights::Cells& frame : marks_.frames)
        if (frame.role != Role::Strong && frame.role != Role::True && frame.cells == CellSet{cell})
            return theme_.tintOf(frame.role);
    if (scene_.clashing.contains(cell) || scene_.wrong.contains(cell))
        return theme_.clash.tint;
    if (marks_.onlyPlaces.contains(cell))
        return theme_.placed.tint;
    if (const auto tint = tintOf(cell))
        return *tint;
    if (scene_.selected.contains(cell) || (scene_.inHand && scene_.digits.at(cell) == scene_.inHand))
        return theme_.selection;
    return marks_.shaded.contains(cell) ? theme_.shade : around_.contains(cell) ? theme_.houses : theme_.surface;
}

/// Tints that overlap are averaged, so that text keeps its contrast on them.
std::optional<QColor> BackgroundPainter::tintOf(Cell cell) const
{
    std::optional<QColor> tint;
    int layers = 0;
    const auto lay = [&](Role role) { tint = mixed(tint.value_or(QColor()), theme_.tintOf(role), 1.0 / ++layers); };
    for (int colour = 0; colour < colourCount; ++colour)
        if (scene_.colours[colour].contains(cell))
            return theme_.colour(colour).tint;
    for (const HouseId id : marks_.houses)
        if (rules_.house(id).cells.contains(cell))
            lay(roleOf(rules_.house(id).kind));
    for (const Highlights::Cells& tinted : marks_.tints)
        if (tinted.cells.contains(cell))
            lay(tinted.role);
    return tint;
}

} // namespace pasapas
