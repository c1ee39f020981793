#include "ui/paint/pen_painter.h"

#include <QPainterPath>

namespace pasapas {

void PenPainter::paintShading()
{
    QColor veil = theme_.ink;
    veil.setAlphaF(0.3F);
    for (const Cell cell : scene_.shaded)
        painter_.fillRect(geometry_.rect(cell), veil);
    stroke(mixed(theme_.placed.ink, theme_.surface, 0.35), 0.04);
    for (const Cell cell : scene_.unshaded)
        painter_.drawEllipse(inset(geometry_.rect(cell), 0.1));
}

void PenPainter::paintLines()
{
    // Each colour is one path, so that it is no darker where two steps meet. Digits must show through a line.
    std::map<std::pair<int, bool>, QPainterPath> paths;
    for (const PenStroke& one : scene_.pen) {
        const auto [from, to] = one.ends(rules_.plan());
        QPainterPath& path = paths[{one.colour, one.isBorder() || one.isCross()}];
        for (const Point arm :
             one.isCross() ? std::vector<Point>{{0.08, 0.08}, {0.08, -0.08}} : std::vector<Point>(1)) {
            path.moveTo(geometry_.pointAt(from - arm));
            path.lineTo(geometry_.pointAt(to + arm));
        }
    }
    for (const auto& [look, path] : paths) {
        QColor ink = theme_.colour(look.first - 1).ink;
        ink.setAlphaF(look.second ? 0.7F : 0.45F);
        stroke(ink, look.second ? 0.07 : 0.13);
        painter_.drawPath(path);
    }
}

void PenPainter::paintLetters()
{
    for (const auto& [cell, letters] : scene_.letters) {
        const QRectF rect = geometry_.rect(cell);
        const bool alone = letters.size() == 1 && !scene_.digits.at(cell) && scene_.notes[cell.index()].empty() &&
                           scene_.corner[cell.index()].empty();
        const QString text = QString::fromStdString(letters);
        useFont(alone ? 0.54 : 0.2, !alone);
        const QSizeF size = lettering_.sizeOf(text) + QSizeF(0.1, 0.1) * cell_;
        write(alone ? rect : QRectF(QPointF(rect.right() - size.width(), rect.top()), size), text,
              scene_.wrong.contains(cell) ? theme_.clash.ink
              : letters == "0"            ? theme_.player
                                          : theme_.extra.ink);
    }
}

} // namespace pasapas
