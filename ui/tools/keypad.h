#pragma once

#include "ui/common/panel.h"
#include "ui/tools/tools.h"

class QGridLayout;

namespace pasapas {

class DigitButton;

/// The digits beside the selected cell, so that the mouse need not travel. It lies on the board, and takes no keys.
class Keypad final : public Panel {
    Q_OBJECT

public:
    Keypad(Tools& tools, const Settings& settings, BoardWidget& board);

    /// With `toggle`, closes it instead if it is open with that pen.
    void open(Tools::Pen pen, bool toggle);
    /// Follows what the board shows.
    void refresh();

private:
    void render() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    // A click between the keys must not reach the cell beneath.
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}

    void choose(Digit digit, Tools::Pen pen);
    void layOut();
    void place();

    Tools& tools_;
    const Settings& settings_;
    BoardWidget& board_;
    QGridLayout* grid_;
    std::vector<DigitButton*> keys_;
    QToolButton* note_;
    QToolButton* corner_;
    QToolButton* erase_;
    Tools::Pen pen_ = Tools::Pen::Digit;
    bool closedByClick_ = false; ///< And the board has had no click since.
    CellSet cells_;              ///< The selection that it was opened for.
};

} // namespace pasapas
