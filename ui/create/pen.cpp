#include "ui/create/pen.h"

#include <QShortcut>
#include <QSpinBox>

namespace pasapas {

Pen::Pen(BoardWidget& board, QWidget* page)
    : board_(board),
      digits_(new DigitRow(page)),
      inks_{newButton("drawGivens"), newButton("drawRegions"), newButton("drawCages")},
      skip_(newButton("skip")),
      total_(new QSpinBox),
      cage_(newButton("makeCage")),
      erase_(newButton("eraseGiven")),
      clear_(newButton("clearGivens"))
{
    total_->setObjectName(QStringLiteral("cageTotal"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(digits_);
    layout->addLayout(newRow({inks_[0], inks_[1], inks_[2], skip_, total_, cage_, erase_, clear_}));
    for (const Ink ink : {Ink::Givens, Ink::Regions, Ink::Cages}) {
        inks_[static_cast<int>(ink)]->setCheckable(true);
        connect(inks_[static_cast<int>(ink)], &QToolButton::clicked, this, [this, ink] {
            ink_ = ink;
            emit inkChanged();
        });
    }

    const auto blank = [this] { type(std::nullopt); };
    connect(digits_, &DigitRow::clicked, this, &Pen::type);
    connect(digits_, &DigitRow::typed, this, &Pen::type);
    connect(digits_, &DigitRow::zeroTyped, this, blank);
    connect(skip_, &QToolButton::clicked, this, blank);
    connect(&board, &BoardWidget::pressed, skip_, &QToolButton::click);
    connect(&board, &BoardWidget::selectionChanged, this, [this] { typedTotal_ = 0; });
    connect(new QShortcut(Qt::Key_Period, page), &QShortcut::activated, skip_, &QToolButton::click);
    connect(new QShortcut(Qt::Key_Delete, page), &QShortcut::activated, this, &Pen::erase);
    connect(new QShortcut(Qt::Key_Backspace, page), &QShortcut::activated, this, [this] {
        if (ink_ != Ink::Cages)
            advance(-1);
        erase();
    });
    connect(erase_, &QToolButton::clicked, this, &Pen::erase);
    connect(clear_, &QToolButton::clicked, this, &Pen::clear);
    connect(cage_, &QToolButton::clicked, this, &Pen::makeCage);
    retranslateUi();
}

void Pen::display(const Draft& draft)
{
    const Variant before = std::exchange(draft_, draft).variant();
    const Variant variant = draft.variant();
    if (variant != before)
        ink_ = variant.killer                                             ? Ink::Cages
               : variant.jigsaw && draft.puzzle().givens.filled().empty() ? Ink::Regions
                                                                          : Ink::Givens;
    const std::array offered{variant.jigsaw || variant.killer, variant.jigsaw, variant.killer};
    for (std::size_t index = 0; index < inks_.size(); ++index) {
        inks_[index]->setVisible(offered[index]);
        inks_[index]->setChecked(static_cast<Ink>(index) == ink_);
    }
    skip_->setEnabled(ink_ != Ink::Cages);
    skip_->setVisible(!offered[0]);
    total_->setRange(1, draft.puzzle().rules->houseTotal());
    total_->setVisible(ink_ == Ink::Cages);
    cage_->setVisible(ink_ == Ink::Cages);
    erase_->setVisible(ink_ != Ink::Regions);
    clear_->setVisible(ink_ != Ink::Cages);
    if (ink_ == Ink::Cages)
        digits_->displayFigures();
    else if (ink_ == Ink::Regions)
        digits_->displayRegions(*draft.puzzle().rules, draft.regionNumbers());
    else
        digits_->display(*draft.puzzle().rules, draft.puzzle().givens, std::nullopt);
}

void Pen::type(std::optional<Digit> digit)
{
    if (ink_ == Ink::Cages) {
        const int figure = digit ? digit->value() : 0;
        const int longer = typedTotal_ * 10 + figure;
        typedTotal_ = longer <= total_->maximum() ? longer : figure;
        total_->setValue(typedTotal_);
        // The first figure of a total is no reason to complain that it is too low.
        const auto [least, most] = draft_.plan().totalsOf(board_.selection().size());
        if (typedTotal_ > 0 && (typedTotal_ >= least || typedTotal_ * 10 > most))
            makeCage();
        return;
    }
    Draft draft = draft_;
    if (ink_ == Ink::Givens) {
        draft.setGivens(board_.selection(), digit);
    } else if (digit) {
        draft.setRegion(board_.selection(), *digit);
    }
    emit edited(draft);
    advance(1);
}

void Pen::makeCage()
{
    Draft draft = draft_;
    if (!board_.selection().empty())
        draft.setCage({board_.selection(), total_->value()});
    emit edited(draft);
    board_.setFocus();
}

void Pen::erase()
{
    Draft draft = draft_;
    if (ink_ == Ink::Cages)
        draft.eraseCages(board_.selection());
    else if (ink_ == Ink::Givens)
        draft.setGivens(board_.selection(), std::nullopt);
    typedTotal_ = 0;
    emit edited(draft);
}

void Pen::clear()
{
    Draft blank;
    blank.setVariant(draft_.variant());
    emit edited(blank);
    board_.select(Cell());
}

void Pen::advance(int cells)
{
    const int from = board_.cursorCell().value_or(Cell()).index();
    board_.select(Cell(std::clamp(from + cells, 0, draft_.puzzle().rules->cellCount() - 1)));
}

void Pen::retranslateUi()
{
    inks_[0]->setText(tr("Givens"));
    inks_[1]->setText(tr("Regions"));
    inks_[2]->setText(tr("Cages"));
    skip_->setText(tr("Leave blank"));
    total_->setAccessibleName(tr("The cage's total"));
    cage_->setText(tr("Make a cage"));
    erase_->setText(tr("Erase"));
    clear_->setText(tr("Clear the board"));
}

} // namespace pasapas
