#include "ui/paint/grid_painter.h"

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
        const bool current = scene_.cursor && rules_.line(kind, index + 1).contains(*scene_.cursor);
        useFont(std::min(largestType, gutter * shareOfGutter / cell_), told || current);
        write(rect, text,
              told                            ? theme_.inkOf(roleOf(kind))
              : current || scene_.largeLabels ? theme_.ink
                                              : theme_.muted);
    };
    for (int index = 0; index < rules_.size(); ++index) {
        const QRectF top = geometry_.rect(rules_.cellAt(0, index));
        const QRectF left = geometry_.rect(rules_.cellAt(index, 0));
        label(HouseKind::Column, index, {top.left(), top.top() - gutter - geometry_.margin(), cell_, gutter},
              QString::number(index + 1));
        label(HouseKind::Row, index, {left.left() - gutter - geometry_.margin(), left.top(), gutter, cell_},
              Names::row(index, scene_.notation));
    }
}

void GridPainter::paintLines()
{
    const double thin = weight_ / 60;
    // White lines on a dark board look heavier than black ones on a light board.
    const double dimming = theme_.isDark() ? 0.4 : 0;
    const QRectF grid = geometry_.grid();
    for (int index = 1; index < rules_.size(); ++index) {
        const QPointF down(0, index * cell_);
        const QPointF across(index * cell_, 0);
        sharpLine(grid.topLeft() + down, grid.topRight() + down, thin, theme_.gridLine);
        sharpLine(grid.topLeft() + across, grid.bottomLeft() + across, thin, theme_.gridLine);
    }
    const QColor strong = mixed(theme_.ink, theme_.surface, dimming);
    std::array<CellSet, maxDigits> boxes{};
    for (int index = 0; const int box : plan_.boxes())
        boxes[box].insert(Cell(index++));
    for (const CellSet& box : boxes)
        outline(box, boxLine, strong);
    outline(rules_.cells(), boxLine, strong);
}

} // namespace pasapas
