#include "ui/paint/decoration_painter.h"

#include "core/board/sketch.h"
#include "core/recognise/hue.h"
#include "ui/paint/outlines.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>

namespace pasapas {
namespace {

constexpr double thinLine = 0.1;

bool isDot(const Decoration& mark)
{
    const auto isSolid = [](Paint paint, Hue hue) { return paint.argb >> 24U > 0xC0 && hueOf(paint) == hue; };
    return mark.shape == Decoration::Shape::Oval && std::max(mark.width, mark.height) < 0.42 &&
           (isSolid(mark.fill, Hue::Black) || (isSolid(mark.fill, Hue::White) && hueOf(mark.line) != Hue::White));
}

} // namespace

DecorationPainter::DecorationPainter(const LayerPainter& layer)
    : LayerPainter(layer),
      drafted_(scene_.draft ? Sketch::of(*scene_.draft) : std::vector<Decoration>()),
      all_(scene_.draft ? drafted_ : rules_.decorations())
{
}

void DecorationPainter::paintUnder()
{
    // Shading, then the widest lines, so that nothing thin is buried.
    constexpr double wide = 0.12;
    const auto layerOf = [](const Decoration& mark) {
        return mark.shape == Decoration::Shape::Shading ? 0 : mark.width > wide ? 1 : 2;
    };
    for (const int layer : {0, 1, 2})
        for (const Decoration& mark : all_)
            if (!mark.overGrid && layerOf(mark) == layer)
                paint(mark);
}

std::vector<QRectF> DecorationPainter::paintOver(bool roomy, const std::function<QColor(Cell)>& backgroundOf)
{
    const double typeSize = roomy ? 0.28 : std::min(0.3, 0.2 * std::sqrt(weight_ / cell_));
    std::vector<QRectF> taken;
    for (const Decoration& mark : all_) {
        if (mark.overGrid)
            paint(mark);
        if (mark.shape == Decoration::Shape::Outline && !mark.text.empty()) {
            const QRectF label = paintTotal(mark, typeSize, backgroundOf(mark.cells.first()), taken);
            taken.push_back(label);
        }
    }
    return taken;
}

std::vector<QRectF> DecorationPainter::paintSetters(bool overGrid)
{
    std::vector<QRectF> taken;
    painter_.save();
    painter_.setClipRect(geometry_.sheet().adjusted(-cell_ / 20, -cell_ / 20, cell_ / 20, cell_ / 20),
                         Qt::IntersectClip);
    std::optional<Point> dot;
    for (const Decoration& mark : plan_.annex.drawings) {
        if (mark.overGrid != overGrid)
            continue;
        // The text calls a dot black or white, so on a dark board it stays so, and so does its number.
        if (isDot(mark))
            dot = mark.points.front();
        keepsColours_ = isDot(mark) || (mark.shape == Decoration::Shape::Label && mark.points.front() == dot);
        if (keepsColours_ && mark.shape == Decoration::Shape::Oval && theme_.isDark()) {
            Decoration rimmed = mark;
            rimmed.line = {Paint::Name::Text};
            rimmed.rim = Decoration::usualRim;
            paint(rimmed);
        } else {
            paint(mark);
        }
    }
    keepsColours_ = false;
    // Last, or another drawing would run through a total.
    for (const Decoration& mark : plan_.annex.drawings)
        if (overGrid && mark.shape == Decoration::Shape::Outline && !mark.text.empty()) {
            const QRectF label = paintTotal(mark, 0.22, theme_.surface, taken);
            taken.push_back(label);
        }
    painter_.restore();
    lettering_.begin(painter_);
    return taken;
}

QColor DecorationPainter::colourOf(Paint paint) const
{
    return keepsColours_ && paint.name == Paint::Name::Own ? QColor::fromRgba(paint.argb) : theme_.colourOf(paint);
}

QColor DecorationPainter::inkOf(Paint paint) const
{
    return keepsColours_ ? colourOf(paint) : theme_.thinColourOf(paint);
}

QRectF DecorationPainter::paintTotal(const Decoration& cage, double typeSize, const QColor& ground,
                                     const std::vector<QRectF>& taken)
{
    useFont(typeSize, true);
    const QString text = QString::fromStdString(cage.text).simplified();
    QRectF label(geometry_.rect(cage.cells.first()).topLeft() + QPointF(1, 1) * weight_ * 0.04,
                 lettering_.sizeOf(text) + QSizeF(0.06, 0.07) * cell_);
    // Cages that overlap may begin in the same cell.
    for (const QRectF& other : taken)
        if (other.intersects(label))
            label.moveLeft(other.right() + cell_ * 0.05);
    painter_.fillRect(label, ground);
    write(label, text, cage.fill == Paint() ? theme_.ink : colourOf(cage.fill));
    return label;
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
    QPainterPath path;
    for (int index = 0; const Point point : mark.points) {
        if (index == 0 || std::ranges::binary_search(mark.breaks, index))
            path.moveTo(geometry_.pointAt(point));
        else
            path.lineTo(geometry_.pointAt(point));
        ++index;
    }
    if (mark.fill != Paint())
        painter_.fillPath(path, colourOf(mark.fill));
    if (const std::size_t count = mark.points.size(); mark.head > 0 && count > 1) {
        const Point tip = mark.points.back();
        const Point back = (mark.points[count - 2] - tip).unit() * (mark.head * 0.55);
        const Point aside{-back.y, back.x};
        path.moveTo(geometry_.pointAt(tip + back + aside));
        path.lineTo(geometry_.pointAt(tip));
        path.lineTo(geometry_.pointAt(tip + back - aside));
    }
    QPen pen(mark.width < thinLine ? inkOf(mark.line) : colourOf(mark.line),
             std::max(geometry_.pixel(), cell_ * mark.width), Qt::SolidLine, mark.sharp ? Qt::FlatCap : Qt::RoundCap,
             mark.sharp ? Qt::MiterJoin : Qt::RoundJoin);
    // Qt wants an even number of them, in widths of the pen. Finer ones would take long, and not be seen.
    QList<qreal> dashes;
    for (int round = 0; round < 2; ++round)
        for (const double length : mark.dashes)
            dashes << std::max(length, 0.02) * cell_ / pen.widthF();
    if (!dashes.isEmpty())
        pen.setDashPattern(dashes);
    if (mark.width > 0)
        painter_.strokePath(path, pen);
}

void DecorationPainter::paintFigure(const Decoration& mark)
{
    stroke(inkOf(mark.line), mark.rim);
    painter_.setBrush(colourOf(mark.fill));
    painter_.save();
    painter_.translate(geometry_.pointAt(mark.points.front()));
    painter_.rotate(mark.angle);
    const QRectF bounds(QPointF(mark.width, mark.height) * cell_ / -2, QSizeF(mark.width, mark.height) * cell_);
    // An oval that is longer than it is wide is a pill.
    const double radius = mark.shape == Decoration::Shape::Oval ? std::min(bounds.width(), bounds.height()) / 2 : 0;
    painter_.drawRoundedRect(bounds, radius, radius);
    painter_.restore();
}

void DecorationPainter::paintLabel(const Decoration& mark)
{
    const bool own = mark.line.name == Paint::Name::Own;
    useFont(mark.height, !own);
    painter_.save();
    painter_.translate(geometry_.pointAt(mark.points.front()));
    painter_.rotate(mark.angle);
    const QColor ink = inkOf(mark.line);
    const QStringList lines = QString::fromStdString(mark.text).split(u'\n');
    const double leading = mark.height * cell_ * 1.15;
    for (double down = leading * static_cast<double>(1 - lines.size()) / 2; const QString& line : lines) {
        const QRectF place(-mark.anchor * lettering_.sizeOf(line).width() / 2, std::exchange(down, down + leading), 0,
                           0);
        // A rim of paper keeps a setter's dark letters clear of the lines that they stand on.
        const double halo = own && !keepsColours_ && hueOf(mark.line) == Hue::Black ? cell_ * 0.02 : 0;
        for (const QPointF way : {QPointF(-1, -1), QPointF(-1, 1), QPointF(1, -1), QPointF(1, 1)})
            if (halo > 0 && painter_.paintEngine()->type() == QPaintEngine::Raster && line.size() < 8 &&
                std::ranges::all_of(line, [](QChar c) { return c.unicode() < 0x2000; }))
                write(place.translated(way * halo), line, theme_.surface);
        write(place, line, ink);
    }
    painter_.restore();
}

void DecorationPainter::paintOutline(const Decoration& mark)
{
    const double width = geometry_.snapped(weight_ / 55);
    const double margin = geometry_.snapped(cell_ * 0.075);
    QPen dotted(mark.line != Paint() ? colourOf(mark.line) : theme_.muted, width, Qt::CustomDashLine, Qt::FlatCap);
    dotted.setDashPattern({3, 2});
    painter_.setPen(dotted);
    const std::vector<QLineF> edges = outlineOf(rules_, geometry_, mark.cells, margin + width / 2);
    // The edges lie on whole pixels, and smoothing so many dashes is slow.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.drawLines(edges.data(), static_cast<int>(edges.size()));
    painter_.setRenderHint(QPainter::Antialiasing);
}

} // namespace pasapas
