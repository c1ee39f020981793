#include "ui/board/digit_row.h"

#include "ui/paint/theme.h"

#include <QPainter>

namespace pasapas {

class DigitButton : public QToolButton {
public:
    explicit DigitButton(Digit digit) : digit_(digit)
    {
        setObjectName(QStringLiteral("digit%1").arg(digit.value()));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    Digit digit() const { return digit_; }
    std::optional<int> left() const { return left_; }
    void setLeft(std::optional<int> left, bool faint)
    {
        left_ = left;
        faint_ = faint;
        update();
    }

    QSize sizeHint() const override { return {fontMetrics().height() * 2, fontMetrics().height() * 3}; }

protected:
    /// The page decides which digit is in hand.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        const Theme& theme = Theme::current();
        const bool faint = faint_ || !isEnabled();
        QPainter painter(this);
        QFont type = font();
        type.setPixelSize(qRound(height() * 0.22));
        painter.setFont(type);
        painter.setPen(isChecked() && isEnabled() ? theme.onAccent : theme.muted);
        if (left_)
            painter.drawText(QRectF(0, height() * 0.62, width(), height() * 0.32), Qt::AlignCenter,
                             left_ == 0 ? QStringLiteral("✓") : QString::number(*left_));
        type.setPixelSize(qRound(std::min(height() * 0.44, width() * 0.62)));
        type.setBold(true);
        painter.setFont(type);
        painter.setPen(isChecked() && isEnabled() ? theme.onAccent : faint ? theme.disabled : theme.ink);
        painter.drawText(QRectF(0, height() * 0.06, width(), height() * (left_ ? 0.62 : 0.88)), Qt::AlignCenter,
                         QString::number(digit_.value()));
    }

private:
    Digit digit_;
    std::optional<int> left_;
    bool faint_ = false;
};

DigitRow::DigitRow(QWidget* page) : keys_(new DigitKeys(page))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Digit digit : DigitSet::upTo(maxDigits)) {
        auto* button = new DigitButton(digit);
        buttons_.push_back(button);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, digit] { emit clicked(digit); });
    }
    connect(keys_, &DigitKeys::typed, this, &DigitRow::typed);
    connect(keys_, &DigitKeys::zeroTyped, this, &DigitRow::zeroTyped);
}

void DigitRow::display(const Rules& rules, const Grid& grid, std::optional<Digit> inHand)
{
    keys_->setDigits(rules.digits());
    layout()->setSpacing(rules.digits().size() > 9 ? 2 : 4);
    const int copies = rules.cellCount() / rules.digits().size();
    for (DigitButton* button : buttons_) {
        button->setVisible(rules.digits().contains(button->digit()));
        button->setChecked(button->digit() == inHand);
        const int left = copies - grid.cellsWith(button->digit()).size();
        button->setLeft(left, left <= 0);
    }
    retranslateUi();
}

void DigitRow::displayRegions(const Rules& rules, const Grid& numbers)
{
    display(rules, numbers, std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(button->left(), false);
}

void DigitRow::displayFigures()
{
    display(*Rules::classic(), Grid(), std::nullopt);
    for (DigitButton* button : buttons_)
        button->setLeft(std::nullopt, false);
    retranslateUi();
}

void DigitRow::retranslateUi()
{
    for (DigitButton* button : buttons_) {
        const QString digit = QString::number(button->digit().value());
        const std::optional<int> left = button->left();
        //: For a screen reader. %1 is a digit of the palette.
        button->setAccessibleName(left ? tr("%1, %n left to place", nullptr, std::max(0, *left)).arg(digit) : digit);
    }
}

} // namespace pasapas
