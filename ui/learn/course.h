#pragma once

#include "core/learn/path.h"
#include "ui/learn/screens.h"

#include <set>

namespace pasapas {

class ProgressTracker;

/// The state of a lesson: its screen, and the tool in hand. It has no widget.
class Course : public QObject {
    Q_OBJECT

public:
    explicit Course(ProgressTracker& tracker);

    const Lesson& lesson() const { return *lesson_; }
    /// Whether it leads on along the player's path, and not to the next lesson.
    bool onPath() const { return onPath_; }
    Technique technique() const { return technique_; }
    int screen() const { return screen_; }
    int screenCount() const { return static_cast<int>(screens_.size()); }
    bool lastScreen() const { return screen_ + 1 == screenCount(); }
    Activity& activity() const { return *activity_; }
    /// If the player has chosen one.
    std::optional<Activity::Ink> ink() const { return ink_; }
    std::optional<Digit> marked() const { return marked_; }

    void openLesson(const Lesson& lesson, std::optional<Technique> featured = {}, bool onPath = false);
    void turnTo(int screen);
    void goOn();
    void setInk(std::optional<Activity::Ink> ink);
    void toggleMarking();
    void choose(Digit digit, bool otherInk, std::optional<Cell> cell);

signals:
    void screenBegun();
    /// The activity has moved on, so what was being read is out of date.
    void advanced();
    void changed();
    /// The last screen has been reached, and an earlier one was not finished.
    void skipped();
    void cellNeeded();
    /// There is no lesson after the last.
    void ended();
    void taskRequested(const pasapas::Task& task);

private:
    void begin(std::unique_ptr<Activity> activity);
    void activityChanged();

    ProgressTracker& tracker_;
    const Lesson* lesson_ = &Lessons::all().front();
    bool onPath_ = false;
    Technique technique_{};
    std::vector<Screens::Maker> screens_;
    int screen_ = 0;
    std::set<int> finished_; ///< The screens that have been done to their end.

    std::unique_ptr<Activity> activity_;
    std::optional<Activity::Ink> ink_;
    std::optional<Digit> marked_;
};

} // namespace pasapas
