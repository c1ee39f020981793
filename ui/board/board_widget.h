#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/lettering.h"
#include "ui/paint/scene.h"

#include <QAccessible>
#include <QVariantAnimation>
#include <QWidget>

namespace pasapas {

/// A plain click on one cell.
struct Tap {
    bool again = false;           ///< The cell was the selection already.
    bool doubled = false;         ///< It is the second half of a double click.
    std::optional<Digit> note{};  ///< The cell's small digit that is nearest.
    std::optional<Digit> place{}; ///< The digit whose very place it is on, showing or not.
};

/// Shows a scene, and lets cells be selected by mouse, touch or keys.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    BoardWidget(const char* name, bool selectable);

    /// Shows a scene. The selection and the animations stay the widget's own.
    void display(Scene scene);
    const Scene& scene() const { return scene_; }
    BoardGeometry boardGeometry() const;

    bool selectable() const { return selectable_; }
    void setSelectable(bool selectable);
    const CellSet& selection() const { return scene_.selected; }
    /// The same cells, in the order that they were taken, and the first again if they have come round to it.
    std::vector<Cell> trace() const;
    std::optional<Cell> cursorCell() const { return scene_.cursor; }
    void select(std::optional<Cell> cell);
    void point(const CellSet& cells);

    void startFading();
    void startWave();
    /// Each digit comes from the cell listed for it.
    void startSliding(std::vector<Cell> origins);

signals:
    void selectionChanged();
    void tapped(pasapas::Cell cell, pasapas::Tap tap);
    /// With the right button. It selects the cell, unless that is one of the selection.
    void rightTapped(pasapas::Cell cell, pasapas::Tap tap);
    /// The left button has been let go, with no key held to add more cells.
    void traced();
    /// Space or Enter.
    void pressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void moveTo(Cell cell, const CellSet& selection);
    /// Whether a step to the cell brings the trace round to its start.
    bool closesTrace(Cell cell) const;

    /// Tells a screen reader about the cell at the cursor.
    void tellCursor(QAccessible::Event change);

    Scene scene_;
    Lettering lettering_;
    bool selectable_;
    Cell lastCursor_;
    std::vector<Cell> order_;
    bool closed_ = false;
    std::optional<Cell> tapping_;
    Tap tap_;
    bool tabbedTo_ = false;
    QVariantAnimation fade_;
    QVariantAnimation wave_;
    QVariantAnimation slide_;
    std::vector<Cell> origins_;
};

} // namespace pasapas
