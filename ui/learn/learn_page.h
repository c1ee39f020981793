#pragma once

#include "core/game/job.h"
#include "core/learn/lessons.h"
#include "ui/board/page.h"
#include "ui/learn/lesson_list.h"

class QTabWidget;
class QTreeWidget;

namespace pasapas {

class DailyPanel;
class PathPanel;
class ProgressTracker;

/// The way in to the path, the lessons, the daily puzzles and the player's progress. The board previews the choice.
class LearnPage final : public Page {
    Q_OBJECT

public:
    LearnPage(ProgressTracker& tracker, Settings& settings);

    QString status() const override;

signals:
    void lessonChosen(const pasapas::Lesson& lesson);
    void firstHourRequested();
    void gameRequested(pasapas::Technique technique);
    void dailyRequested(pasapas::Grade grade, QDate day);

private:
    enum Tab : std::uint8_t { PathTab, LessonsTab, DailyTab, ProgressTab };

    void render() override;
    void showEvent(QShowEvent* event) override;

    void preview();
    void start();

    ProgressTracker& tracker_;
    QTabWidget* tabs_;
    PathPanel* path_;
    QTreeWidget* lessonTable_;
    LessonList lessons_;

    DailyPanel* daily_;
    const Lesson* next_ = nullptr; ///< These two are as they were when the page last showed.
    std::optional<Task> task_;
    QLabel* about_;
    QToolButton* firstHour_;
    QToolButton* start_;
    Job job_;
};

} // namespace pasapas
