#include "ui/learn/lesson_page.h"

#include "core/explain/boards.h"
#include "ui/board/digit_pad.h"
#include "ui/card/rich_label.h"
#include "ui/card/step_card.h"
#include "ui/common/icons.h"
#include "ui/present/presenter.h"
#include "ui/transport/backtracking_panel.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace pasapas {

LessonPage::LessonPage(ProgressTracker& tracker, Settings& settings)
    : Page(settings, "lessonBoard", true),
      course_(tracker),
      heading_(newTitle("lessonTitle")),
      featured_(newList("featured")),
      setting_(new RichLabel("lessonSetting")),
      card_(new StepCard("lessonCard")),
      treeCard_(new QFrame),
      tree_(new BacktrackingPanel(playhead_, settings)),
      digits_(new DigitPad(this)),
      inks_{newButton("inkWrite"), newButton("inkStrike"), newButton("inkMark")}
{
    declareActions();
    layOut();
    for (std::size_t index = 0; index < inks_.size(); ++index) {
        inks_[index]->setCheckable(true);
        connect(inks_[index], &QToolButton::clicked, this,
                [this, index] { course_.setInk(static_cast<Activity::Ink>(index)); });
    }
    connect(digits_, &DigitPad::clicked, this,
            [this](Digit digit) { course_.choose(digit, false, board().cursorCell()); });
    connect(digits_, &DigitPad::typed, this, [this](Digit digit, Qt::KeyboardModifier held) {
        course_.choose(digit, held != Qt::NoModifier, board().cursorCell());
    });
    connect(digits_, &DigitPad::rightClicked, this,
            [this](Digit digit) { course_.choose(digit, true, board().cursorCell()); });
    connect(&board(), &BoardWidget::tapped, this, [this](Cell cell, Tap tap) {
        if (!activity().takesTaps())
            return;
        // The activity marks what was clicked, and a selection would hide that.
        board().select(std::nullopt);
        if (!tap.doubled)
            activity().tap(cell);
    });
    connect(&board(), &BoardWidget::pressed, this, [this] {
        if (activity().takesTaps() && board().cursorCell())
            activity().tap(*board().cursorCell());
        else if (activity().finished() || activity().inks().empty())
            action(activity().finished() ? "lessonNext" : "lessonOffer")->trigger();
    });
    connect(&board(), &BoardWidget::selectionChanged, &notice(), &QWidget::hide);
    connect(featured_, &QComboBox::activated, this, [this](int index) {
        course_.openLesson(course_.lesson(), course_.lesson().techniques[index], course_.onPath());
    });
    connect(&course_, &Course::screenBegun, this, [this] {
        board().select(std::nullopt);
        board().setFocus();
    });
    connect(&course_, &Course::advanced, card_, &StepCard::rewind);
    connect(&course_, &Course::advanced, &notice(), &QWidget::hide);
    connect(&course_, &Course::changed, this, &LessonPage::render);
    connect(&course_, &Course::taskRequested, this, &Page::taskRequested);
    connect(&course_, &Course::ended, this, &Page::closed);
    connect(&course_, &Course::skipped, this, [this] {
        notice().tell(Notice::Tone::Information,
                      [] { return tr("You skipped a screen, so this lesson is not marked as finished."); });
    });
    connect(&course_, &Course::cellNeeded, this,
            [this] { notice().tell(Notice::Tone::Information, [] { return tr("First select an empty cell."); }); });
    connect(card_, &StepCard::pointed, &board(), &BoardWidget::point);
    connect(card_, &StepCard::linkChanged, this, &LessonPage::render);
    connect(&settings, &Settings::changed, this, &LessonPage::render);
}

void LessonPage::declareActions()
{
    const std::initializer_list<ActionRow> rows{
        {.name = "lessonOffer",
         .text = [this] { return offer_; },
         .help = [] { return tr("Get help, or go on"); },
         .keys = {Qt::Key_H},
         .enabled = [this] { return !offer_.isEmpty(); },
         .run = [this] { activity().takeOffer(); }},
        {.name = "lessonNext",
         .text = [this] { return nextText(); },
         .help = [] { return tr("Go to the next screen"); },
         .keys = {Qt::Key_N},
         .run = [this] { course_.goOn(); }},
        {.name = "lessonBack",
         .text = [] { return tr("Back"); },
         .help = [] { return tr("Go to the previous screen"); },
         .keys = {Qt::Key_Backspace},
         .icon = [] { return iconOf(Glyph::Back); },
         .enabled = [this] { return course_.screen() > 0; },
         .run = [this] { course_.turnTo(course_.screen() - 1); }},
        {.name = "lessonMark",
         .help = [] { return tr("Switch the Mark tool"); },
         .keys = {Qt::Key_M},
         .run = [this] { course_.toggleMarking(); }},
        {.name = "presentLesson",
         .text = [] { return tr("Present"); },
         .help = [] { return tr("Show it to a class, on the whole screen"); },
         .keys = {Qt::Key_P},
         .run = [this] { present(); }},
        {.name = "lessonPractice",
         .text = [] { return tr("Practise it"); },
         .run =
             [this] {
                 emit taskRequested({Task::Kind::Practice, course_.technique()});
             }},
    };
    actionTable().addAll(HelpTopic::Learning, rows);
    actionTable().add(HelpTopic::Window, closeRow("lessonClose"));
}

