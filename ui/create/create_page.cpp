#include "ui/create/create_page.h"

#include "core/logic/grading.h"

#include <QShortcut>

namespace pasapas {

CreatePage::CreatePage(Settings& settings)
    : Page(settings, "createBoard", true),
      digits_(new DigitRow(this)),
      card_(new StepCard("createCard")),
      skip_(newButton("skip")),
      erase_(newButton("eraseGiven")),
      clear_(newButton("clearGivens")),
      play_(newButton("playCreated", Look::Primary)),
      watch_(newButton("watchCreated")),
      undo_(newPageAction("undoGiven", QKeySequence::keyBindings(QKeySequence::Undo))),
      redo_(newPageAction("redoGiven", QKeySequence::keyBindings(QKeySequence::Redo)))
{
    below().addWidget(digits_);
    below().addLayout(newRow({skip_, erase_, clear_}));
    beside().insertLayout(0, newRow({play_, watch_, nullptr, newButton(undo_), newButton(redo_)}));
    beside().addWidget(card_);
    beside().addStretch(1);

    const auto type = [this](std::optional<Digit> digit) {
        enter(digit);
        advance(1);
    };
    const auto blank = [type] { type(std::nullopt); };
    connect(digits_, &DigitRow::clicked, this, type);
    connect(digits_, &DigitRow::typed, this, type);
    connect(skip_, &QToolButton::clicked, this, blank);
    connect(&board(), &BoardWidget::pressed, this, blank);
    for (const Qt::Key key : {Qt::Key_0, Qt::Key_Period})
        connect(new QShortcut(key, this), &QShortcut::activated, this, blank);
    connect(erase_, &QToolButton::clicked, this, [this] { enter(std::nullopt); });
    connect(new QShortcut(Qt::Key_Delete, this), &QShortcut::activated, erase_, &QToolButton::click);
    connect(new QShortcut(Qt::Key_Backspace, this), &QShortcut::activated, this, [this] {
        advance(-1);
        enter(std::nullopt);
    });
    connect(clear_, &QToolButton::clicked, this, [this] {
        edit({});
        board().select(Cell());
    });
    connect(undo_, &QAction::triggered, this, [this] { goTo(cursor_ - 1); });
    connect(redo_, &QAction::triggered, this, [this] { goTo(cursor_ + 1); });
    connect(play_, &QToolButton::clicked, this, &CreatePage::playRequested);
    connect(watch_, &QToolButton::clicked, this, &CreatePage::watchRequested);
    connect(&settings, &Settings::changed, this, &CreatePage::retranslateUi);
    board().select(Cell());
    retranslateUi();
}

QString CreatePage::status() const
{
    return tr("%n given(s)", nullptr, puzzle().givens.filled().size());
}

void CreatePage::enter(std::optional<Digit> digit)
{
    Puzzle changed = puzzle();
    for (const Cell cell : board().selection())
        changed.givens.set(cell, digit);
    edit(changed);
}

void CreatePage::advance(int cells)
{
    const int from = board().cursorCell().value_or(Cell()).index();
    board().select(Cell(std::clamp(from + cells, 0, puzzle().rules->cellCount() - 1)));
}

void CreatePage::edit(const Puzzle& puzzle)
{
    if (puzzle == this->puzzle())
        return;
    history_.resize(cursor_ + 1);
    history_.push_back(puzzle);
    goTo(cursor_ + 1);
}

void CreatePage::goTo(int cursor)
{
    cursor_ = cursor;
    notice().hide();
    job_.start(
        [givens = puzzle()](const std::stop_token& stop) {
            const Solutions solutions = findSolutions(givens.start(), 2, stop);
            return Verdict{solutions, solutions.unique() ? gradeOf(givens, stop) : Grade{}};
        },
        [this](const Verdict& verdict) {
            verdict_ = verdict;
            retranslateUi();
        });
    retranslateUi();
}

Explanation CreatePage::verdictText() const
{
    const Text howTo(
        tr("Type the digits row by row: the cursor moves on by itself, and 0 or Space leaves a cell blank."));
    if (!verdict_ || puzzle().givens.filled().empty())
        return {.title = tr("Type a puzzle in"), .text = howTo};
    if (verdict_->solutions.unique())
        return {.title = tr("One solution"),
                .remark = Names::grade(verdict_->grade),
                .titleRole = Role::Placed,
                .text = Text(tr("This is a proper puzzle, ready to play or to watch."))};
    if (verdict_->solutions.several())
        return {.title = tr("More than one solution"), .text = Text(tr("It needs more givens.")) + howTo};
    return {.title = tr("No solution"),
            .titleRole = Role::Clash,
            .text = Text(
                puzzle().start().clashing()
                    ? tr("The givens with a red corner repeat a digit in a row, a column or a box.")
                    : tr("Nothing clashes, but the givens cannot all be right. Check them against the original."))};
}

void CreatePage::retranslateUi()
{
    skip_->setText(tr("Leave blank"));
    erase_->setText(tr("Erase"));
    clear_->setText(tr("Clear the board"));
    play_->setText(tr("Play it"));
    watch_->setText(tr("Watch it"));
    describe(undo_, tr("&Undo"));
    describe(redo_, tr("&Redo"));
    undo_->setEnabled(cursor_ > 0);
    redo_->setEnabled(cursor_ + 1 < static_cast<int>(history_.size()));

    Scene scene(puzzle());
    scene.notation = settings().notation();
    board().display(std::move(scene));
    digits_->display(*puzzle().rules, puzzle().givens, std::nullopt);
    card_->display(verdictText(), *puzzle().rules);
    emit statusChanged();
}

} // namespace pasapas
