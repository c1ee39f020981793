#pragma once

#include "ui/paint/set_diagram.h"

#include <QWidget>

namespace pasapas {

/// A step's picture on screen. Pointing at a row lights its cells, and a struck digit links to its step.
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
    SetDiagram diagram() const { return {rows_, digitCount_, font(), rect()}; }
    /// The step that struck the digit under a point, or 0.
    int stepAt(QPointF point) const;

    std::vector<SetRow> rows_;
    int digitCount_ = 0;
};

} // namespace pasapas