QString LessonPage::nextText() const
{
    return !activity().finished()                        ? tr("Skip")
           : !course_.lastScreen()                       ? tr("Next")
           : course_.onPath()                            ? tr("Go on along the path")
           : &course_.lesson() != &Lessons::all().back() ? tr("Next lesson")
                                                         : tr("Finish");
}

void LessonPage::layOut()
{
    backButton_ = newIconButton(action("lessonBack"));
    offerButton_ = newButton(action("lessonOffer"));
    nextButton_ = newButton(action("lessonNext"));
    practiceButton_ = newButton(action("lessonPractice"));
    offerButton_->setMinimumWidth(fontMetrics().height() * 8);
    nextButton_->setMinimumWidth(fontMetrics().height() * 7);
    // Once it has turned the screen, it is the button that skips the new one.
    ignoreDoubleClicks(nextButton_);

    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* top =
        newRow({heading_, featured_, newButton(action("presentLesson")), newButton(action("lessonClose"))});
    top->setStretch(0, 1);
    controls().addLayout(top);
    controls().addWidget(digits_);
    controls().addLayout(newRow({inks_[0], inks_[1], inks_[2]}));

    QVBoxLayout* frame = makeCard(treeCard_);
    frame->setContentsMargins(6, 2, 6, 4);
    frame->addWidget(tree_);
    treeCard_->setMinimumHeight(fontMetrics().height() * 14);
    cards().addWidget(setting_);
    cards().addWidget(card_, 1);
    cards().addWidget(treeCard_, 2);
    foot().addLayout(newRow({backButton_, offerButton_, nullptr, practiceButton_, nextButton_}));
}

void LessonPage::present()
{
    presenter_ = new Presenter(this, playhead_, settings(), Presenter::Subject::Lesson);
    connect(presenter_, &Presenter::onward, this, [this] {
        if (!offer_.isEmpty() && !activity().finished())
            activity().takeOffer();
        else if (activity().finished() && !course_.lastScreen())
            course_.goOn();
    });
    connect(presenter_, &Presenter::tapped, this, [this](Cell cell) {
        if (activity().takesTaps())
            activity().tap(cell);
    });
    connect(presenter_, &Presenter::digitChosen, this,
            [this](Digit digit, std::optional<Cell> cell) { course_.choose(digit, false, cell); });
    course_.setInk(std::nullopt);
}

QString LessonPage::status() const
{
    return tr("Screen %1 of %2").arg(course_.screen() + 1).arg(course_.screenCount());
}

void LessonPage::showSetting(const Rules& rules)
{
    std::vector<Text> paragraphs;
    if (!rules.plan().plain())
        paragraphs.push_back(Boards::introduction(rules));
    setting_->display(paragraphs);
    setting_->setVisible(!paragraphs.empty());
}

void LessonPage::showControls()
{
    const std::vector<Activity::Ink> inks = activity().inks();
    const QStringList names{tr("Write"), tr("Strike"), tr("Mark the number")};
    for (int index = 0; QToolButton * button : inks_) {
        const auto ink = static_cast<Activity::Ink>(index);
        button->setText(names[index++]);
        button->setVisible(inks.size() > 1 && std::ranges::count(inks, ink) > 0);
        button->setChecked(!inks.empty() && ink == course_.ink().value_or(inks.front()));
    }
    digits_->setEnabled(!inks.empty());

    heading_->setText(Lessons::title(course_.lesson()));
    featured_->clear();
    for (const Technique technique : course_.lesson().techniques)
        featured_->addItem(Names::technique(technique));
    featured_->setCurrentText(Names::technique(course_.technique()));
    featured_->setVisible(featured_->count() > 1);
    featured_->setAccessibleName(tr("The technique to show"));

    actionTable().refresh();
    practiceButton_->setVisible(course_.lastScreen() && !course_.lesson().techniques.empty() && !course_.onPath());

    setPrimary(nextButton_, activity().finished());
    setPrimary(offerButton_, inks.empty() && !activity().takesTaps());
}

void LessonPage::render()
{
    Activity::Showing showing = activity().show(settings().notation());
    Scene& scene = showing.scene;
    showing.told.lesson.reset();
    playhead_.load(showing.tree, showing.step);
    if (!presenter_.isNull())
        presenter_->display({.told = showing.told,
                             .scene = scene,
                             .place = dotted({Lessons::title(course_.lesson()), showing.told.remark}),
                             .digits = activity().inks().empty() ? std::nullopt : std::optional(showing.chosen)});
    card_->display(showing.told, *scene.rules, showing.earlier);
    if (course_.marked())
        scene.marks = markNumber({scene.rules, scene.digits}, *course_.marked(), false);
    scene.marks.add(card_->highlights());
    digits_->display(*scene.rules, scene.digits,
                     course_.ink() != Activity::Ink::Write && course_.ink() != Activity::Ink::Strike ? course_.marked()
                                                                                                     : std::nullopt);
    if (activity().inks() == std::vector{Activity::Ink::Choose}) {
        digits_->displayFigures(*scene.rules);
        digits_->check(showing.chosen);
    }
    showSetting(*scene.rules);
    if (activity().inks().empty() && !activity().takesTaps())
        board().select(std::nullopt);
    display(std::move(scene));

    offer_ = showing.offer;
    offerButton_->setVisible(!showing.offer.isEmpty());
    treeCard_->setVisible(showing.tree != nullptr);
    tree_->tree().setWhole(true);
    showControls();
    emit statusChanged();
}

} // namespace pasapas
