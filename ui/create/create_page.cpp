#include "ui/create/create_page.h"

#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/writers/writer.h"
#include "core/game/sheets.h"
#include "ui/common/icons.h"
#include "ui/create/check_tool.h"
#include "ui/create/constraints_tool.h"
#include "ui/create/corrections.h"
#include "ui/create/disguise_tool.h"
#include "ui/create/fewest_tool.h"
#include "ui/create/pen_card.h"
#include "ui/create/sets_tool.h"
#include "ui/create/setter_tool.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTabWidget>

namespace pasapas {

CreatePage::CreatePage(Settings& settings, const QString& draftFile)
    : Page(settings, "createBoard", true),
      drafting_(draftFile),
      editor_(new DraftEditor(drafting_, board(), this)),
      variant_(new PuzzleSpecBox({.kind = true})),
      pen_(new PenCard(drafting_, board())),
      obstacle_(new StepCard("obstacleCard")),
      putAway_(newButton("putPictureAway")),
      tabs_(newTabs("tools")),
      check_(new CheckTool),
      play_(newButton("playCreated", Look::Primary)),
      watch_(newButton("watchCreated")),
      unsaved_(new Notice("unsavedDraft"))
{
    declareActions();
    addMessage(unsaved_);
    unsaved_->report(drafting_.open(settings.draft()));

    controls().addWidget(editor_);
    controls().addLayout(newRow({play_, watch_, nullptr, variant_, nullptr,
                                 newPair(newIconButton(action("undoGiven")), newIconButton(action("redoGiven")))}));
    cards().addWidget(pen_);
    cards().addWidget(obstacle_);
    makeSetting();
    cards().addWidget(tabs_, 1000);
    cards().addStretch(1);
    addTool(check_);
    addTool(new DisguiseTool);
    addTool(new SetsTool);
    addTool(new FewestTool(board()));
    addTool(new ConstraintsTool);

    connect(&drafting_, &Drafting::changed, this, &CreatePage::render);
    connect(&drafting_, &Drafting::edited, &notice(), &QWidget::hide);
    connect(&drafting_, &Drafting::saved, this, [this](const Wording& problem) {
        unsaved_->report(problem);
        unsaved_->setVisible(static_cast<bool>(problem));
    });
    // The other tools study the givens alone, and do not show what is handwritten.
    connect(editor_, &DraftEditor::handwritten, this, [this] { tabs_->setCurrentWidget(check_); });
    connect(editor_, &DraftEditor::finished, play_, &QToolButton::click);
    connect(editor_, &DraftEditor::overran, this, [this] {
        notice().tell(Notice::Tone::Information, [] {
            return tr("There are no more cells. Backspace goes back to the last one, and Enter starts the game.");
        });
    });
    connect(variant_, &PuzzleSpecBox::chosen, this, [this] {
        drafting_.setVariant(variant_->spec().variant);
        board().select(Cell());
    });
    foot().addLayout(newRow({putAway_, nullptr}));
    connect(putAway_, &QToolButton::clicked, this, [this] {
        traced_ = {};
        Draft whole = draft();
        whole.setLacksRules(false);
        drafting_.edit(whole);
        render();
    });
    connect(play_, &QToolButton::clicked, this, &CreatePage::playRequested);
    connect(watch_, &QToolButton::clicked, this, &CreatePage::watchRequested);
    connect(&settings, &Settings::changed, this, &CreatePage::render);
    board().select(Cell());
    render();
}

void CreatePage::declareActions()
{
    const std::initializer_list<ActionRow> rows{
        {.help = [] { return tr("Leave the cell blank; go back a cell"); },
         .keysText = [] { return tr("0, Space or a dot; Backspace"); }},
        {.help = [] { return tr("Type a digit that was written by hand"); },
         .keysText = [] { return tr("Shift or Ctrl with a digit"); }},
        {.name = "switchInk",
         .help = [] { return tr("Switch between printed and handwritten digits"); },
         .keys = {Qt::Key_Plus},
         .run =
             [this] {
                 editor_->setMode(drafting_.mode() == Drafting::Mode::Entries ? Drafting::Mode::Givens
                                                                              : Drafting::Mode::Entries);
             }},
        {.name = "playDraft",
         .help = [] { return tr("Play the puzzle; after the last cell, Enter alone does it"); },
         .keys = {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
         .run = [this] { play_->click(); }},
        {.name = "undoGiven",
         .text = [] { return tr("&Undo"); },
         .keys = standardKeys(QKeySequence::Undo),
         .icon = [] { return iconOf(Glyph::Undo); },
         .section = MenuSection::History,
         .enabled = [this] { return drafting_.canUndo(); },
         .run = [this] { retrace(false); }},
        {.name = "redoGiven",
         .text = [] { return tr("&Redo"); },
         .keys = standardKeys(QKeySequence::Redo),
         .icon = [] { return iconOf(Glyph::Redo); },
         .section = MenuSection::History,
         .enabled = [this] { return drafting_.canRedo(); },
         .run = [this] { retrace(true); }},
    };
    actionTable().addAll(HelpTopic::Creating, rows);
}

void CreatePage::addTool(Tool* tool)
{
    tools_.push_back(tool);
    tabs_->addTab(tool, {});
    connectTool(tool);
}

void CreatePage::makeSetting()
{
    constexpr int longestCredit = 300;
    setting_ = new QWidget;
    setter_ = new SetterTool(board());
    title_ = new QLineEdit;
    author_ = new QLineEdit;
    auto* credits = new QHBoxLayout;
    for (const auto& [field, name] : {std::pair(title_, "puzzleTitle"), std::pair(author_, "puzzleAuthor")}) {
        field->setObjectName(QLatin1String(name));
        field->setMaxLength(longestCredit);
        credits->addWidget(field);
        connect(field, &QLineEdit::textEdited, this, [this] {
            Draft changed = draft();
            changed.setCredits(title_->text(), author_->text());
            drafting_.edit(changed);
        });
    }
    copyLink_ = newButton("copyLink");
    credits->addWidget(copyLink_);
    connect(copyLink_, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(PuzzleLinks::write(shownSheet()).trimmed());
        notice().tell(Notice::Tone::Information, [] { return tr("Its SudokuPad link is on the clipboard."); });
    });
    auto* layout = new QVBoxLayout(setting_);
    layout->setContentsMargins({});
    layout->addWidget(setter_);
    layout->addLayout(credits);
    cards().addWidget(setting_);
    connectTool(setter_);
}

void CreatePage::connectTool(Tool* tool)
{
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
        changed.setPlan(edited.rules->plan());
        drafting_.edit(changed);
    });
}

