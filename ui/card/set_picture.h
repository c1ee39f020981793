#pragma once

#include "core/explain/explanation.h"

#include <QWidget>

namespace pasapas {

/// A step's picture: sets of digits, one above the other, with each digit in a column of its own.
class SetPicture : public QWidget {
    Q_OBJECT

public:
    SetPicture();

    void display(std::vector<SetRow> rows, int digitCount);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void pointed(const pasapas::CellSet& cells);
    void stepChosen(int number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int rowCount() const { return static_cast<int>(rows_.size()); }
    QFont boldFont() const;
    QRectF rowRect(int row) const;
    QRectF chipRect(int row, Digit digit) const;
    /// The step that struck the digit under a point, or 0.
    int stepAt(QPointF point) const;
    void paintChip(QPainter& painter, int row, Digit digit) const;

    std::vector<SetRow> rows_;
    int digitCount_ = 0;
    double labelWidth_ = 0;
};

} // namespace pasapas
