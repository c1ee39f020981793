#include "ui/common/icons.h"

#include "ui/paint/theme.h"

#include <QIconEngine>
#include <QPainter>

#include <functional>

namespace pasapas {
namespace {

/// Paints in a square of 16 units.
class DrawnIcon : public QIconEngine {
public:
    using Drawing = std::function<void(QPainter&, QIcon::Mode)>;

    explicit DrawnIcon(Drawing drawing) : drawing_(std::move(drawing)) {}

    QIconEngine* clone() const override { return new DrawnIcon(drawing_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        drawing_(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{32, 32}, {64, 64}, {128, 128}};
    }

private:
    Drawing drawing_;
};

void drawGlyph(QPainter& painter, Glyph glyph)
{
    const auto stroke = [&painter](std::initializer_list<QPointF> points) { painter.drawPolyline(QPolygonF(points)); };
    const auto solid = [&painter](std::initializer_list<QPointF> points) { painter.drawPolygon(QPolygonF(points)); };
    if (glyph == Glyph::First || glyph == Glyph::Back || glyph == Glyph::Undo) {
        painter.translate(16, 0);
        painter.scale(-1, 1);
    }
    switch (glyph) {
    case Glyph::First:
    case Glyph::Last:
        solid({{3.5, 3.5}, {10, 8}, {3.5, 12.5}});
        stroke({{13, 3}, {13, 13}});
        break;
    case Glyph::Back:
    case Glyph::Next: stroke({{6, 3}, {11, 8}, {6, 13}}); break;
    case Glyph::Down: stroke({{4, 6}, {8, 10}, {12, 6}}); break;
    case Glyph::Play: solid({{4.5, 3}, {13, 8}, {4.5, 13}}); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(4.2, 3.5, 1.4, 9));
        painter.drawRect(QRectF(10.4, 3.5, 1.4, 9));
        break;
    case Glyph::NextGuess:
        stroke({{1.5, 8}, {6, 8}, {10.5, 3.5}, {14.5, 3.5}});
        stroke({{6, 8}, {10.5, 12.5}, {14.5, 12.5}});
        break;
    case Glyph::Menu:
        for (const double y : {4.0, 8.0, 12.0})
            stroke({{2.5, y}, {13.5, y}});
        break;
    case Glyph::Undo:
    case Glyph::Redo:
        stroke({{10, 2}, {13.5, 5.5}, {10, 9}});
        stroke({{13, 5.5}, {6.5, 5.5}});
        painter.drawArc(QRectF(2.5, 5.5, 8, 8), 90 * 16, 180 * 16);
        stroke({{6.5, 13.5}, {9, 13.5}});
        break;
    case Glyph::Over:
        painter.drawArc(QRectF(2, 2.5, 11.5, 11.5), 10 * 16, 165 * 16);
        stroke({{9.8, 7}, {13.5, 8}, {14.8, 4.2}});
        painter.drawEllipse(QPointF(7.7, 12.5), 1.1, 1.1);
        break;
    case Glyph::Out:
        stroke({{8, 9}, {8, 2}});
        stroke({{4.5, 5}, {8, 1.5}, {11.5, 5}});
        painter.drawEllipse(QPointF(8, 13.3), 1.1, 1.1);
        break;
    case Glyph::Close:
        stroke({{4, 4}, {12, 12}});
        stroke({{12, 4}, {4, 12}});
        break;
    case Glyph::ZoomIn: stroke({{8, 3}, {8, 13}}); [[fallthrough]];
    case Glyph::ZoomOut: stroke({{3, 8}, {13, 8}}); break;
    case Glyph::Fit:
        for (int corner = 0; corner < 4; ++corner) {
            stroke({{2.5, 5.5}, {2.5, 2.5}, {5.5, 2.5}});
            painter.translate(16, 0);
            painter.rotate(90);
        }
        break;
    }
}

} // namespace

QIcon iconOf(Glyph glyph, bool onAccent)
{
    return QIcon(new DrawnIcon([glyph, onAccent](QPainter& painter, QIcon::Mode mode) {
        const Theme& theme = Theme::current();
        const QColor colour = mode == QIcon::Disabled ? theme.disabled : onAccent ? theme.onAccent : theme.ink;
        painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        drawGlyph(painter, glyph);
    }));
}

QIcon applicationIcon()
{
    // Three steps climbing a box.
    return QIcon(new DrawnIcon([](QPainter& painter, QIcon::Mode /*mode*/) {
        const Theme& theme = Theme::light();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawRoundedRect(QRectF(0, 0, 16, 16), 3, 3);
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 3; ++column) {
                const int height = row + column - 2;
                painter.setBrush(mixed(theme.accent, theme.surface, height == 0 ? 1 : height > 0 ? 0.6 : 0.15));
                painter.drawRoundedRect(QRectF(2 + column * 4.2, 2 + row * 4.2, 3.6, 3.6), 0.7, 0.7);
            }
    }));
}

} // namespace pasapas
