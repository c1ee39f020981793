#include "ui/learn/practice_page.h"

#include "core/explain/boards.h"
#include "core/learn/progress_tracker.h"
#include "ui/card/rich_label.h"
#include "ui/card/step_card.h"
#include "ui/tools/palette.h"
#include "ui/tools/workbench.h"

namespace pasapas {

PracticePage::PracticePage(ProgressTracker& tracker, Settings& settings)
    : Page(settings, "practiceBoard", true),
      tracker_(tracker),
      practice_(tracker),
      bench_(new Workbench(practice_.session(), settings,
                           {this, board(), actionTable(), controls(), cards(), [this] { return isOpen(); },
                            [] { return false; }, true})),

      goal_(new RichLabel("practiceGoal")),
      card_(new StepCard("practiceCard"))
{
    declareActions();
    lessonButton_ = newButton(action("practiceLesson"));
    judgeButton_ = newButton(action("practiceJudge"), Look::Primary);
    bench_->layOut({newButton(action("practiceDraw")), nullptr,
                    newPair(newIconButton(action("undo")), newIconButton(action("redo")))});
    cards().addWidget(card_, 1000);
    cards().addWidget(goal_);
    cards().addStretch(1);
    offerButton_ = newButton(action("practiceOffer"));
    nextButton_ = newButton(action("practiceNext"));
    pathButton_ = newButton(action("followPath"), Look::Primary);

    ignoreDoubleClicks(nextButton_);
    foot().addLayout(newRow({offerButton_, judgeButton_, lessonButton_, nullptr, nextButton_, pathButton_,
                             newButton(action("practiceClose"))}));

    Tools& tools = bench_->tools();
    connect(&practice_, &Practice::begun, this, [this, &tools] {
        patternShown_ = false;
        board().select(std::nullopt);
        board().setFocus();
        tools.setTool(practice_.activity()->drill()->owesPattern() ? Tools::Tool::Note : Tools::Tool::Write);
    });
    connect(&practice_, &Practice::changed, this, [this, &tools] {
        card_->rewind();
        notice().hide();
        const Drill* drill = isOpen() ? practice_.activity()->drill() : nullptr;
        // What is left to do takes a click for each note.
        if (drill != nullptr && drill->patternShown() && !std::exchange(patternShown_, true)) {
            board().select(std::nullopt);
            tools.setTool(drill->step().removals.empty() ? Tools::Tool::Write : Tools::Tool::Strike);
        }
        render();
    });
    connect(bench_, &Workbench::offered, this,
            [this](const Reasoning& reasoning) { practice_.activity()->offer(reasoning); });
    connect(bench_, &Workbench::remarked, this,
            [this](const Wording& remark) { notice().tell(Notice::Tone::Information, remark); });
    connect(&tools, &Tools::escaped, this,
            [this] { board().selection().empty() ? emit closed() : board().select(std::nullopt); });
    connect(&tools, &Tools::changed, this, &PracticePage::render);
    for (const auto signal : {&Session::changed, &Session::amended})
        connect(&practice_.session(), signal, this, &PracticePage::render);
    connect(&board(), &BoardWidget::selectionChanged, this, &PracticePage::render);
    connect(&board(), &BoardWidget::pressed, this, [this] {
        if (finished())
            action(practice_.done() ? "followPath" : "practiceNext")->trigger();
    });
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::linkChanged, this, &PracticePage::render);
    connect(&settings, &Settings::changed, this, &PracticePage::render);
}

void PracticePage::declareActions()
{
    const std::initializer_list<ActionRow> rows{
        {.name = "practiceOffer",
         .text = [this] { return offer_; },
         .keys = {Qt::Key_H},
         .enabled = [this] { return isOpen() && !offer_.isEmpty(); },
         .run = [this] { practice_.activity()->takeOffer(); }},
        {.name = "practiceJudge",
         .text = [] { return tr("Check it"); },
         .help = [] { return tr("Judge the selected cells, or what you have drawn (J)"); },
         .enabled = [this] { return isOpen() && practice_.activity()->drill()->owesPattern(); },
         .run = [this] { action("judge")->trigger(); }},
        {.name = "practiceDraw",
         .text = [] { return tr("Draw"); },
         .help = [] { return tr("Links and colours"); },
         .enabled = [this] { return isOpen(); },
         .run = [this] { bench_->tools().toggleChain(); }},
        {.name = "practiceNext",
         .text = [this] { return nextText(); },
         .keys = {Qt::Key_O},
         .enabled = [this] { return practice_.activity() != nullptr; },
         .run = [this] { practice_.goOn(); }},
        {.name = "followPath",
         .text = [] { return tr("Go on along the path"); },
         .run = [this] { emit taskRequested(tracker_.path().next()); }},
        {.name = "practiceLesson",
         .text = [] { return tr("Its lesson"); },
         .run = [this] { emit lessonRequested({practice_.task().technique}); }},
        {.name = "practiceClose", .text = [] { return tr("Close"); }, .run = [this] { emit closed(); }},
    };
    actionTable().addAll(HelpTopic::Learning, rows);
}

QString PracticePage::status() const
{
    return dotted({Path::title(practice_.task()), practice_.status()});
}

bool PracticePage::isOpen() const
{
    return practice_.activity() != nullptr && !practice_.activity()->inks().empty();
}

bool PracticePage::finished() const
{
    return practice_.activity() == nullptr || practice_.activity()->finished();
}

bool PracticePage::takeChain(const QString& text)
{
    return bench_->takeChain(text);
}

QString PracticePage::nextText() const
{
    if (practice_.task().kind != Task::Kind::Placement)
        return tr("Another");
    return finished() ? tr("Next") : tr("This one is new to me");
}

void PracticePage::render()
{
    const Task& task = practice_.task();
    const SolveActivity* activity = practice_.activity();
    Activity::Showing showing =
        activity != nullptr ? activity->show(settings().notation())
                            : Activity::Showing{{.title = tr("That is all"), .text = practice_.goal()}, scene()};
    showing.told.lesson.reset();
    card_->display(showing.told, *showing.scene.rules, showing.earlier);
    showing.scene.marks = card_->highlights();
    std::vector<Text> paragraphs{practice_.goal()};
    if (const Rules& rules = *showing.scene.rules; !rules.plan().plain())
        paragraphs.push_back(Boards::introduction(rules));
    goal_->display(paragraphs);
    goal_->setVisible(activity != nullptr);
    display(isOpen() && !activity->showsAnswer() ? bench_->scene(card_->highlights()) : std::move(showing.scene));
    bench_->refresh();
    // With the answer on the board the tools are of no use, and its words need their room.
    bench_->palette().setVisible(!finished());

    offer_ = task.kind == Task::Kind::Placement ? QString() : showing.offer;
    actionTable().refresh();
    judgeButton_->setVisible(isOpen() && activity->drill()->owesPattern());
    offerButton_->setVisible(!offer_.isEmpty());
    lessonButton_->setVisible(task.kind == Task::Kind::Practice || task.kind == Task::Kind::Revision);
    nextButton_->setVisible(activity != nullptr);
    setPrimary(nextButton_, finished() && !practice_.done());
    pathButton_->setVisible(practice_.done());
    emit statusChanged();
}

} // namespace pasapas
