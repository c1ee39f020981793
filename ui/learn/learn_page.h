#pragma once

#include "core/game/job.h"
#include "core/learn/lessons.h"
#include "ui/board/page.h"
#include "ui/learn/lesson_list.h"

class QTabWidget;
class QTreeWidget;

namespace pasapas {

class DailyPanel;
class ProgressTracker;

/// The way in to the lessons, practice, the daily puzzles and the player's progress. The board previews the choice.
class LearnPage final : public Page {
    Q_OBJECT

public:
    LearnPage(ProgressTracker& tracker, Settings& settings);

    QString status() const override;

signals:
    void lessonChosen(const pasapas::Lesson& lesson);
    void firstHourRequested();
    void dailyRequested(pasapas::Grade grade, QDate day);

private:
    enum Tab : std::uint8_t { LessonsTab, PracticeTab, DailyTab, ProgressTab };

    void render() override;
    void showEvent(QShowEvent* event) override;
    QTreeWidget* addList(const char* name, int columns);
    Technique technique() const;
    void preview();
    void start();

    ProgressTracker& tracker_;
    QTabWidget* tabs_;
    QTreeWidget* lessonTable_;
    LessonList lessons_;
    QTreeWidget* techniques_;
    DailyPanel* daily_;
    const Lesson* next_ = nullptr; ///< When the page last showed.
    QLabel* about_;
    QToolButton* firstHour_;
    QToolButton* start_;
    Job job_;
};

} // namespace pasapas
