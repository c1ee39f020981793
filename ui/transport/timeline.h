#pragma once

#include "ui/transport/playhead.h"

#include <QAbstractSlider>

namespace pasapas {

/// A slider over the steps, with a tall mark for each guess and a short one under the line for each dead end.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(Playhead& playhead);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(int step) const;
    int stepAt(double x) const;
    void paintMarks(QPainter& painter, const std::vector<int>& steps, const QRectF& mark, const QColor& colour) const;

    Playhead& playhead_;
};

} // namespace pasapas
