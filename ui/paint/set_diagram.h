#pragma once

#include "ui/paint/set_circles.h"
#include "ui/paint/set_lines.h"

#include <QTransform>

namespace pasapas {

/// A step's picture laid out in an area: its sets written out, and its circles beside or under them. Where room is
/// short it takes more columns, then smaller type, and gives up its captions and last its circles.
class SetDiagram {
public:
    /// The picture must outlive it.
    SetDiagram(const Picture& picture, int digitCount, const QFont& font, const QRectF& area);
    Q_DISABLE_COPY_MOVE(SetDiagram)
    ~SetDiagram() = default;

    /// The height that it would like.
    static double heightFor(const Picture& picture, int digitCount, const QFont& font, double width);

    /// All that it paints.
    QRectF bounds() const;
    /// Null if it has no circles.
    QRectF circlesRect() const;
    /// The size of its type, as a share of the font's.
    double scale() const { return layout_ ? layout_->scale : 1; }
    QRectF rowRect(std::size_t row) const;
    QRectF digitRect(std::size_t row, Digit digit) const;
    /// The step that struck the digit at a point, or 0.
    int stepAt(QPointF point) const;
    void paint(QPainter& painter, const Theme& theme) const;

private:
    enum class Circles : std::uint8_t { Beside, Under, None };

    /// Its lengths are before scaling.
    struct Layout {
        SetLines lines;
        double scale = 1;
        double radius = 0;
        QRectF circles{};

        QRectF bounds() const { return QRectF({}, lines.size()) | circles; }
    };

    SetDiagram(const Picture& picture, int digitCount, const QFont& font, const QRectF& area, double largestRadius);
    Layout arranged(const SetLines& lines, Circles where, double largestRadius) const;
    QTransform transform() const;

    const Picture& picture_;
    SetType type_;
    QRectF area_;
    std::optional<SetCircles> circles_;
    std::optional<Layout> layout_;
};

} // namespace pasapas
