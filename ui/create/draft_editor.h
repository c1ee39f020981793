#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/digit_row.h"
#include "ui/create/draft.h"

class QShortcut;
class QSpinBox;

namespace pasapas {

/// The controls under the board on the Create page, and what they and the keys do to the draft: type givens and
/// handwritten digits, number regions, or give cages their totals.
class DraftEditor final : public Panel {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Givens, Entries, Regions, Cages, Rules };

    DraftEditor(BoardWidget& board, QWidget* page);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    void display(const Draft& draft);

signals:
    void edited(const pasapas::Draft& draft);
    void modeChanged();
    /// For the number of a rule.
    void figureTyped(int figure);
    /// Enter, after the last cell.
    void finished();
    /// A digit or a blank too many, which has changed nothing.
    void overran();

private:
    void retranslateUi() override;
    void type(std::optional<Digit> digit, bool handwritten = false);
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

    BoardWidget& board_;
    Draft draft_;
    Mode mode_ = Mode::Givens;
    int typedTotal_ = 0;   ///< The figures typed since the selection last changed.
    bool pastEnd_ = false; ///< The last cell has been typed, though the cursor is still on it.
    QShortcut* finish_;
    DigitRow* digits_;
    std::array<QToolButton*, 5> modes_;
    QToolButton* skip_;
    QSpinBox* total_;
    QToolButton* cage_;
    QToolButton* erase_;
    QToolButton* clear_;
};

} // namespace pasapas
