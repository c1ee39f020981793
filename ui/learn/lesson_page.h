#pragma once

#include "ui/board/page.h"
#include "ui/learn/course.h"
#include "ui/transport/playhead.h"

#include <QPointer>

namespace pasapas {

class DigitPad;
class Presenter;
class RichLabel;
class StepCard;
class ProgressTracker;
class BacktrackingPanel;

/// Runs a lesson a screen at a time.
class LessonPage final : public Page {
    Q_OBJECT

public:
    LessonPage(ProgressTracker& tracker, Settings& settings);

    Course& course() { return course_; }
    QString status() const override;
    Activity& activity() const { return course_.activity(); }

private:
    void render() override;
    void declareActions();
    void layOut();
    QString nextText() const;
    void showSetting(const Rules& rules);
    void present();
    void showControls();

    Course course_;
    Playhead playhead_;
    QPointer<Presenter> presenter_;
    QLabel* heading_;
    QComboBox* featured_;
    RichLabel* setting_; ///< Any rules beyond the usual.
    StepCard* card_;
    QFrame* treeCard_;
    BacktrackingPanel* tree_;
    DigitPad* digits_;
    std::array<QToolButton*, 3> inks_;
    QString offer_;
    QToolButton* backButton_ = nullptr;
    QToolButton* offerButton_ = nullptr;
    QToolButton* nextButton_ = nullptr;
    QToolButton* practiceButton_ = nullptr;
};

} // namespace pasapas
