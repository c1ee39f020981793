#include "ui/paint/decoration_painter.h"

#include "core/board/sketch.h"
#include "ui/paint/outlines.h"

#include <cmath>

namespace pasapas {

DecorationPainter::DecorationPainter(const LayerPainter& layer)
    : LayerPainter(layer),
      drafted_(scene_.draft ? Sketch::of(*scene_.draft) : std::vector<Decoration>()),
      all_(scene_.draft ? drafted_ : rules_.decorations())
{
}

QPointF DecorationPainter::pointAt(Point point) const
{
    return geometry_.grid().topLeft() + QPointF(point.x, point.y) * cell_;
}

void DecorationPainter::paintUnder()
{
    // Shading, then the widest lines, so that nothing thin is buried.
    constexpr double wide = 0.12;
    const auto layerOf = [](const Decoration& mark) {
        return mark.shape == Decoration::Shape::Shading                  ? 0
               : mark.line.name == Paint::Name::Own || mark.width > wide ? 1
                                                                         : 2;
    };
    for (const int layer : {0, 1, 2})
        for (const Decoration& mark : all_)
            if (!mark.overGrid && layerOf(mark) == layer)
                paint(mark);
}

std::vector<QRectF> DecorationPainter::paintOver(bool roomy, const std::function<QColor(Cell)>& backgroundOf)
{
    const double typeSize = roomy ? 0.28 : std::min(0.3, 0.2 * std::sqrt(weight_ / cell_));
    const QPointF offset = QPointF(1, 1) * weight_ * 0.04;
    const QSizeF padding = QSizeF(0.06, 0.07) * cell_;
    const double gap = cell_ * 0.05;
    std::vector<QRectF> taken;
    for (const Decoration& mark : all_) {
        if (mark.overGrid)
            paint(mark);
        if (mark.shape != Decoration::Shape::Outline || mark.text.empty())
            continue;
        useFont(typeSize, true);
        const QString text = QString::fromStdString(mark.text);
        QRectF label(geometry_.rect(mark.cells.first()).topLeft() + offset, lettering_.sizeOf(text) + padding);
        // Cages that overlap may begin in the same cell.
        for (const QRectF& other : taken)
            if (other.intersects(label))
                label.moveLeft(other.right() + gap);
        painter_.fillRect(label, backgroundOf(mark.cells.first()));
        write(label, text, theme_.ink);
        taken.push_back(label);
    }
    return taken;
}

void DecorationPainter::paint(const Decoration& mark)
{
    switch (mark.shape) {
    case Decoration::Shape::Path: paintPath(mark); break;
    case Decoration::Shape::Oval:
    case Decoration::Shape::Box: paintFigure(mark); break;
    case Decoration::Shape::Label: paintLabel(mark); break;
    case Decoration::Shape::Outline: paintOutline(mark); break;
    case Decoration::Shape::Shading:
        // The selection and a hint's tints must show through.
        QColor veil = theme_.colourOf(mark.fill);
        veil.setAlphaF(veil.alphaF() * 0.5F);
        for (const Cell cell : mark.cells)
            painter_.fillRect(geometry_.rect(cell), veil);
    }
}

void DecorationPainter::paintPath(const Decoration& mark)
{
    QPolygonF points;
    points.reserve(std::ssize(mark.points));
    for (const Point point : mark.points)
        points << pointAt(point);
    stroke(theme_.colourOf(mark.line), mark.width);
    painter_.drawPolyline(points);
}

void DecorationPainter::paintFigure(const Decoration& mark)
{
    constexpr double rim = 0.028;
    stroke(theme_.colourOf(mark.line), rim);
    painter_.setBrush(theme_.colourOf(mark.fill));
    painter_.save();
    painter_.translate(pointAt(mark.points.front()));
    painter_.rotate(mark.angle);
    const QRectF bounds(QPointF(mark.width, mark.height) * cell_ / -2, QSizeF(mark.width, mark.height) * cell_);
    // An oval that is longer than it is wide is a pill.
    const double radius = mark.shape == Decoration::Shape::Oval ? std::min(bounds.width(), bounds.height()) / 2 : 0;
    painter_.drawRoundedRect(bounds, radius, radius);
    painter_.restore();
}

void DecorationPainter::paintLabel(const Decoration& mark)
{
    useFont(mark.height, mark.line.name != Paint::Name::Own);
    const QPointF centre = pointAt(mark.points.front());
    const QRectF around(QPointF(cell_, cell_) / -2, QSizeF(cell_, cell_));
    painter_.save();
    painter_.translate(centre);
    painter_.rotate(mark.angle);
    write(around, QString::fromStdString(mark.text), theme_.colourOf(mark.line));
    painter_.restore();
}

void DecorationPainter::paintOutline(const Decoration& mark)
{
    const double width = geometry_.snapped(weight_ / 55);
    const double margin = geometry_.snapped(cell_ * 0.075);
    QPen dotted(mark.line.name == Paint::Name::Own ? theme_.colourOf(mark.line) : theme_.muted, width,
                Qt::CustomDashLine, Qt::FlatCap);
    dotted.setDashPattern({3, 2});
    painter_.setPen(dotted);
    const std::vector<QLineF> edges = outlineOf(rules_, geometry_, mark.cells, margin + width / 2);
    // The edges lie on whole pixels, and smoothing so many dashes is slow.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.drawLines(edges.data(), static_cast<int>(edges.size()));
    painter_.setRenderHint(QPainter::Antialiasing);
}

} // namespace pasapas
