#include "ui/create/create_page.h"

#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "ui/common/busy_bar.h"

#include <QShortcut>

namespace pasapas {

CreatePage::CreatePage(Settings& settings)
    : Page(settings, "createBoard", true),
      digits_(new DigitRow(this)),
      diagnosis_(new DiagnosisPanel),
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
    beside().addWidget(new BusyBar(job_, [] { return tr("Checking the givens…"); }));
    beside().addWidget(diagnosis_, 1);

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
        load({});
        board().select(Cell());
    });
    connect(undo_, &QAction::triggered, this, [this] { goTo(cursor_ - 1); });
    connect(redo_, &QAction::triggered, this, [this] { goTo(cursor_ + 1); });
    connect(play_, &QToolButton::clicked, this, &CreatePage::playRequested);
    connect(watch_, &QToolButton::clicked, this, &CreatePage::watchRequested);
    connect(diagnosis_, &DiagnosisPanel::pointed, &board(), &BoardWidget::point);
    connect(diagnosis_, &DiagnosisPanel::mendChosen, this, [this](const Mend& mend) {
        // The list may be that of the givens as they were a moment ago.
        if (finding_ && finding_->puzzle == puzzle()) {
            edit(mend.appliedTo(puzzle()));
            board().select(mend.in ? mend.in->cell : mend.out.value_or(Candidate()).cell);
            board().setFocus();
        }
    });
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
    Sheet edited = sheet();
    edited.puzzle = puzzle;
    // What was ruled out may have rested on the givens that have changed.
    edited.struck.clear();
    load(std::move(edited));
}

void CreatePage::load(Sheet sheet)
{
    history_.resize(cursor_ + 1);
    history_.push_back(std::move(sheet));
    goTo(cursor_ + 1);
}

void CreatePage::goTo(int cursor)
{
    cursor_ = cursor;
    notice().hide();
    job_.start(
        [givens = puzzle()](const std::stop_token& stop) {
            DiagnosisPanel::Finding finding{givens, diagnose(givens, stop)};
            if (finding.diagnosis.solutions.unique()) {
                finding.grade = gradeOf(givens, stop);
                finding.rating = rate(givens, stop).tenths;
            }
            return finding;
        },
        [this](DiagnosisPanel::Finding finding) {
            finding_ = std::move(finding);
            retranslateUi();
        });
    retranslateUi();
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

    diagnosis_->display(finding_, settings().notation());
    Scene scene(puzzle());
    if (finding_ && finding_->puzzle == puzzle())
        scene.marks = diagnosis_->highlights();
    scene.notation = settings().notation();
    board().display(std::move(scene));
    digits_->display(*puzzle().rules, puzzle().givens, std::nullopt);
    emit statusChanged();
}

} // namespace pasapas
