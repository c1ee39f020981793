#pragma once

#include "ui/paint/set_diagram.h"

#include <QWidget>

namespace pasapas {

/// A step's picture on screen. Pointing at a row lights its cells, and a struck digit links to its step.
class SetPicture : public QWidget {
    Q_OBJECT

public:
    SetPicture();

    void display(Picture picture, int digitCount);
    const Picture& picture() const { return picture_; }

    /// For the width that it has. A layout would never let a height for a width shrink.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void pointed(const pasapas::CellSet& cells);
    void stepChosen(int number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void measure();
    const SetDiagram& diagram();

    Picture picture_;
    int digitCount_ = 0;
    int wanted_ = 0;
    std::optional<SetDiagram> diagram_;
};

} // namespace pasapas
