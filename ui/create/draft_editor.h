#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/create/drafting.h"

class QShortcut;
class QSpinBox;

namespace pasapas {

/// The palette of the Create page, and what it and the keys do to the draft: type givens and
/// handwritten digits, number regions, or give cages their totals.
class DraftEditor final : public Panel {
    Q_OBJECT

public:
    using Mode = Drafting::Mode;

    DraftEditor(Drafting& drafting, BoardWidget& board, QWidget* page);

    void setMode(Mode mode);

signals:

    /// A handwritten digit is about to change.
    void handwritten();
    /// For the number of a rule.
    void figureTyped(int figure);
    /// Enter, after the last cell.
    void finished();
    /// A digit or a blank too many, which has changed nothing.
    void overran();

private:
    void render() override;
    Mode mode() const { return drafting_.mode(); }
    void showModes();

    void type(std::optional<Digit> digit, bool byHand = false);
    void typeTotal(int figure);
    void backspace();
    void erase();
    void clear();
    void makeCage();
    /// Handwritten digits go round the givens.
    CellSet writable() const;
    /// To the next such cell in reading order, or the one before. Returns whether there was one.
    bool advance(int step);
    void setPastEnd(bool past);

    Drafting& drafting_;
    BoardWidget& board_;
    int typedTotal_ = 0;   ///< The figures typed since the selection last changed.
    bool pastEnd_ = false; ///< The last cell has been typed, though the cursor is still on it.
    QShortcut* finish_;
    DigitPad* digits_;
    std::array<QToolButton*, 5> modes_;
    QToolButton* skip_;
    QSpinBox* total_;
    QToolButton* cage_;
    QToolButton* erase_;
    QToolButton* clear_;
};

} // namespace pasapas
