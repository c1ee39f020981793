#include "ui/board/digit_row.h"

#include "ui/board/digit_button.h"

namespace pasapas {

DigitRow::DigitRow(QWidget* page) : keys_(new DigitKeys(page))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Digit digit : DigitSet::upTo(maxDigits)) {
        auto* button = new DigitButton("digit", digit);
        buttons_.push_back(button);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, digit] { emit clicked(digit); });
        connect(button, &DigitButton::rightClicked, this, [this, digit] { emit rightClicked(digit); });
    }
    connect(keys_, &DigitKeys::typed, this, &DigitRow::typed);
    connect(keys_, &DigitKeys::zeroTyped, this, &DigitRow::zeroTyped);
}

void DigitRow::display(const Rules& rules, const Grid& grid, std::optional<Digit> inHand, const CellSet& wrong)
{
    keys_->setDigits(rules.digits());
    layout()->setSpacing(rules.digits().size() > 9 ? 2 : 4);
    const int copies = rules.cellCount() / rules.digits().size();
    const CellSet faulty = wrong | clashes(rules, grid);
    for (DigitButton* button : buttons_) {
        button->setVisible(rules.digits().contains(button->digit()));
        button->setChecked(button->digit() == inHand);
        const CellSet cells = grid.cellsWith(button->digit());
        const bool finished = cells.size() == copies && !cells.intersects(faulty);
        button->setLeft(copies - cells.size(), finished, finished);
    }
    render();
}

void DigitRow::check(DigitSet digits)
{
    for (DigitButton* button : buttons_)
        button->setChecked(digits.contains(button->digit()));
}

void DigitRow::displayRegions(const Rules& rules, const Grid& numbers)
{
    display(rules, numbers, std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(button->left(), button->left() == 0, false);
}

void DigitRow::displayFigures(const Rules& rules)
{
    display(rules, Grid(), std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(std::nullopt, false, false);
    render();
}

void DigitRow::render()
{
    for (DigitButton* button : buttons_) {
        const QString digit = QString::number(button->digit().value());
        const std::optional<int> left = button->left();
        //: For a screen reader. %1 is a digit of the palette.
        button->setAccessibleName(left ? tr("%1, %n left to place", nullptr, std::max(0, *left)).arg(digit) : digit);
    }
}

} // namespace pasapas
