#include "ui/learn/lesson_page.h"

#include "core/explain/boards.h"
#include "core/learn/progress_tracker.h"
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
      tracker_(tracker),
      activity_(std::make_unique<ReadActivity>([](Notation) {
          return Activity::Showing{{}, Scene()};
      })),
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
                [this, index] { setInk(static_cast<Activity::Ink>(index)); });
    }
    connect(digits_, &DigitPad::clicked, this, [this](Digit digit) { choose(digit, false, board().cursorCell()); });
    connect(digits_, &DigitPad::typed, this, [this](Digit digit, Qt::KeyboardModifier held) {
        choose(digit, held != Qt::NoModifier, board().cursorCell());
    });
    connect(digits_, &DigitPad::rightClicked, this, [this](Digit digit) { choose(digit, true, board().cursorCell()); });
    connect(&board(), &BoardWidget::tapped, this, [this](Cell cell, Tap tap) {
        if (!activity_->takesTaps())
            return;
        // The activity marks what was clicked, and a selection would hide that.
        board().select(std::nullopt);
        if (!tap.doubled)
            activity_->tap(cell);
    });
    connect(&board(), &BoardWidget::pressed, this, [this] {
        if (activity_->takesTaps() && board().cursorCell())
            activity_->tap(*board().cursorCell());
        else if (activity_->finished() || activity_->inks().empty())
            action(activity_->finished() ? "lessonNext" : "lessonOffer")->trigger();
    });
    connect(&board(), &BoardWidget::selectionChanged, &notice(), &QWidget::hide);
    connect(featured_, &QComboBox::activated, this,
            [this](int index) { openLesson(*lesson_, lesson_->techniques[index]); });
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
         .inGuide = true,
         .enabled = [this] { return !offer_.isEmpty(); },
         .run = [this] { activity_->takeOffer(); }},
        {.name = "lessonNext",
         .text = [this] { return nextText(); },
         .help = [] { return tr("Go to the next screen"); },
         .keys = {Qt::Key_N},
         .inGuide = true,
         .run = [this] { goOn(); }},
        {.name = "lessonBack",
         .text = [] { return tr("Back"); },
         .help = [] { return tr("Go to the previous screen"); },
         .keys = {Qt::Key_Backspace},
         .icon = [] { return iconOf(Glyph::Back); },
         .enabled = [this] { return screen_ > 0; },
         .run = [this] { turnTo(screen_ - 1); }},
        {.name = "lessonMark",
         .help = [] { return tr("Switch the Mark tool"); },
         .keys = {Qt::Key_M},
         .run = [this] { toggleMarking(); }},
        {.name = "presentLesson",
         .text = [] { return tr("Present"); },
         .help = [] { return tr("Show it to a class, on the whole screen"); },
         .keys = {Qt::Key_P},
         .run = [this] { present(); }},
        {.name = "lessonOther",
         .text = [this] { return lesson_ != nullptr ? tr("Practise it") : tr("See the lesson"); },
         .run =
             [this] { lesson_ != nullptr ? practise(technique_) : openLesson(Lessons::of(technique_), technique_); }},
    };
    actionTable().addAll(HelpTopic::Learning, rows);
    actionTable().add(HelpTopic::Window, closeRow("lessonClose"));
}

QString LessonPage::nextText() const
{
    return lesson_ == nullptr                  ? tr("Another")
           : !activity_->finished()            ? tr("Skip")
           : !lastScreen()                     ? tr("Next")
           : lesson_ != &Lessons::all().back() ? tr("Next lesson")
                                               : tr("Finish");
}

void LessonPage::toggleMarking()
{
    if (const auto inks = activity_->inks(); std::ranges::count(inks, Activity::Ink::Mark) > 0)
        setInk(ink_ == Activity::Ink::Mark ? inks.front() : Activity::Ink::Mark);
}

void LessonPage::layOut()
{
    backButton_ = newIconButton(action("lessonBack"));
    offerButton_ = newButton(action("lessonOffer"));
    nextButton_ = newButton(action("lessonNext"));
    otherButton_ = newButton(action("lessonOther"));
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
    foot().addLayout(newRow({backButton_, offerButton_, nullptr, otherButton_, nextButton_}));
}

void LessonPage::openLesson(const Lesson& lesson, std::optional<Technique> featured)
{
    lesson_ = &lesson;
    technique_ = lesson.techniques.empty() ? Technique() : featured.value_or(lesson.techniques.front());
    screens_ = Screens::of(lesson, technique_);
    finished_.clear();
    turnTo(0);
}

void LessonPage::practise(Technique technique, std::vector<Exercise> own)
{
    lesson_ = nullptr;
    technique_ = technique;
    screen_ = 0;
    practice_.emplace(tracker_, technique, std::move(own));
    goOn();
}

void LessonPage::turnTo(int screen)
{
    screen_ = screen;
    begin(screens_[screen]());
}

void LessonPage::begin(std::unique_ptr<Activity> activity)
{
    activity_ = std::move(activity);
    ink_.reset();
    marked_.reset();
    connect(activity_.get(), &Activity::changed, this, &LessonPage::activityChanged);
    board().select(std::nullopt);
    board().setFocus();
    activityChanged();
}

