#include "ui/create/draft_editor.h"

#include "core/board/kinds/kinds.h"
#include "ui/board/palette_box.h"

#include <QShortcut>
#include <QSpinBox>

namespace pasapas {

DraftEditor::DraftEditor(Drafting& drafting, BoardWidget& board, QWidget* page)
    : drafting_(drafting),
      board_(board),
      finish_(new QShortcut(&board)),
      digits_(new DigitPad(page)),
      modes_{newButton("drawGivens"), newButton("drawEntries"), newButton("drawRegions"), newButton("drawCages"),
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
    auto* palette = new PaletteBox(digits_, {{modes_.begin(), modes_.end()}, {skip_, total_, cage_}, {erase_, clear_}});
    layout->addWidget(palette);
    for (const Mode mode : {Mode::Givens, Mode::Entries, Mode::Regions, Mode::Cages, Mode::Rules}) {
        modes_[static_cast<int>(mode)]->setCheckable(true);
        connect(modes_[static_cast<int>(mode)], &QToolButton::clicked, this, [this, mode] { setMode(mode); });
    }

    const auto blank = [this] { type(std::nullopt); };
    connect(digits_, &DigitPad::clicked, this, [this](Digit digit) { type(digit); });
    connect(digits_, &DigitPad::typed, this,
            [this](Digit digit, Qt::KeyboardModifier held) { type(digit, held != Qt::NoModifier); });
    connect(digits_, &DigitPad::zeroTyped, this, blank);
    connect(skip_, &QToolButton::clicked, this, blank);
    connect(&board, &BoardWidget::pressed, skip_, &QToolButton::click);
    connect(&board, &BoardWidget::selectionChanged, this, [this] {
        typedTotal_ = 0;
        setPastEnd(false);
    });
    // The keypad's decimal key is one or the other, by the language of the keyboard.
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Comma})
        connect(new QShortcut(key, page), &QShortcut::activated, skip_, &QToolButton::click);
    connect(new QShortcut(Qt::Key_Delete, page), &QShortcut::activated, this, &DraftEditor::erase);
    connect(new QShortcut(Qt::Key_Backspace, page), &QShortcut::activated, this, &DraftEditor::backspace);
    finish_->setKeys({Qt::Key_Return, Qt::Key_Enter});
    finish_->setContext(Qt::WidgetShortcut);
    finish_->setAutoRepeat(false);
    finish_->setEnabled(false);
    connect(finish_, &QShortcut::activated, this, &DraftEditor::finished);
    connect(erase_, &QToolButton::clicked, this, &DraftEditor::erase);
    connect(clear_, &QToolButton::clicked, this, &DraftEditor::clear);
    connect(cage_, &QToolButton::clicked, this, &DraftEditor::makeCage);
    connect(&drafting, &Drafting::edited, this, [this] { setPastEnd(false); });
    connect(&drafting, &Drafting::changed, this, &DraftEditor::render);
    render();
}

void DraftEditor::setMode(Mode mode)
{
    const bool again = pastEnd_ && mode != drafting_.mode();
    drafting_.setMode(mode);
    // After the printed digits, the handwritten ones are a second reading from the top.
    if (mode == Mode::Entries && again && !writable().empty())
        board_.select(writable().first());
    else if (mode == Mode::Entries && !writable().intersects(board_.selection()))
        advance(1);
    if (again)
        setPastEnd(false);
}

void DraftEditor::showModes()
{
    const Draft& draft = drafting_.draft();
    const Variant variant = draft.variant();
    const std::array offered{true, true, variant.jigsaw, variant.killer, !variant.magic};
    for (std::size_t index = 0; index < modes_.size(); ++index) {
        modes_[index]->setVisible(offered[index]);
        modes_[index]->setChecked(static_cast<Mode>(index) == mode());
    }
    skip_->setEnabled(mode() != Mode::Cages && mode() != Mode::Rules);
    skip_->setVisible(!variant.jigsaw && !variant.killer && mode() != Mode::Rules);
    total_->setRange(1, draft.puzzle().rules->houseTotal());
    total_->setVisible(mode() == Mode::Cages);
    cage_->setVisible(mode() == Mode::Cages);
    erase_->setVisible(mode() != Mode::Regions);
    clear_->setVisible(mode() != Mode::Cages);
    if (mode() == Mode::Cages || mode() == Mode::Rules)
        digits_->displayFigures();
    else if (mode() == Mode::Regions)
        digits_->displayRegions(*draft.puzzle().rules, draft.regionNumbers());
    else
        digits_->display(*draft.puzzle().rules, draft.sheet().grid(), std::nullopt);
}

