#pragma once

#include "ui/board/page.h"
#include "ui/learn/practice.h"
#include "ui/learn/screens.h"
#include "ui/transport/playhead.h"

#include <QPointer>

#include <set>

namespace pasapas {

class DigitPad;
class Presenter;
class RichLabel;
class StepCard;
class ProgressTracker;
class BacktrackingPanel;

/// Runs a lesson a screen at a time, or an endless practice of one technique.
class LessonPage final : public Page {
    Q_OBJECT

public:
    LessonPage(ProgressTracker& tracker, Settings& settings);

    void openLesson(const Lesson& lesson, std::optional<Technique> featured = {});
    /// It begins with the positions given, which are from the player's own game.
    void practise(Technique technique, std::vector<Exercise> own = {});

    QString status() const override;
    const Activity& activity() const { return *activity_; }

private:
    void render() override;
    void declareActions();
    void layOut();
    QString nextText() const;
    void toggleMarking();
    void turnTo(int screen);
    void begin(std::unique_ptr<Activity> activity);
    void activityChanged();
    void showSetting(const Rules& rules);
    void present();
    void goOn();
    void choose(Digit digit, bool otherInk, std::optional<Cell> cell);
    void setInk(Activity::Ink ink);
    void showControls();
    bool lastScreen() const { return lesson_ != nullptr && screen_ + 1 == std::ssize(screens_); }

    ProgressTracker& tracker_;
    const Lesson* lesson_ = nullptr; ///< Null in practice.
    Technique technique_{};
    std::vector<Screens::Maker> screens_;
    int screen_ = 0;
    std::set<int> finished_; ///< The screens that have been done to their end.
    std::optional<Practice> practice_;
    std::unique_ptr<Activity> activity_;
    std::optional<Activity::Ink> ink_; ///< If the player has chosen one.
    std::optional<Digit> marked_;

    Playhead playhead_;
    QPointer<Presenter> presenter_;
    QLabel* heading_;
    QComboBox* featured_;
    RichLabel* setting_; ///< The goal of a practice, and any rules beyond the usual.
    StepCard* card_;
    QFrame* treeCard_;
    BacktrackingPanel* tree_;
    DigitPad* digits_;
    std::array<QToolButton*, 3> inks_;
    QString offer_;
    QToolButton* backButton_ = nullptr;
    QToolButton* offerButton_ = nullptr;
    QToolButton* nextButton_ = nullptr;
    QToolButton* otherButton_ = nullptr; ///< From a lesson to its practice, and back.
};

} // namespace pasapas
