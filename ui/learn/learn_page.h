#pragma once

#include "core/game/job.h"
#include "core/learn/lessons.h"
#include "ui/board/page.h"

class QTabWidget;
class QTreeWidget;

namespace pasapas {

class Tracker;

/// The way in to the lessons, practice, the daily puzzles and the player's progress. The board previews the choice.
class LearnPage final : public Page {
    Q_OBJECT

public:
    LearnPage(Tracker& tracker, Settings& settings);

    QString status() const override;

signals:
    void lessonChosen(const pasapas::Lesson& lesson);
    void dailyRequested(pasapas::Grade grade);

private:
    enum Tab : std::uint8_t { LessonsTab, PracticeTab, DailyTab, ProgressTab };

    void retranslateUi() override;
    void showEvent(QShowEvent* event) override;
    QTreeWidget* addList(const char* name, int columns, std::size_t rows);
    int row() const;
    void preview();
    void start();

    Tracker& tracker_;
    QTabWidget* tabs_;
    std::vector<QTreeWidget*> lists_;
    QLabel* about_;
    QToolButton* start_;
    Job job_;
};

} // namespace pasapas
