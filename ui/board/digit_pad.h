#pragma once

#include "core/board/grid.h"
#include "ui/board/digit_keys.h"
#include "ui/common/panel.h"

namespace pasapas {

class DigitButton;

/// The palette's digits, each with how many are left to place, and their keys.
class DigitPad final : public Panel {
    Q_OBJECT

public:
    /// The keys work while `page` is showing.
    explicit DigitPad(QWidget* page);

    /// In a row, as it is at first, or in a block. Either way its height does not depend on the board's size.
    void setFlat(bool flat);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// Leaves only those digits to press, until the next display.
    void offerOnly(DigitSet digits);

    /// A digit is ticked when all its copies are placed, and none of them clashes or is among the `wrong`.
    void display(const Rules& rules, const Grid& grid, std::optional<Digit> inHand, const CellSet& wrong = {});
    /// Shows several digits as chosen.
    void check(DigitSet digits);
    /// How many cells each region of a jigsaw lacks. A full one may still be wanted, so it does not fade.
    void displayRegions(const Rules& rules, const Grid& numbers);
    /// With no counts, for giving a number rather than placing it.
    void displayFigures(const Rules& rules = *Rules::classic());

signals:
    void clicked(pasapas::Digit digit);
    void rightClicked(pasapas::Digit digit);
    /// `held` is Shift, Ctrl or nothing.
    void typed(pasapas::Digit digit, Qt::KeyboardModifier held);
    void zeroTyped();

private:
    void render() override;
    void layOut();

    DigitKeys* keys_;
    std::vector<DigitButton*> buttons_;
    int count_ = 9;
    bool flat_ = true;
};

} // namespace pasapas
