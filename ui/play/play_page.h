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
class Keypad;
class Magnifier;
class Palette;

class PlayPage final : public Page {
    Q_OBJECT

public:
    PlayPage(Session& session, Settings& settings, ProgressTracker& tracker, QAction* newGame);

    QString status() const override;
    Game shownGame() const override { return session_.game(); }
    bool showsGameInHand() const override { return true; }

    void openFirstHour() { firstHour_.open(); }
    /// Quietly, until the first move or another game.
    void offerFirstHour();

signals:
    void watchRequested();
    void replayRequested();
    void mendRequested();
    /// The guided game has been left, with no game to go back to.
    void gameNeeded();
    /// Practice that begins with the positions of this game in which the technique needed a hint.
    void reviewRequested(pasapas::Technique technique);

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    // The rows, in play_actions.cpp.
    void declareEntryActions();
    void declareNoteActions();
    void declareViewActions();
    void declareHintActions();
    void declareTutorActions();
    void declareMarkActions();
    std::function<void()> plays(bool (Game::*move)());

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
    void toggleBookmark();
    void askAboutCell();
    void askWhyNot();
    void fillNotes();
    void fillSingles();
    void openKeypad(Tools::Pen pen, bool toggle);
    /// Returns whether it was open.
    bool closeKeypad();
    void connectTools();
    void connectFirstHour();

    Session& session_;
    ProgressTracker& tracker_;
    FirstHour firstHour_;
    QToolButton* more_;
    QToolButton* typo_ = nullptr;
    Tools* tools_;
    Palette* palette_ = nullptr;
    HintPanel* hints_;
    Notice* verdict_;
    Notice* keptNotes_;
    Checks* checks_;
    Magnifier* magnifier_;
    GuideCard* guide_ = nullptr;
    FirstHourCard* firstHourCard_ = nullptr;
    Notice* welcome_;
    QToolButton* begin_;
    CageCard* cage_ = nullptr; ///< These two are made when they are first wanted.
    RulesCard* rules_ = nullptr;
    Keypad* keypad_ = nullptr;
    QTimer tick_;
    bool showing_ = false;
    bool paused_ = false;
};

} // namespace pasapas
