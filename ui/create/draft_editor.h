#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/create/drafting.h"

class QShortcut;

namespace pasapas {

/// The palette of the Create page, and what it, the keys and the mouse do to the draft: type givens and handwritten
/// digits, or draw rules.
class DraftEditor final : public Panel {
    Q_OBJECT

public:
    using Mode = Drafting::Mode;

    DraftEditor(Drafting& drafting, BoardWidget& board, QWidget* page);

    void setMode(Mode mode);

signals:

    /// A handwritten digit is about to change.
    void handwritten();
    /// Enter, after the last cell.
    void finished();
    /// A digit or a blank too many, which has changed nothing.
    void overran();

private:
    void render() override;
    Mode mode() const { return drafting_.mode(); }

    void type(std::optional<Digit> digit, bool byHand = false);
    void backspace();
    void erase();
    void clear();
    void draw();
    /// Handwritten digits go round the givens.
    CellSet writable() const;
    /// To the next such cell in reading order, or the one before. Returns whether there was one.
    bool advance(int step);
    void setPastEnd(bool past);

    Drafting& drafting_;
    BoardWidget& board_;
    bool pastEnd_ = false; ///< The last cell has been typed, though the cursor is still on it.
    QShortcut* finish_;
    DigitPad* digits_;
    std::array<QToolButton*, 3> modes_;
    QToolButton* skip_;
    QToolButton* zero_;
    QToolButton* erase_;
    QToolButton* clear_;
};

} // namespace pasapas
