#include "ui/learn/learn_page.h"

#include "core/learn/bank.h"
#include "core/learn/daily.h"
#include "core/learn/tracker.h"
#include "ui/learn/progress_panel.h"
#include "ui/learn/screens.h"
#include "ui/learn/solving.h"

#include <QLabel>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace pasapas {

LearnPage::LearnPage(Tracker& tracker, Settings& settings)
    : Page(settings, "learnBoard", false),
      tracker_(tracker),
      tabs_(newTabs("learnTabs")),
      about_(newMutedLabel("learnAbout")),
      start_(newButton("learnStart", Look::Primary))
{
    tracker.refresh();
    QTreeWidget* lessons = addList("lessons", 2, Lessons::all().size());
    addList("techniques", 3, deductionsUpTo(Grade::Extreme).size());
    addList("dailies", 2, allGrades.size());
    auto* progress = new ProgressPanel(tracker);
    tabs_->addTab(progress, {});
    const auto next = std::ranges::find_if(Lessons::all(), [&tracker](const Lesson& lesson) {
        return !tracker.progress().lessons.contains(QLatin1String(lesson.key));
    });
    lessons->setCurrentItem(
        lessons->topLevelItem(static_cast<int>(next - Lessons::all().begin()) % lessons->topLevelItemCount()));
    lists_[PracticeTab]->setCurrentItem(
        lists_[PracticeTab]->topLevelItem(static_cast<int>(tracker.progress().suggestion())));

    QHBoxLayout* foot = newRow({about_, start_});
    foot->setStretch(0, 1);
    beside().addWidget(tabs_, 1);
    beside().addLayout(foot);
    for (QTreeWidget* list : lists_) {
        connect(list, &QTreeWidget::currentItemChanged, this, &LearnPage::preview);
        connect(list, &QTreeWidget::itemActivated, this, &LearnPage::start);
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &LearnPage::retranslateUi);
    connect(start_, &QToolButton::clicked, this, &LearnPage::start);
    connect(progress, &ProgressPanel::practiceRequested, this, &Page::practiceRequested);
    connect(&tracker, &Tracker::changed, this, &LearnPage::retranslateUi);
}

QTreeWidget* LearnPage::addList(const char* name, int columns, std::size_t rows)
{
    QTreeWidget* list = lists_.emplace_back(newTable(name, columns));
    list->setHeaderHidden(true);
    for (std::size_t index = 0; index < rows; ++index)
        list->addTopLevelItem(new QTreeWidgetItem);
    list->setCurrentItem(list->topLevelItem(0));
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(list);
    tabs_->addTab(tab, {});
    return list;
}

QString LearnPage::status() const
{
    return tr("Lessons finished: %1 of %2").arg(tracker_.progress().lessons.size()).arg(Lessons::all().size());
}

void LearnPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // Another window may have added to it, and the day may have changed.
    tracker_.refresh();
    if (tabs_->currentIndex() != ProgressTab)
        lists_[tabs_->currentIndex()]->setFocus();
}

int LearnPage::row() const
{
    return tabs_->currentIndex() == ProgressTab ? static_cast<int>(tracker_.progress().suggestion())
                                                : std::max(lists_[tabs_->currentIndex()]->currentIndex().row(), 0);
}

void LearnPage::start()
{
    if (tabs_->currentIndex() == LessonsTab)
        emit lessonChosen(Lessons::all()[row()]);
    else if (tabs_->currentIndex() == DailyTab)
        emit dailyRequested(allGrades[row()]);
    else
        emit practiceRequested(allTechniques()[row()]);
}

void LearnPage::preview()
{

    job_.cancel();
    if (tabs_->currentIndex() == DailyTab) {
        job_.start(
            [grade = allGrades[row()]](const std::stop_token& stop) {
                return Scene(dailyPuzzle(QDate::currentDate(), grade, stop).value_or(Puzzle()));
            },
            [this](Scene scene) { display(std::move(scene)); });
        return;
    }
    const bool ofLesson = tabs_->currentIndex() == LessonsTab;
    const Lesson& lesson = ofLesson ? Lessons::all()[row()] : Lessons::of(allTechniques()[row()]);
    const Technique featured = !ofLesson                   ? allTechniques()[row()]
                               : lesson.techniques.empty() ? Technique()
                                                           : lesson.techniques.front();
    Activity::Showing showing = Screens::of(lesson, featured).front()()->show(settings().notation());
    showing.scene.marks = showing.told.highlights;
    display(showing.scene);
}

void LearnPage::retranslateUi()
{
    if (!isVisible())
        return;
    const Progress& progress = tracker_.progress();
    const QStringList titles{tr("Lessons"), tr("Practice"), tr("Daily puzzle"), tr("Progress")};
    for (int tab = 0; tab < titles.size(); ++tab)
        tabs_->setTabText(tab, titles[tab]);
    const auto fill = [&](int tab, int row, const QStringList& texts) {
        lists_[tab]->setAccessibleName(titles[tab]);
        for (int column = 0; column < texts.size(); ++column)
            lists_[tab]->topLevelItem(row)->setText(column, texts[column]);
    };
    for (int row = 0; const Lesson& lesson : Lessons::all()) {
        fill(LessonsTab, row,
             {QStringLiteral("%1.  %2").arg(row + 1).arg(Lessons::title(lesson)),
              progress.lessons.contains(QLatin1String(lesson.key)) ? tr("✓ Finished") : QString()});
        ++row;
    }
    for (const Technique technique : deductionsUpTo(Grade::Extreme))
        fill(PracticeTab, rankOf(technique),
             {Names::technique(technique), ProgressPanel::standing(progress.skillAt(technique)),
              Names::grade(gradeOf(technique))});
    for (const Grade grade : allGrades)
        fill(DailyTab, static_cast<int>(grade),
             {Names::grade(grade), progress.solvedDaily(QDate::currentDate(), grade) ? tr("✓ Solved") : QString()});

    const int tab = tabs_->currentIndex();
    about_->setText(QStringList{tr("They go from the rules to chains. Open any that you like."),
                                tr("As many positions as you want in which that technique is the easiest move."),
                                tr("Today's puzzles are the same for everyone, and need no network."), QString()}[tab]);
    start_->setText(QStringList{tr("Open the lesson"), tr("Practise it"), tr("Play it"), QString()}[tab]);
    about_->setVisible(tab != ProgressTab);
    start_->setVisible(tab != ProgressTab);
    preview();
    emit statusChanged();
}

} // namespace pasapas
