#pragma once

#include "ui/board/page.h"
#include "ui/watch/narration.h"

#include <QPointer>

class QRadioButton;
class QTabWidget;

namespace pasapas {

class DigitPad;
class ExampleBar;
class MethodBar;
class Presenter;
class Splitter;
class StepCard;

/// The solver at work on the game's puzzle, or on a ready example.
class WatchPage final : public Page {
    Q_OBJECT

public:
    WatchPage(const Session& session, Settings& settings);

    QString status() const override { return narration_.place(); }
    Game shownGame() const override { return watching_.game(); }
    std::optional<TreeShot> shownTree() const override;
    bool showsGameInHand() const override { return true; }
    const Playhead& playhead() const { return watching_.playhead(); }
    Method tickedMethod(const Rules& rules) const { return watching_.tickedMethod(rules); }
    bool wantsShortest() const { return watching_.wishes().shortest; }

signals:
    /// A step has been shown on the puzzle of the game in hand.
    void peeked();

private:
    enum Tab : std::uint8_t { StepsTab, TreeTab, CompareTab, OverviewTab };

    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

    void declareActions();
    void layOut();
    void connectChoosing();
    void present();
    /// A control that was reached with Tab keeps the keys that work it.
    bool focusKeeps(int key) const;
    void solveLoaded();
    /// Between the card and the tabs.
    void shareRoom();
    /// Brings forward the tree at the first guess, and the comparison once the class has finished.
    void turnToWhatMatters();

    Watching watching_;
    Narration narration_;
    MethodBar* methods_ = nullptr;
    ExampleBar* examples_;
    QPointer<Presenter> presenter_;
    StepCard* card_;
    QRadioButton* fromGivens_;
    QRadioButton* fromMine_;
    QToolButton* solveAgain_;
    DigitPad* digits_;
    QToolButton* solversGuess_ = nullptr;
    QToolButton* useFillers_;
    Notice* limit_;
    QTabWidget* tabs_;
    Splitter* splitter_ = nullptr;
    Tab fitting_ = StepsTab; ///< The one for the step that was shown last.
};

} // namespace pasapas