void LessonPage::activityChanged()
{
    if (activity_->inks().empty())
        marked_.reset();
    card_->rewind();
    notice().hide();
    render();
    if (activity_->finished())
        finished_.insert(screen_);
    if (!lastScreen() || tracker_.progress().lessons.contains(QLatin1String(lesson_->key)))
        return;
    if (finished_.size() < screens_.size())
        notice().tell(Notice::Tone::Information,
                      [] { return tr("You skipped a screen, so this lesson is not marked as finished."); });
    else
        tracker_.update([key = QString::fromLatin1(lesson_->key)](Progress& progress) {
            progress.lessons << key;
            progress.lessons.removeDuplicates();
        });
}

void LessonPage::present()
{
    presenter_ = new Presenter(this, playhead_, settings(), Presenter::Subject::Lesson);
    connect(presenter_, &Presenter::onward, this, [this] {
        if (!offer_.isEmpty() && !activity_->finished())
            activity_->takeOffer();
        else if (activity_->finished() && !lastScreen())
            goOn();
    });
    connect(presenter_, &Presenter::tapped, this, [this](Cell cell) {
        if (activity_->takesTaps())
            activity_->tap(cell);
    });
    connect(presenter_, &Presenter::digitChosen, this,
            [this](Digit digit, std::optional<Cell> cell) { choose(digit, false, cell); });
    ink_.reset();
    render();
}

void LessonPage::goOn()
{
    if (lesson_ == nullptr)
        begin(practice_->next());
    else if (!lastScreen())
        turnTo(screen_ + 1);
    else if (lesson_ != &Lessons::all().back())
        openLesson(*std::next(lesson_));
    else
        emit closed();
}

void LessonPage::setInk(Activity::Ink ink)
{
    ink_ = ink;
    render();
}

void LessonPage::choose(Digit digit, bool otherInk, std::optional<Cell> cell)
{
    using enum Activity::Ink;
    const std::vector<Activity::Ink> inks = activity_->inks();
    if (inks.empty())
        return;
    Activity::Ink ink = ink_.value_or(inks.front());
    if (otherInk && std::ranges::count(inks, Strike) > 0)
        ink = ink == Strike ? Write : Strike;
    if (ink == Choose) {
        activity_->choose(digit);
    } else if (ink == Mark) {
        marked_ = marked_ == digit ? std::nullopt : std::optional(digit);
        render();
    } else if (cell) {
        activity_->enter({*cell, digit}, ink);
    } else {
        notice().tell(Notice::Tone::Information, [] { return tr("First select an empty cell."); });
    }
}

QString LessonPage::status() const
{
    return lesson_ != nullptr ? tr("Screen %1 of %2").arg(screen_ + 1).arg(screens_.size())
           : practice_        ? practice_->status()
                              : QString();
}

void LessonPage::showSetting(const Rules& rules)
{
    std::vector<Text> paragraphs;
    if (lesson_ == nullptr && practice_)
        paragraphs.push_back(practice_->goal());
    if (!rules.plan().plain())
        paragraphs.push_back(Text(rules.cages().empty() ? QString() : tr("This is a killer sudoku.")) +
                             Boards::rules(rules.plan()));
    setting_->display(paragraphs);
    setting_->setVisible(!paragraphs.empty());
}

void LessonPage::showControls()
{
    const std::vector<Activity::Ink> inks = activity_->inks();
    const QStringList names{tr("Write"), tr("Strike"), tr("Mark the number")};
    for (int index = 0; QToolButton * button : inks_) {
        const auto ink = static_cast<Activity::Ink>(index);
        button->setText(names[index++]);
        button->setVisible(inks.size() > 1 && std::ranges::count(inks, ink) > 0);
        button->setChecked(!inks.empty() && ink == ink_.value_or(inks.front()));
    }
    digits_->setEnabled(!inks.empty());

    heading_->setText(lesson_ != nullptr ? Lessons::title(*lesson_) : tr("Practice"));
    featured_->clear();
    for (const Technique technique : lesson_ != nullptr ? lesson_->techniques : std::vector<Technique>())
        featured_->addItem(Names::technique(technique));
    featured_->setCurrentText(Names::technique(technique_));
    featured_->setVisible(featured_->count() > 1);
    featured_->setAccessibleName(tr("The technique to show"));

    actionTable().refresh();
    backButton_->setVisible(lesson_ != nullptr);
    otherButton_->setVisible(lesson_ == nullptr || (lastScreen() && !lesson_->techniques.empty()));

    setPrimary(nextButton_, activity_->finished());
    setPrimary(offerButton_, inks.empty() && !activity_->takesTaps());
}

void LessonPage::render()
{
    Activity::Showing showing = activity_->show(settings().notation());
    Scene& scene = showing.scene;
    showing.told.lesson.reset();
    playhead_.load(showing.tree, showing.step);
    if (!presenter_.isNull())
        presenter_->display(
            {.told = showing.told,
             .scene = scene,
             .place = dotted({lesson_ != nullptr ? Lessons::title(*lesson_) : QString(), showing.told.remark}),
             .digits = activity_->inks().empty() ? std::nullopt : std::optional(showing.chosen)});
    card_->display(showing.told, *scene.rules, showing.earlier);
    if (marked_)
        scene.marks = markNumber({scene.rules, scene.digits}, *marked_, false);
    scene.marks.add(card_->highlights());
    digits_->display(*scene.rules, scene.digits,
                     ink_ != Activity::Ink::Write && ink_ != Activity::Ink::Strike ? marked_ : std::nullopt);
    if (activity_->inks() == std::vector{Activity::Ink::Choose}) {
        digits_->displayFigures(*scene.rules);
        digits_->check(showing.chosen);
    }
    showSetting(*scene.rules);
    if (activity_->inks().empty() && !activity_->takesTaps())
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
