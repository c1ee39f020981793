#include "ui/create/pen.h"

#include "core/board/kinds/kinds.h"

#include <QShortcut>
#include <QSpinBox>

namespace pasapas {

Pen::Pen(BoardWidget& board, QWidget* page)
    : board_(board),
      finish_(new QShortcut(&board)),
      digits_(new DigitRow(page)),
      inks_{newButton("drawGivens"), newButton("drawEntries"), newButton("drawRegions"), newButton("drawCages"),
            newButton("drawRules")},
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
    layout->addLayout(newRow({inks_[0], inks_[1], inks_[2], inks_[3], inks_[4], skip_, total_, cage_, erase_, clear_}));
    for (const Ink ink : {Ink::Givens, Ink::Entries, Ink::Regions, Ink::Cages, Ink::Rules}) {
        inks_[static_cast<int>(ink)]->setCheckable(true);
        connect(inks_[static_cast<int>(ink)], &QToolButton::clicked, this, [this, ink] { setInk(ink); });
    }

    const auto blank = [this] { type(std::nullopt); };
    connect(digits_, &DigitRow::clicked, this, [this](Digit digit) { type(digit); });
    connect(digits_, &DigitRow::typed, this,
            [this](Digit digit, Qt::KeyboardModifier held) { type(digit, held != Qt::NoModifier); });
    connect(digits_, &DigitRow::zeroTyped, this, blank);
    connect(skip_, &QToolButton::clicked, this, blank);
    connect(&board, &BoardWidget::pressed, skip_, &QToolButton::click);
    connect(&board, &BoardWidget::selectionChanged, this, [this] {
        typedTotal_ = 0;
        setPastEnd(false);
    });
    // The keypad's decimal key is one or the other, by the language of the keyboard.
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Comma})
        connect(new QShortcut(key, page), &QShortcut::activated, skip_, &QToolButton::click);
    connect(new QShortcut(Qt::Key_Delete, page), &QShortcut::activated, this, &Pen::erase);
    connect(new QShortcut(Qt::Key_Backspace, page), &QShortcut::activated, this, &Pen::backspace);
    finish_->setKeys({Qt::Key_Return, Qt::Key_Enter});
    finish_->setContext(Qt::WidgetShortcut);
    finish_->setAutoRepeat(false);
    finish_->setEnabled(false);
    connect(finish_, &QShortcut::activated, this, &Pen::finished);
    connect(erase_, &QToolButton::clicked, this, &Pen::erase);
    connect(clear_, &QToolButton::clicked, this, &Pen::clear);
    connect(cage_, &QToolButton::clicked, this, &Pen::makeCage);
    retranslateUi();
}

void Pen::setInk(Ink ink)
{
    const bool again = pastEnd_ && ink != ink_;
    ink_ = ink;
    // After the printed digits, the handwritten ones are a second reading from the top.
    if (ink == Ink::Entries && again && !writable().empty())
        board_.select(writable().first());
    else if (ink == Ink::Entries && !writable().intersects(board_.selection()))
        advance(1);
    if (again)
        setPastEnd(false);
    emit inkChanged();
}

void Pen::display(const Draft& draft)
{
    if (draft != draft_)
        setPastEnd(false);
    const Variant before = std::exchange(draft_, draft).variant();
    const Variant variant = draft.variant();
    if (variant != before && (ink_ != Ink::Rules || variant.magic))
        ink_ = variant.killer                                             ? Ink::Cages
               : variant.jigsaw && draft.puzzle().givens.filled().empty() ? Ink::Regions
                                                                          : Ink::Givens;
    const std::array offered{true, true, variant.jigsaw, variant.killer, !variant.magic};
    for (std::size_t index = 0; index < inks_.size(); ++index) {
        inks_[index]->setVisible(offered[index]);
        inks_[index]->setChecked(static_cast<Ink>(index) == ink_);
    }
    skip_->setEnabled(ink_ != Ink::Cages && ink_ != Ink::Rules);
    skip_->setVisible(!variant.jigsaw && !variant.killer && ink_ != Ink::Rules);
    total_->setRange(1, draft.puzzle().rules->houseTotal());
    total_->setVisible(ink_ == Ink::Cages);
    cage_->setVisible(ink_ == Ink::Cages);
    erase_->setVisible(ink_ != Ink::Regions);
    clear_->setVisible(ink_ != Ink::Cages);
    if (ink_ == Ink::Cages || ink_ == Ink::Rules)
        digits_->displayFigures();
    else if (ink_ == Ink::Regions)
        digits_->displayRegions(*draft.puzzle().rules, draft.regionNumbers());
    else
        digits_->display(*draft.puzzle().rules, draft.sheet().grid(), std::nullopt);
}

