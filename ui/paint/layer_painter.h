#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/lettering.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pasapas {

/// What the painters of a board's layers share. Sizes are shares of a cell.
class LayerPainter {
public:
    LayerPainter(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Theme& theme,
                 Lettering& lettering)
        : painter_(painter),
          geometry_(geometry),
          scene_(scene),
          marks_(scene.marks),
          rules_(*scene.rules),
          plan_(scene.draft ? *scene.draft : rules_.plan()),
          theme_(theme),
          lettering_(lettering),
          cell_(geometry.cellSize()),
          weight_(std::max(geometry.grid().width(), geometry.grid().height()) / 9)
    {
    }

protected:
    static constexpr double boxLine = 0.036;

    void useFont(double share, bool bold = false, bool italic = false)
    {
        lettering_.useFont(std::max(1, qRound(cell_ * share)), bold, italic);
    }

    void write(const QRectF& rect, const QString& text, const QColor& colour) { lettering_.write(rect, text, colour); }

    void write(const QRectF& rect, Digit digit, const QColor& colour)
    {
        write(rect, QString::number(digit.value()), colour);
    }

    void stroke(const QColor& colour, double share, Qt::PenStyle style = Qt::SolidLine)
    {
        painter_.setPen(QPen(colour, std::max(geometry_.pixel(), cell_ * share), style, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(Qt::NoBrush);
    }

    void strike(const QRectF& rect, double share, const QColor& colour)
    {
        stroke(colour, share);
        painter_.drawLine(rect.bottomLeft(), rect.topRight());
    }

    /// A straight line as a rectangle on whole pixels, which stays sharp at any scale.
    void sharpLine(QPointF from, QPointF to, double width, const QColor& colour);
    void outline(const CellSet& cells, double share, const QColor& colour);

    static QRectF inset(const QRectF& rect, double share)
    {
        const double by = rect.width() * share;
        return rect.adjusted(by, by, -by, -by);
    }

    QPainter& painter_;
    const BoardGeometry& geometry_;
    const Scene& scene_;
    const Highlights& marks_;
    const Rules& rules_;
    const Plan& plan_;
    const Theme& theme_;
    Lettering& lettering_;
    double cell_;
    double weight_; ///< Lines are as thick on a board of any size as on a classic one of the same width.
};

} // namespace pasapas
