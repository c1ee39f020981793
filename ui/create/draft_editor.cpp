#include "ui/create/draft_editor.h"

#include "core/setter/editing.h"
#include "ui/board/palette_box.h"

#include <QShortcut>

namespace pasapas {

DraftEditor::DraftEditor(Drafting& drafting, BoardWidget& board, QWidget* page)
    : drafting_(drafting),
      board_(board),
      finish_(new QShortcut(&board)),
      digits_(new DigitPad(page)),
      modes_{newButton("drawGivens"), newButton("drawEntries"), newButton("drawRules")},
      skip_(newButton("skip")),
      zero_(newButton("zero")),
      erase_(newButton("eraseGiven")),
      clear_(newButton("clearGivens"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto* palette = new PaletteBox(digits_, {{modes_.begin(), modes_.end()}, {skip_, zero_}, {erase_, clear_}});
    layout->addWidget(palette);
    for (const Mode mode : {Mode::Givens, Mode::Entries, Mode::Rules}) {
        modes_[static_cast<int>(mode)]->setCheckable(true);
        connect(modes_[static_cast<int>(mode)], &QToolButton::clicked, this, [this, mode] { setMode(mode); });
    }

    const auto blank = [this] { type(std::nullopt); };
    connect(digits_, &DigitPad::clicked, this, [this](Digit digit) { type(digit); });
    connect(digits_, &DigitPad::typed, this,
            [this](Digit digit, Qt::KeyboardModifier held) { type(digit, held != Qt::NoModifier); });
    connect(digits_, &DigitPad::zeroTyped, this, blank);
    for (const QToolButton* button : {skip_, zero_})
        connect(button, &QToolButton::clicked, this, blank);
    connect(&board, &BoardWidget::traced, this, &DraftEditor::draw);
    connect(&board, &BoardWidget::pressed, this, &DraftEditor::draw);
    connect(&board, &BoardWidget::pressed, skip_, &QToolButton::click);
    connect(&board, &BoardWidget::selectionChanged, this, [this] {
        drafting_.lift();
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

void DraftEditor::draw()
{
    if (mode() == Mode::Rules && drafting_.pen().kind().layout != Layout::Board)
        drafting_.draw(board_.trace());
}

void DraftEditor::type(std::optional<Digit> digit, bool byHand)
{
    if (mode() == Mode::Rules) {
        drafting_.type(board_.trace(), digit ? digit->value() : 0);
        if (drafting_.draws(Pen::regions))
            advance(1);
        return;
    }
    if (pastEnd_) {
        emit overran();
        return;
    }
    Draft draft = drafting_.draft();
    if (mode() == Mode::Entries || byHand)
        draft.setEntries(board_.selection() & writable(), digit);
    else
        draft.setGivens(board_.selection(), digit);
    if (draft.sheet().entries != drafting_.draft().sheet().entries)
        emit handwritten();
    drafting_.edit(draft);
    if (!advance(1))
        setPastEnd(true);
}

void DraftEditor::backspace()
{
    if ((mode() != Mode::Rules || drafting_.draws(Pen::regions)) && !pastEnd_)
        advance(-1);
    erase();
}

void DraftEditor::erase()
{
    Draft draft = drafting_.draft();
    if (mode() != Mode::Rules) {
        draft.setGivens(board_.selection() & writable(), std::nullopt);
    } else if (Plan plan = draft.plan(); !drafting_.draws(Pen::regions)) {
        takeOffAround(plan, board_.selection(), drafting_.pen().kind());
        draft.setPlan(plan);
    }
    setPastEnd(false);
    drafting_.edit(draft);
    drafting_.lift();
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
    modes_[2]->setText(tr("Rules"));
    modes_[2]->setToolTip(tr("Draw cages, regions, thermometers, dots and other rules, and fill in givens."));
    skip_->setText(tr("Leave blank"));
    zero_->setText(QStringLiteral("0"));
    erase_->setText(tr("Erase"));
    clear_->setText(tr("Clear the board"));

    const Draft& draft = drafting_.draft();
    const Pen& pen = drafting_.pen();
    const bool rules = mode() == Mode::Rules;
    const bool regions = drafting_.draws(Pen::regions);
    for (std::size_t index = 0; index < modes_.size(); ++index)
        modes_[index]->setChecked(static_cast<Mode>(index) == mode());
    modes_[2]->setVisible(!draft.plan().isMagic());
    skip_->setEnabled(!rules || regions);
    skip_->setVisible(!rules);
    zero_->setVisible(rules);
    zero_->setEnabled(pen.kind().numbers.most == 1);
    erase_->setVisible(!regions);
    if (regions)
        digits_->displayRegions(*draft.puzzle().rules, draft.regionNumbers());
    else if (rules)
        digits_->displayFigures(pen.takesDigits() ? *draft.puzzle().rules : *Rules::classic());
    else
        digits_->display(*draft.puzzle().rules, draft.sheet().grid(), std::nullopt);
}

} // namespace pasapas
