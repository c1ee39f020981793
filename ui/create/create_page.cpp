#include "ui/create/create_page.h"

#include "core/explain/boards.h"
#include "ui/create/check_tool.h"
#include "ui/create/constraints_tool.h"
#include "ui/create/disguise_tool.h"
#include "ui/create/fewest_tool.h"
#include "ui/create/sets_tool.h"

#include <QTabWidget>

namespace pasapas {

CreatePage::CreatePage(Settings& settings)
    : Page(settings, "createBoard", true),
      pen_(new Pen(board(), this)),
      variant_(new OrderBox(OrderBox::Lists::KindAndSize)),
      flaw_(new StepCard("flawCard")),
      tabs_(newTabs("tools")),
      check_(new CheckTool),
      play_(newButton("playCreated", Look::Primary)),
      watch_(newButton("watchCreated")),
      undo_(newPageAction("undoGiven", QKeySequence::keyBindings(QKeySequence::Undo))),
      redo_(newPageAction("redoGiven", QKeySequence::keyBindings(QKeySequence::Redo)))
{
    history_.front() = Draft::fromLine(settings.draft().toStdString());
    below().addWidget(pen_);
    beside().insertLayout(0, newRow({play_, watch_, nullptr, variant_, nullptr, newButton(undo_), newButton(redo_)}));
    beside().addWidget(flaw_);
    beside().addWidget(tabs_, 1000);
    beside().addStretch(1);
    addTool(check_);
    addTool(new DisguiseTool);
    addTool(new SetsTool);
    addTool(new FewestTool(board()));
    addTool(new ConstraintsTool);

    connect(pen_, &Pen::edited, this, &CreatePage::edit);
    connect(pen_, &Pen::inkChanged, this, &CreatePage::retranslateUi);
    connect(variant_, &OrderBox::chosen, this, [this] {
        Draft changed = draft();
        changed.setVariant(variant_->order().variant);
        edit(changed);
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

void CreatePage::addTool(Tool* tool)
{
    tools_.push_back(tool);
    tabs_->addTab(tool, {});
    connect(tool, &Tool::changed, this, &CreatePage::showBoard);
    connect(tool, &Tool::pointed, &board(), &BoardWidget::point);
    connect(tool, &Tool::moved, this, [this](const std::vector<Cell>& origins) {
        if (settings().isOn(Settings::animate))
            board().startSliding(origins);
    });
    connect(tool, &Tool::saveRequested, this, &CreatePage::saveRequested);
    connect(tool, &Tool::edited, this, [this](const Puzzle& edited) {
        Draft changed = draft();
        changed.setPuzzle(edited);
        edit(changed);
    });
}

QString CreatePage::status() const
{
    return tr("%n given(s)", nullptr, puzzle().givens.filled().size());
}

void CreatePage::load(Sheet sheet, const std::optional<Plan>& plan)
{
    Draft loaded(std::move(sheet));
    if (plan)
        loaded.setPlan(*plan);
    edit(loaded);
}

void CreatePage::edit(const Draft& draft)
{
    if (draft == this->draft())
        return;
    history_.resize(cursor_ + 1);
    history_.push_back(draft);
    goTo(cursor_ + 1);
}

void CreatePage::goTo(int cursor)
{
    cursor_ = cursor;
    settings().setDraft(QString::fromStdString(draft().line()));
    notice().hide();
    retranslateUi();
}

Text CreatePage::instructions() const
{
    switch (pen_->ink()) {
    case Pen::Ink::Givens:
        return Text(
            tr("Type the digits row by row: the cursor moves on by itself, and 0 or Space leaves a cell blank."));
    case Pen::Ink::Regions:
        return Text(tr("Each cell shows the number of its region. Select cells, and choose the number of the region "
                       "that they belong to."));
    case Pen::Ink::Cages:
        return Text(tr("Select the cells of a cage, by dragging or with Shift and the arrows, and type its total."));
    }
    return {};
}

void CreatePage::showBoard()
{
    const Plan& plan = draft().plan();
    Scene scene(puzzle());
    scene.draft = plan;
    if (pen_->ink() == Pen::Ink::Regions) {
        scene.givens = scene.clashing = {};
        scene.digits = draft().regionNumbers();
    }
    if (const auto flaw = plan.flaw())
        scene.marks = {.tints = {{flaw->cells, Role::Clash}}};
    else if (pen_->ink() != Pen::Ink::Regions)
        tools_[tabs_->currentIndex()]->decorate(scene);
    display(std::move(scene));
}

void CreatePage::retranslateUi()
{
    play_->setText(tr("Play it"));
    watch_->setText(tr("Watch it"));
    describe(undo_, tr("&Undo"));
    describe(redo_, tr("&Redo"));
    undo_->setEnabled(cursor_ > 0);
    redo_->setEnabled(cursor_ + 1 < static_cast<int>(history_.size()));
    pen_->display(draft());
    variant_->setOrder({.variant = draft().variant()});

    const auto flaw = draft().plan().flaw();
    play_->setEnabled(!flaw);
    watch_->setEnabled(!flaw);
    flaw_->setVisible(flaw.has_value());
    if (flaw) {
        tabs_->hide();
        flaw_->display({.title = tr("Not a board yet"),
                        .titleRole = Role::Clash,
                        .text = Text(Boards::flaw(*flaw, draft().plan(), settings().notation())) + instructions()},
                       *puzzle().rules);
    }
    check_->setInstructions(instructions());
    for (Tool* tool : tools_) {
        tabs_->setTabText(tabs_->indexOf(tool), tool->title());
        tabs_->setTabVisible(tabs_->indexOf(tool), tool->suits(puzzle()));
        tool->setPuzzle(puzzle(), settings().notation());
    }
    tabs_->setVisible(!flaw);
    showBoard();
    emit statusChanged();
}

} // namespace pasapas