void Pen::type(std::optional<Digit> digit, bool handwritten)
{
    if (ink_ == Ink::Cages) {
        typeTotal(digit ? digit->value() : 0);
        return;
    }
    if (ink_ == Ink::Rules) {
        emit figureTyped(digit ? digit->value() : 0);
        return;
    }
    if (pastEnd_) {
        emit overran();
        return;
    }
    Draft draft = draft_;
    if (ink_ == Ink::Regions) {
        if (digit)
            draft.setRegion(board_.selection(), *digit);
    } else if (ink_ == Ink::Entries || handwritten) {
        draft.setEntries(board_.selection() & writable(), digit);
    } else {
        draft.setGivens(board_.selection(), digit);
    }
    emit edited(draft);
    if (!advance(1))
        setPastEnd(ink_ != Ink::Regions);
}

void Pen::typeTotal(int figure)
{
    const int longer = typedTotal_ * 10 + figure;
    typedTotal_ = longer <= total_->maximum() ? longer : figure;
    total_->setValue(typedTotal_);
    // The first figure of a total is no reason to complain that it is too low.
    const auto [least, most] = draft_.plan().totalsOf(board_.selection().size());
    if (typedTotal_ > 0 && (typedTotal_ >= least || typedTotal_ * 10 > most))
        makeCage();
}

void Pen::backspace()
{
    if (ink_ != Ink::Cages && ink_ != Ink::Rules && !pastEnd_)
        advance(-1);
    erase();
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
    if (ink_ == Ink::Cages || ink_ == Ink::Rules)
        draft.eraseConstraints(board_.selection(), ink_ == Ink::Cages ? &kinds::cage : nullptr);
    else if (ink_ != Ink::Regions)
        draft.setGivens(board_.selection() & writable(), std::nullopt);
    typedTotal_ = 0;
    setPastEnd(false);
    emit edited(draft);
}

void Pen::clear()
{
    Draft blank;
    blank.setVariant(draft_.variant());
    emit edited(blank);
    board_.select(Cell());
    if (ink_ == Ink::Entries)
        setInk(Ink::Givens);
}

CellSet Pen::writable() const
{
    const Puzzle& puzzle = draft_.puzzle();
    return puzzle.rules->cells() - (ink_ == Ink::Entries ? puzzle.givens.filled() : CellSet());
}

bool Pen::advance(int step)
{
    const CellSet cells = writable();
    const Cell from = board_.cursorCell().value_or(Cell());
    for (int index = from.index() + step; index >= 0 && index < draft_.puzzle().rules->cellCount(); index += step)
        if (cells.contains(Cell(index))) {
            board_.select(Cell(index));
            return true;
        }
    board_.select(from);
    return false;
}

void Pen::setPastEnd(bool past)
{
    pastEnd_ = past;
    finish_->setEnabled(past);
}

void Pen::retranslateUi()
{
    inks_[0]->setText(tr("Printed"));
    inks_[0]->setToolTip(tr("Type the givens, which the puzzle comes with."));
    inks_[1]->setText(tr("By hand"));
    inks_[1]->setToolTip(tr("Type the digits that you have already written. They will be yours in the game."));
    inks_[2]->setText(tr("Regions"));
    inks_[3]->setText(tr("Cages"));
    inks_[4]->setText(tr("Rules"));
    inks_[4]->setToolTip(tr("Set a puzzle: draw thermometers, arrows, dots and other rules, and fill in givens."));
    skip_->setText(tr("Leave blank"));
    total_->setAccessibleName(tr("The cage's total"));
    cage_->setText(tr("Make a cage"));
    erase_->setText(tr("Erase"));
    clear_->setText(tr("Clear the board"));
}

} // namespace pasapas