QString CreatePage::status() const
{
    return tr("%n given(s)", nullptr, puzzle().givens.filled().size());
}

Wording CreatePage::whyNoPuzzle() const
{
    if (!draft().plan().flaw())
        return {};
    return [] { return tr("Mend the regions or the cages first. The board is kept here as it is, even if you quit."); };
}

Game CreatePage::shownGame() const
{
    return gameOf(draft().sheet());
}

bool CreatePage::take(const Sheet& sheet)
{
    // A grid with no rules cannot be set, and the tools would show what a fog hides.
    if (const Annex& annex = sheet.puzzle.rules->plan().annex; annex.free || annex.foggy())
        return false;
    load(Draft(sheet));
    return true;
}

void CreatePage::load(const Draft& loaded)
{
    traced_ = {};
    if (drafting_.replace(loaded))
        notice().tell(Notice::Tone::Information, [] { return tr("Undo brings back the draft that was here."); });
}

void CreatePage::beginTyping()
{
    load(Draft());
    tabs_->setCurrentWidget(check_);
    board().select(Cell());
    board().setFocus();
    editor_->setMode(Drafting::Mode::Givens);
}

void CreatePage::mend(const ReadError& error)
{
    const bool replaces = draft() != Draft();
    Draft salvaged({error.salvage.value_or(Puzzle())});
    if (error.draft)
        salvaged.setPlan(*error.draft);
    load(salvaged);
    notice().tell(Notice::Tone::Problem, [error, replaces] {
        if (replaces)
            //: %1 names the line and the cause.
            return tr("%1 What could be read is on the board, for you to mend. Your game is as you left it, and Undo "
                      "brings back your draft.")
                .arg(error.message());
        //: %1 names the line and the cause.
        return tr("%1 What could be read is on the board, for you to mend. Your game is as you left it.")
            .arg(error.message());
    });
}

void CreatePage::trace(const Corrections& read)
{
    load(read.draft());
    traced_ = read.scan().reading.straight;
    tracedSize_ = read.plan().size;
    editor_->setMode(Drafting::Mode::Rules);
    board().setFocus();
}

void CreatePage::retrace(bool forwards)
{
    const Draft before = draft();
    drafting_.retrace(forwards);
    if (before.plan() != draft().plan())
        return;
    const Grid was = before.sheet().grid();
    const Grid now = draft().sheet().grid();
    if (const CellSet changed = differences(was, now) | differences(now, was); changed.size() == 1)
        board().select(Cell(std::min(changed.first().index() + (forwards ? 1 : 0), puzzle().rules->cellCount() - 1)));
}

