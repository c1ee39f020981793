#include "ui/learn/learn_page.h"

#include "core/learn/daily.h"
#include "core/learn/first_hour.h"
#include "core/learn/progress_tracker.h"
#include "ui/learn/daily_panel.h"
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
      lessonTable_(addList("lessons", 2)),
      lessons_(lessonTable_),
      techniques_(addList("techniques", 3)),
      daily_(new DailyPanel(tracker)),
      about_(newMutedLabel("learnAbout")),
      firstHour_(newButton("learnFirstHour")),
      start_(newButton("learnStart", Look::Primary))
{
    for (std::size_t row = 0; row < allTechniques().size(); ++row)
        techniques_->addTopLevelItem(new QTreeWidgetItem);
    lessons_.goToNext(tracker.progress());
    auto* progress = new ProgressPanel(tracker);
    tabs_->addTab(daily_, {});
    tabs_->addTab(progress, {});

    QHBoxLayout* foot = newRow({about_, firstHour_, start_});
    foot->setStretch(0, 1);
    cards().addWidget(tabs_, 1);
    cards().addLayout(foot);
    for (QTreeWidget* list : {lessonTable_, techniques_}) {
        connect(list, &QTreeWidget::currentItemChanged, this, &LearnPage::preview);
        connect(list, &QTreeWidget::itemActivated, this, &LearnPage::start);
    }
    connect(daily_, &DailyPanel::chosen, this, &LearnPage::preview);
    connect(daily_, &DailyPanel::activated, this, &LearnPage::start);
    connect(tabs_, &QTabWidget::currentChanged, this, &LearnPage::render);
    connect(firstHour_, &QToolButton::clicked, this, &LearnPage::firstHourRequested);
    connect(start_, &QToolButton::clicked, this, &LearnPage::start);
    connect(progress, &ProgressPanel::practiceRequested, this, &Page::practiceRequested);
    connect(&tracker, &ProgressTracker::changed, this, &LearnPage::render);
}

QTreeWidget* LearnPage::addList(const char* name, int columns)
{
    QTreeWidget* list = newTable(name, columns);
    list->setHeaderHidden(true);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(list);
    tabs_->addTab(tab, {});
    return list;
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
    if (techniques_->currentItem() == nullptr)
        techniques_->setCurrentItem(techniques_->topLevelItem(rankOf(tracker_.progress().suggestion())));
    if (const Lesson* next = nextLesson(tracker_.progress()); std::exchange(next_, next) != next)
        lessons_.goToNext(tracker_.progress());
    if (tabs_->currentIndex() <= PracticeTab)
        (tabs_->currentIndex() == LessonsTab ? lessonTable_ : techniques_)->setFocus();
}

Technique LearnPage::technique() const
{
    return tabs_->currentIndex() == ProgressTab ? tracker_.progress().suggestion()
                                                : allTechniques()[std::max(techniques_->currentIndex().row(), 0)];
}

void LearnPage::start()
{
    if (tabs_->currentIndex() == LessonsTab)
        emit lessonChosen(lessons_.current());
    else if (tabs_->currentIndex() == DailyTab)
        emit dailyRequested(daily_->grade(), daily_->day());
    else
        emit practiceRequested(technique());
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
    const Lesson& lesson = ofLesson ? lessons_.current() : Lessons::of(technique());
    const Technique featured = !ofLesson                   ? technique()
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
    const QStringList titles{tr("Lessons"), tr("Practice"), tr("Daily puzzle"), tr("Progress")};
    for (int tab = 0; tab < titles.size(); ++tab)
        tabs_->setTabText(tab, titles[tab]);
    lessonTable_->setAccessibleName(titles[LessonsTab]);
    lessons_.display(progress);
    techniques_->setAccessibleName(titles[PracticeTab]);
    for (const Technique listed : allTechniques()) {
        QTreeWidgetItem* row = techniques_->topLevelItem(rankOf(listed));
        row->setText(0, Names::technique(listed));
        row->setText(1, ProgressPanel::standing(progress.skillAt(listed)));
        row->setText(2, Names::grade(gradeOf(listed)));
    }

    const int tab = tabs_->currentIndex();
    about_->setText(QStringList{tr("They go from the rules to chains. Open any that you like."),
                                tr("As many positions as you want in which that technique is the easiest move."),
                                tr("A streak counts the days in a row with a daily puzzle solved, of any grade. A day "
                                   "that you missed counts once you solve it."),
                                QString()}[tab]);
    start_->setText(QStringList{tr("Open the lesson"), tr("Practise it"), tr("Play it"), QString()}[tab]);
    const bool midway = FirstHour::begun(progress) && FirstHour::stagesDone(progress) < FirstHour::stageCount;
    firstHour_->setText(midway ? tr("Resume the guided game") : tr("Guided first game"));
    firstHour_->setVisible(tab == LessonsTab);
    about_->setVisible(tab != ProgressTab);
    start_->setVisible(tab != ProgressTab);
    preview();
    emit statusChanged();
}

} // namespace pasapas
