#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/digit_row.h"
#include "ui/create/draft.h"

class QSpinBox;

namespace pasapas {

/// The controls under the board on the Create page, and what they and the keys do to the draft: type givens, number
/// regions, or give cages their totals.
class Pen final : public Panel {
    Q_OBJECT

public:
    enum class Ink : std::uint8_t { Givens, Regions, Cages };

    Pen(BoardWidget& board, QWidget* page);

    Ink ink() const { return ink_; }
    void display(const Draft& draft);

signals:
    void edited(const pasapas::Draft& draft);
    void inkChanged();

private:
    void retranslateUi() override;
    void type(std::optional<Digit> digit);
    void erase();
    void clear();
    void makeCage();
    void advance(int cells);

    BoardWidget& board_;
    Draft draft_;
    Ink ink_ = Ink::Givens;
    int typedTotal_ = 0; ///< The figures typed since the selection last changed.
    DigitRow* digits_;
    std::array<QToolButton*, 3> inks_;
    QToolButton* skip_;
    QSpinBox* total_;
    QToolButton* cage_;
    QToolButton* erase_;
    QToolButton* clear_;
};

} // namespace pasapas
