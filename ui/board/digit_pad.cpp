#include "ui/board/digit_pad.h"

#include "ui/board/digit_button.h"

#include <QGridLayout>

#include <cmath>

namespace pasapas {

DigitPad::DigitPad(QWidget* page) : keys_(new DigitKeys(page))
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Digit digit : DigitSet::upTo(maxDigits)) {
        auto* button = new DigitButton("digit", digit);
        buttons_.push_back(button);
        button->setParent(this);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(button, &QToolButton::clicked, this, [this, digit] { emit clicked(digit); });
        connect(button, &DigitButton::rightClicked, this, [this, digit] { emit rightClicked(digit); });
    }
    connect(keys_, &DigitKeys::typed, this, &DigitPad::typed);
    connect(keys_, &DigitKeys::zeroTyped, this, &DigitPad::zeroTyped);
    layOut();
}

void DigitPad::setFlat(bool flat)
{
    flat_ = flat;
    layOut();
}

QSize DigitPad::sizeHint() const
{
    return (QSizeF(14, flat_ ? 2.9 : 9.4) * fontMetrics().height()).toSize();
}

QSize DigitPad::minimumSizeHint() const
{
    return sizeHint();
}

void DigitPad::layOut()
{
    auto* grid = static_cast<QGridLayout*>(layout());
    const int across = flat_ ? count_ : static_cast<int>(std::ceil(std::sqrt(count_)));
    for (DigitButton* button : buttons_) {
        const int index = button->digit().index();
        grid->removeWidget(button);
        if (index < count_)
            grid->addWidget(button, index / across, index % across);
        button->setVisible(index < count_);
    }
    setSizePolicy(flat_ ? QSizePolicy::Preferred : QSizePolicy::Fixed, QSizePolicy::Fixed);
    updateGeometry();
}

void DigitPad::offerOnly(DigitSet digits)
{
    for (DigitButton* button : buttons_)
        button->setEnabled(digits.contains(button->digit()));
}

void DigitPad::display(const Rules& rules, const Grid& grid, std::optional<Digit> inHand, const CellSet& wrong)
{
    keys_->setDigits(rules.digits());
    if (const int count = rules.digits().size(); std::exchange(count_, count) != count)
        layOut();
    const int copies = rules.cellCount() / rules.digits().size();
    const CellSet faulty = wrong | clashes(rules, grid);
    for (DigitButton* button : buttons_) {
        button->setEnabled(true);
        button->setChecked(button->digit() == inHand);
        const CellSet cells = grid.cellsWith(button->digit());
        const bool finished = cells.size() == copies && !cells.intersects(faulty);
        // Nothing says how many of each digit a board with no houses takes.
        if (rules.plan().annex.free)
            button->setLeft(std::nullopt, false, false);
        else
            button->setLeft(copies - cells.size(), finished, finished);
    }
    render();
}

void DigitPad::check(DigitSet digits)
{
    for (DigitButton* button : buttons_)
        button->setChecked(digits.contains(button->digit()));
}

void DigitPad::displayRegions(const Rules& rules, const Grid& numbers)
{
    display(rules, numbers, std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(button->left(), button->left() == 0, false);
}

void DigitPad::displayFigures(const Rules& rules)
{
    display(rules, Grid(), std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(std::nullopt, false, false);
    render();
}

void DigitPad::render()
{
    for (DigitButton* button : buttons_) {
        const QString digit = QString::number(button->digit().value());
        const std::optional<int> left = button->left();
        //: For a screen reader. %1 is a digit of the palette.
        button->setAccessibleName(left ? tr("%1, %n left to place", nullptr, std::max(0, *left)).arg(digit) : digit);
    }
}

} // namespace pasapas