void DraftEditor::type(std::optional<Digit> digit, bool byHand)
{
    if (mode() == Mode::Cages) {
        typeTotal(digit ? digit->value() : 0);
        return;
    }
    if (mode() == Mode::Rules) {
        emit figureTyped(digit ? digit->value() : 0);
        return;
    }
    if (pastEnd_) {
        emit overran();
        return;
    }
    Draft draft = drafting_.draft();
    if (mode() == Mode::Regions) {
        if (digit)
            draft.setRegion(board_.selection(), *digit);
    } else if (mode() == Mode::Entries || byHand) {
        draft.setEntries(board_.selection() & writable(), digit);
    } else {
        draft.setGivens(board_.selection(), digit);
    }
    if (draft.sheet().entries != drafting_.draft().sheet().entries)
        emit handwritten();
    drafting_.edit(draft);
    if (!advance(1))
        setPastEnd(mode() != Mode::Regions);
}

void DraftEditor::typeTotal(int figure)
{
    const int longer = typedTotal_ * 10 + figure;
    typedTotal_ = longer <= total_->maximum() ? longer : figure;
    total_->setValue(typedTotal_);
    // The first figure of a total is no reason to complain that it is too low.
    const auto [least, most] = drafting_.draft().plan().totalsOf(board_.selection().size());
    if (typedTotal_ > 0 && (typedTotal_ >= least || typedTotal_ * 10 > most))
        makeCage();
}

void DraftEditor::backspace()
{
    if (mode() != Mode::Cages && mode() != Mode::Rules && !pastEnd_)
        advance(-1);
    erase();
}

void DraftEditor::makeCage()
{
    Draft draft = drafting_.draft();
    if (!board_.selection().empty())
        draft.setCage({board_.selection(), total_->value()});
    drafting_.edit(draft);
    board_.setFocus();
}

void DraftEditor::erase()
{
    Draft draft = drafting_.draft();
    if (mode() == Mode::Cages || mode() == Mode::Rules)
        draft.eraseConstraints(board_.selection(), mode() == Mode::Cages ? &kinds::cage : nullptr);
    else if (mode() != Mode::Regions)
        draft.setGivens(board_.selection() & writable(), std::nullopt);
    typedTotal_ = 0;
    setPastEnd(false);
    drafting_.edit(draft);
}

void DraftEditor::clear()
{
    Draft blank;
    blank.setVariant(drafting_.draft().variant());
    drafting_.edit(blank);
    board_.select(Cell());
    if (mode() == Mode::Entries)
        setMode(Mode::Givens);
}

CellSet DraftEditor::writable() const
{
    const Puzzle& puzzle = drafting_.draft().puzzle();
    return puzzle.rules->cells() - (mode() == Mode::Entries ? puzzle.givens.filled() : CellSet());
}

bool DraftEditor::advance(int step)
{
    const CellSet cells = writable();
    const Cell from = board_.cursorCell().value_or(Cell());
    for (int index = from.index() + step; index >= 0 && index < drafting_.draft().puzzle().rules->cellCount();
         index += step)
        if (cells.contains(Cell(index))) {
            board_.select(Cell(index));
            return true;
        }
    board_.select(from);
    return false;
}

void DraftEditor::setPastEnd(bool past)
{
    pastEnd_ = past;
    finish_->setEnabled(past);
}

void DraftEditor::render()
{
    modes_[0]->setText(tr("Printed"));
    modes_[0]->setToolTip(tr("Type the givens, which the puzzle comes with."));
    modes_[1]->setText(tr("By hand"));
    modes_[1]->setToolTip(tr("Type the digits that you have already written. They will be yours in the game."));
    modes_[2]->setText(tr("Regions"));
    modes_[3]->setText(tr("Cages"));
    modes_[4]->setText(tr("Rules"));
    modes_[4]->setToolTip(tr("Set a puzzle: draw thermometers, arrows, dots and other rules, and fill in givens."));
    skip_->setText(tr("Leave blank"));
    total_->setAccessibleName(tr("The cage's total"));
    cage_->setText(tr("Make a cage"));
    erase_->setText(tr("Erase"));
    clear_->setText(tr("Clear the board"));
    showModes();
}

} // namespace pasapas
