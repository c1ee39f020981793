#include "ui/learn/learn_page.h"

#include "core/learn/daily.h"
#include "core/learn/first_hour.h"
#include "core/learn/progress_tracker.h"
#include "ui/learn/daily_panel.h"
#include "ui/learn/path_panel.h"
#include "ui/learn/progress_panel.h"
#include "ui/learn/screens.h"

#include <QLabel>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace pasapas {

LearnPage::LearnPage(ProgressTracker& tracker, Settings& settings)
    : Page(settings, "learnBoard", false),
      tracker_(tracker),
      tabs_(newTabs("learnTabs")),
      path_(new PathPanel(tracker)),
      lessonTable_(newTable("lessons", 2)),
      lessons_(lessonTable_),

      daily_(new DailyPanel(tracker)),
      about_(newMutedLabel("learnAbout")),
      firstHour_(newButton("learnFirstHour")),
      start_(newButton("learnStart", Look::Primary))
{
    lessonTable_->setHeaderHidden(true);
    auto* lessons = new QWidget;
    auto* layout = new QVBoxLayout(lessons);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(lessonTable_);
    lessons_.goToNext(tracker.progress());
    auto* progress = new ProgressPanel(tracker);
    tabs_->addTab(path_, {});
    tabs_->addTab(lessons, {});
    tabs_->addTab(daily_, {});
    tabs_->addTab(progress, {});

    QHBoxLayout* foot = newRow({about_, firstHour_, start_});
    foot->setStretch(0, 1);
    cards().addWidget(tabs_, 1);
    cards().addLayout(foot);
    connect(lessonTable_, &QTreeWidget::currentItemChanged, this, &LearnPage::preview);
    connect(lessonTable_, &QTreeWidget::itemActivated, this, &LearnPage::start);
    connect(path_, &PathPanel::techniqueChosen, this, &LearnPage::preview);
    connect(path_, &PathPanel::taskRequested, this, &Page::taskRequested);
    connect(path_, &PathPanel::gameRequested, this, &LearnPage::gameRequested);
    connect(daily_, &DailyPanel::chosen, this, &LearnPage::preview);
    connect(daily_, &DailyPanel::activated, this, &LearnPage::start);
    connect(tabs_, &QTabWidget::currentChanged, this, &LearnPage::render);
    connect(firstHour_, &QToolButton::clicked, this, &LearnPage::firstHourRequested);
    connect(start_, &QToolButton::clicked, this, &LearnPage::start);
    connect(progress, &ProgressPanel::taskRequested, this, &Page::taskRequested);
    connect(&tracker, &ProgressTracker::changed, this, &LearnPage::render);
}

QString LearnPage::status() const
{
    const auto finished = std::ranges::count_if(Lessons::all(), [this](const Lesson& lesson) {
        return tracker_.progress().lessons.contains(QLatin1String(lesson.key));
    });
    return tr("Lessons finished: %1 of %2").arg(finished).arg(Lessons::all().size());
}

void LearnPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // Another window may have added to it, and the day may have changed.
    tracker_.refresh();
    if (const Task task = tracker_.path().next(); std::exchange(task_, task) != task)
        path_->goToNext();
    if (const Lesson* next = nextLesson(tracker_.progress()); std::exchange(next_, next) != next)
        lessons_.goToNext(tracker_.progress());
    if (tabs_->currentIndex() == PathTab)
        path_->focusList();
    else if (tabs_->currentIndex() == LessonsTab)
        lessonTable_->setFocus();
}

void LearnPage::start()
{
    if (tabs_->currentIndex() == LessonsTab)
        emit lessonChosen(lessons_.current());
    else if (tabs_->currentIndex() == DailyTab)
        emit dailyRequested(daily_->grade(), daily_->day());
    else
        emit taskRequested({Task::Kind::Practice, path_->technique()});
}

void LearnPage::preview()
{
    job_.cancel();
    if (tabs_->currentIndex() == DailyTab) {
        job_.start([day = daily_->day(), grade = daily_->grade()](
                       const std::stop_token& stop) { return Scene(dailyPuzzle(day, grade, stop).value_or(Puzzle())); },
                   [this](Scene scene) { display(std::move(scene)); });
        return;
    }
    const bool ofLesson = tabs_->currentIndex() == LessonsTab;
    const Lesson& lesson = ofLesson ? lessons_.current() : Lessons::of(path_->technique());
    const Technique featured = !ofLesson                   ? path_->technique()
                               : lesson.techniques.empty() ? Technique()
                                                           : lesson.techniques.front();
    // A lesson's board is shown bare, since its first screen asks for what the marks would give away.
    const std::vector<Screens::Maker> screens = Screens::of(lesson, featured);
    Activity::Showing showing = (ofLesson ? screens.front() : screens.back())()->show(settings().notation());
    if (!ofLesson)
        showing.scene.marks = showing.told.highlights;
    display(showing.scene);
}

void LearnPage::render()
{
    if (!isVisible())
        return;
    const Progress& progress = tracker_.progress();
    const QStringList titles{tr("Your path"), tr("Lessons"), tr("Daily puzzle"), tr("Progress")};
    for (int tab = 0; tab < titles.size(); ++tab)
        tabs_->setTabText(tab, titles[tab]);
    lessonTable_->setAccessibleName(titles[LessonsTab]);
    lessons_.display(progress);

    const int tab = tabs_->currentIndex();
    about_->setText(QStringList{tr("You may practise any technique of the list, at any time."),
                                tr("They go from the rules to chains. Open any that you like."),
                                tr("A streak counts the days in a row with a daily puzzle solved, of any grade. A day "
                                   "that you missed counts once you solve it."),
                                QString()}[tab]);
    start_->setText(QStringList{tr("Practise it"), tr("Open the lesson"), tr("Play it"), QString()}[tab]);
    const bool midway = FirstHour::begun(progress) && FirstHour::stagesDone(progress) < FirstHour::stageCount;
    firstHour_->setText(midway ? tr("Resume the guided game") : tr("Guided first game"));
    firstHour_->setVisible(tab == LessonsTab || (tab == PathTab && (midway || progress.secure().size() <= 1)));
    setPrimary(start_, tab != PathTab);
    about_->setVisible(tab != ProgressTab);
    start_->setVisible(tab != ProgressTab);
    preview();
    emit statusChanged();
}

} // namespace pasapas