QString CreatePage::afterwards() const
{
    if (drafting_.mode() == Drafting::Mode::Entries)
        return instructions().plain();
    return tr(
        "Had you begun it on paper? Choose By hand, or press +, and type your own digits too. Then choose Play it.");
}

QString CreatePage::wayPastObstacle() const
{
    if (!draft().lacksRules())
        return drafting_.mode() == Drafting::Mode::Rules ? QString() : tr("To mend it, choose Rules.");
    return traced_.isNull() ? tr("Open the picture again to trace them, or choose Rules and draw them.")
                            : tr("Choose each rule from the list, and trace it over the picture.");
}

Text CreatePage::instructions() const
{
    switch (drafting_.mode()) {
    case Drafting::Mode::Givens:
        return Text(
                   tr("Type the cells row by row: the cursor moves on by itself. Space, 0 or a dot leaves a blank, and "
                      "Backspace goes back.")) +
               Text(tr("If you have already written some digits by hand, hold Shift as you type those.")) +
               Text(tr("To draw cages, thermometers or dots, choose Rules."));
    case Drafting::Mode::Entries:
        return Text(tr("Type the digits that you wrote by hand, right or wrong: they will be yours in the game. The "
                       "cursor skips the printed ones, and Space, 0 or a dot leaves a blank."));
    case Drafting::Mode::Rules: break;
    }
    return {};
}

void CreatePage::showBoard()
{
    const Plan& plan = draft().plan();
    Scene scene(puzzle());
    scene.draft = plan;
    scene.traced = plan.size == tracedSize_ ? traced_ : QImage();
    if (drafting_.draws(Pen::regions)) {
        scene.givens = scene.clashing = {};
        scene.digits = draft().regionNumbers();
    } else if (tabs_->currentWidget() == check_) {
        scene.digits = draft().sheet().grid();
        scene.clashing = clashes(*scene.rules, scene.digits);
        for (const Cell cell : scene.digits.filled())
            scene.notes[cell.index()] = {};
    }
    if (const auto flaw = plan.flaw())
        scene.marks = {.tints = {{flaw->cells, Role::Clash}}};
    else if (draft().lacksRules())
        scene.marks = {};
    else if (drafting_.mode() != Drafting::Mode::Rules)
        tools_[tabs_->currentIndex()]->decorate(scene);
    else if (!drafting_.draws(Pen::regions))
        setter_->decorate(scene);
    display(std::move(scene));
    pen_->setVisible(drafting_.mode() == Drafting::Mode::Rules && !setter_->showsProof());
}

void CreatePage::render()
{
    play_->setText(tr("Play it"));
    watch_->setText(tr("Watch it"));
    actionTable().refresh();
    variant_->setSpec({.variant = drafting_.variant()});

    auto obstacle = draft().obstacle(settings().notation());
    copyLink_->setText(tr("Copy its link"));
    copyLink_->setEnabled(!obstacle && canHold(Format::SudokuPad, puzzle()));
    play_->setEnabled(!obstacle);
    watch_->setEnabled(!obstacle);
    obstacle_->setVisible(obstacle.has_value());
    const bool setting = drafting_.mode() == Drafting::Mode::Rules;
    putAway_->setText(traced_.isNull() ? tr("Use it as it is") : tr("Put the picture away"));
    putAway_->setVisible(!traced_.isNull() || draft().lacksRules());
    if (obstacle || setting)
        tabs_->hide();
    if (obstacle) {
        obstacle->text = obstacle->text + Text(wayPastObstacle());
        obstacle_->display(*obstacle, *puzzle().rules);
    }
    check_->setInstructions(instructions(), afterwards());
    for (Tool* tool : tools_) {
        // In this order, since setTabVisible forgets that hidden tabs were still to be laid out, and leaves a gap.
        tabs_->setTabVisible(tabs_->indexOf(tool), tool->suits(puzzle()));
        tabs_->setTabText(tabs_->indexOf(tool), tool->title());
        tool->setPuzzle(puzzle(), settings().notation());
    }
    tabs_->setVisible(!obstacle && !setting);
    setter_->setVisible(setting && !obstacle);
    setter_->setPuzzle(puzzle(), settings().notation());
    setting_->setVisible(setting);
    for (const auto& [field, text, name] : {std::tuple(title_, draft().sheet().title, tr("Title")),
                                            std::tuple(author_, draft().sheet().author, tr("Author"))}) {
        if (field->text() != text)
            field->setText(text);
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
    }
    showBoard();
    emit statusChanged();
}

} // namespace pasapas
