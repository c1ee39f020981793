#pragma once

#include "ui/board/page.h"
#include "ui/play/guide_card.h"
#include "ui/play/hint_panel.h"

#include <QTimer>

namespace pasapas {

class PlayPage final : public Page {
    Q_OBJECT

public:
    PlayPage(Session& session, Settings& settings, QAction* newGame);

    QString status() const override;
    Game shownGame() const override { return session_.game(); }
    bool showsGameInHand() const override { return true; }

signals:
    void watchRequested();
    void replayRequested();
    void mendRequested();

private:
    void retranslateUi() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    // The rows, in play_actions.cpp.
    void declareEntryActions();
    void declareHintActions();
    void declareMarkActions();
    std::function<void()> plays(bool (Game::*move)());

    bool isAwake() const { return session_.hasGame() && !paused_; }
    bool isPlaying() const { return isAwake() && !session_.game().solved(); }
    void gameStarted();
    void checkSolutions();
    void studyCancelled();
    void gameChanged();
    void refresh();
    void refreshClock();
    Scene gameScene() const;
    void setPaused(bool paused);
    void toggleBookmark();
    void askAboutCell();
    void askWhyNot();
    void checkCell();
    void checkAll();

    Session& session_;
    QToolButton* more_;
    QToolButton* typo_ = nullptr;
    Palette* palette_;
    HintPanel* hints_;
    GuideCard* guide_ = nullptr;
    Notice* verdict_;
    QTimer tick_;
    bool showing_ = false;
    bool paused_ = false;
    std::vector<Candidate> foundWrong_; ///< By a check, and marked for as long as they stay.
};

} // namespace pasapas
