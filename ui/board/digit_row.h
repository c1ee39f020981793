#pragma once

#include "core/board/grid.h"
#include "ui/board/digit_keys.h"
#include "ui/common/panel.h"

namespace pasapas {

class DigitButton;

/// The palette's row of digits, each with how many are left to place, and their keys.
class DigitRow final : public Panel {
    Q_OBJECT

public:
    /// The keys work while `page` is showing.
    explicit DigitRow(QWidget* page);

    void display(const Rules& rules, const Grid& grid, std::optional<Digit> inHand);
    /// How many cells each region of a jigsaw lacks. A full one may still be wanted, so it does not fade.
    void displayRegions(const Rules& rules, const Grid& numbers);
    /// Just 1 to 9, whatever the board, for typing a number.
    void displayFigures();

signals:
    void clicked(pasapas::Digit digit);
    /// `asNote` if Shift or Ctrl was held.
    void typed(pasapas::Digit digit, bool asNote);
    void zeroTyped();

private:
    void retranslateUi() override;

    DigitKeys* keys_;
    std::vector<DigitButton*> buttons_;
};

} // namespace pasapas
