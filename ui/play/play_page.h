#pragma once

#include "core/learn/first_hour.h"
#include "ui/board/page.h"
#include "ui/play/checks.h"
#include "ui/play/guide_card.h"
#include "ui/play/hint_panel.h"

#include <QTimer>

namespace pasapas {

class CageCard;
class FirstHourCard;
class RulesCard;
class JudgePanel;
class Magnifier;
class MeaningCard;
class Workbench;

class PlayPage final : public Page {
    Q_OBJECT

public:
    PlayPage(Session& session, Settings& settings, ProgressTracker& tracker, QAction* newGame);

    QString status() const override;
    Game shownGame() const override { return session_.game(); }
    bool showsGameInHand() const override { return true; }

    bool takeChain(const QString& text) override;

    void openFirstHour() { firstHour_.open(); }
    /// Quietly, until the first move or another game.
    void offerFirstHour();

signals:
    void watchRequested();
    void reviewRequested();
    void mendRequested();
    /// The guided game has been left, with no game to go back to.
    void gameNeeded();
    /// Practice that begins with the positions of this game in which the technique needed a hint.
    void retryRequested(pasapas::Technique technique);

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    // The rows, in play_actions.cpp.
    void declareGameActions();
    void declareViewActions();
    void declareHintActions();
    void declareTutorActions();

    bool isAwake() const { return session_.hasGame() && !paused_; }
    bool isPlaying() const { return isAwake() && !session_.game().solved(); }
    void gameStarted();
    void checkSolutions();
    void studyCancelled();
    void gameChanged();

    /// Returns whether the guided game has the word.
    bool showFirstHour();
    void refreshClock();
    void setPaused(bool paused);

    void askAboutCell();
    void askWhyNot();
    void askMeaning();
    void showRules(bool explaining);
    void tellKeptNotes();
    void fillSingles();
    void judge(const Reasoning& reasoning);
    bool judging() const;
    /// Returns whether one was showing.
    bool dismissVerdict();
    /// The player's own work, under the marks of the tools, of a verdict or of a hint.
    Scene sceneToShow() const;
    void connectTools();
    void connectFirstHour();

    Session& session_;
    ProgressTracker& tracker_;
    FirstHour firstHour_;
    QToolButton* more_;
    QToolButton* typo_ = nullptr;
    Workbench* bench_;
    Tools* tools_;
    HintPanel* hints_;
    Notice* verdict_;
    Notice* keptNotes_;
    Checks* checks_;
    Magnifier* magnifier_;
    GuideCard* guide_ = nullptr;
    FirstHourCard* firstHourCard_ = nullptr;
    Notice* welcome_;
    QToolButton* begin_;
    CageCard* cage_ = nullptr; ///< These are made when they are first wanted.
    RulesCard* rules_ = nullptr;
    QToolButton* tell_ = nullptr;
    MeaningCard* meaning_ = nullptr;
    JudgePanel* judge_ = nullptr;
    QTimer tick_;
    bool showing_ = false;
    bool paused_ = false;
};

} // namespace pasapas
