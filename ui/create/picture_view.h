#pragma once

#include "core/board/cell.h"
#include "core/scan/vision_plugin.h"

#include <QWidget>

namespace pasapas {

/// The straightened picture of a grid, with its doubts and the cell that is selected on the board.
class PictureView final : public QWidget {
    Q_OBJECT

public:
    PictureView();

    void display(const GridReading& reading, const CellSet& doubts, const CellSet& selected);

signals:
    void chosen(pasapas::Cell cell);

private:
    /// In cells.
    static constexpr double margin = 0.125;

    QRectF frame() const;
    QRectF rectOf(Cell cell) const;
    void paintEvent(QPaintEvent* event) override;
    /// Of the selected cell, if there is room beside the whole.
    void paintCloseUp(QPainter& painter) const;
    void mousePressEvent(QMouseEvent* event) override;

    QImage picture_;
    int size_ = 0;
    CellSet doubts_;
    CellSet selected_;
};

} // namespace pasapas
