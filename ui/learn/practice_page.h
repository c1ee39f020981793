#pragma once

#include "ui/board/page.h"
#include "ui/learn/practice.h"

namespace pasapas {

class RichLabel;
class StepCard;
class Workbench;

/// Exercises, worked with all the tools of a game.
class PracticePage final : public Page {
    Q_OBJECT

public:
    PracticePage(ProgressTracker& tracker, Settings& settings);

    Practice& practice() { return practice_; }
    QString status() const override;
    bool takeChain(const QString& text) override;

private:
    void render() override;
    void declareActions();
    bool isOpen() const;
    bool finished() const;
    QString nextText() const;

    ProgressTracker& tracker_;
    Practice practice_;
    Workbench* bench_;

    RichLabel* goal_;
    StepCard* card_;
    QString offer_;
    bool patternShown_ = false;
    QToolButton* offerButton_ = nullptr;
    QToolButton* judgeButton_ = nullptr;
    QToolButton* lessonButton_ = nullptr;
    QToolButton* nextButton_ = nullptr;
    QToolButton* pathButton_ = nullptr;
};

} // namespace pasapas
