#pragma once

#include <QWidget>

namespace pasapas {

/// A whole picture, with four handles to drag onto the corners of its grid. Space picks one for the arrow keys.
class CornerPicker final : public QWidget {
    Q_OBJECT

public:
    CornerPicker();

    /// With no corners, they start as a square in the middle.
    void display(const QImage& picture, const QPolygonF& corners);
    /// In the picture's pixels, clockwise however they were dragged.
    QPolygonF corners() const;
    /// From the picture to this widget.
    QTransform placing() const;

private:
    void moveHeld(QPointF place);
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QImage picture_;
    QImage shown_; ///< At the size last drawn.
    QPolygonF corners_;
    int held_ = 0;
};

} // namespace pasapas
