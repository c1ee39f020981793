#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/lettering.h"
#include "ui/paint/scene.h"

#include <QAccessible>
#include <QVariantAnimation>
#include <QWidget>

namespace pasapas {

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
    const CellSet& selection() const { return scene_.selected; }
    std::optional<Cell> cursorCell() const { return scene_.cursor; }
    void select(std::optional<Cell> cell);
    void point(const CellSet& cells);

    void startFading();
    void startWave();
    /// Each digit comes from the cell listed for it.
    void startSliding(std::vector<Cell> origins);

signals:
    void selectionChanged();
    /// A plain click on one cell; `again` if it was the selection already.
    void tapped(pasapas::Cell cell, bool again);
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

    /// Tells a screen reader about the cell at the cursor.
    void tellCursor(QAccessible::Event change);

    Scene scene_;
    Lettering lettering_;
    bool selectable_;
    Cell lastCursor_;
    std::optional<Cell> tapping_;
    bool tappingAgain_ = false;
    bool tabbedTo_ = false;
    QVariantAnimation fade_;
    QVariantAnimation wave_;
    QVariantAnimation slide_;
    std::vector<Cell> origins_;
};

} // namespace pasapas
