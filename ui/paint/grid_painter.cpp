#include "ui/paint/grid_painter.h"

#include <QPainterPath>

#include <algorithm>

namespace pasapas {

void GridPainter::paintCoordinates()
{
    constexpr double largestType = 0.6;
    const double shareOfGutter = scene_.largeLabels ? 0.62 : 0.52;
    const double gutter = geometry_.gutter();
    const auto label = [&](HouseKind kind, int index, const QRectF& rect, const QString& text) {
        const House* line = rules_.houseOf(rules_.cellAt(index, index), kind);
        const bool told = line != nullptr && (std::ranges::count(marks_.houses, line->id) > 0 ||
                                              std::ranges::count(marks_.lines, line->id) > 0);
        const bool current = scene_.cursor && index == (kind == HouseKind::Row ? rules_.rowOf(*scene_.cursor)
                                                                               : rules_.columnOf(*scene_.cursor));
        useFont(std::min(largestType, gutter * shareOfGutter / cell_), told || current);
        write(rect, text,
              told                            ? theme_.inkOf(roleOf(kind))
              : current || scene_.largeLabels ? theme_.ink
                                              : theme_.muted);
    };
    const QPointF first = geometry_.grid().topLeft();
    const QPointF strips = first - geometry_.margin() - QPointF(gutter, gutter);
    for (int index = 0; index < rules_.plan().columns(); ++index)
        label(HouseKind::Column, index, {first.x() + index * cell_, strips.y(), cell_, gutter},
              QString::number(index + 1));
    for (int index = 0; index < rules_.plan().rows(); ++index)
        label(HouseKind::Row, index, {strips.x(), first.y() + index * cell_, gutter, cell_},
              Names::row(index, scene_.notation));
}

void GridPainter::paintLinesInFog()
{
    const CellSet& covered = rules_.plan().annex.covered;
    if (covered.empty())
        return;
    QPainterPath fog;
    fog.setFillRule(Qt::WindingFill);
    const double spill = weight_ * boxLine;
    for (const Cell cell : covered) {
        fog.addRect(geometry_.rect(cell).adjusted(-spill, -spill, spill, spill));
        outline({cell}, 1.0 / 60, theme_.disabled);
    }
    painter_.save();
    painter_.setClipPath(fog, Qt::IntersectClip);
    paintBoxes();
    painter_.restore();
}

void GridPainter::paintLines()
{
    const double thin = weight_ / 60;
    const QRectF grid = geometry_.grid();
    for (int index = 0; index <= rules_.plan().rows(); ++index) {
        const QPointF down(0, index * cell_);
        sharpLine(grid.topLeft() + down, grid.topRight() + down, thin, theme_.gridLine);
    }
    for (int index = 0; index <= rules_.plan().columns(); ++index) {
        const QPointF across(index * cell_, 0);
        sharpLine(grid.topLeft() + across, grid.bottomLeft() + across, thin, theme_.gridLine);
    }
    paintBoxes();
}

void GridPainter::paintBoxes()
{
    // Its setter has drawn whatever borders it has.
    if (rules_.plan().annex.free)
        return;
    // White lines on a dark board look heavier than black ones on a light board.
    const double dimming = theme_.isDark() ? 0.4 : 0;
    const QColor strong = mixed(theme_.ink, theme_.surface, dimming);
    std::array<CellSet, maxDigits> boxes{};
    for (int index = 0; const int box : plan_.boxes())
        boxes[box].insert(Cell(index++));
    for (const CellSet& box : boxes)
        outline(box, boxLine, strong);
    outline(rules_.cells(), boxLine, strong);
}

} // namespace pasapas
