#pragma once

#include "core/game/job.h"
#include "core/game/session.h"
#include "ui/board/page.h"
#include "ui/card/step_card.h"
#include "ui/present/slide.h"
#include "ui/transport/transport.h"

#include <QPointer>

class QRadioButton;
class QTabWidget;

namespace pasapas {

class ExampleBar;
class MethodBar;
class Presenter;

/// The solver at work on the game's puzzle, or on a ready example. It reads the game and never changes it.
class WatchPage final : public Page {
    Q_OBJECT

public:
    WatchPage(const Session& session, Settings& settings);

    QString status() const override;
    Game shownGame() const override { return game(); }
    bool showsGameInHand() const override { return true; }
    const Playhead& playhead() const { return playhead_; }
    /// The techniques that are ticked, as far as they apply to a board.
    Method tickedMethod(const Rules& rules) const;
    bool wantsShortest() const;

signals:
    /// A step has been shown on the puzzle of the game in hand.
    void peeked();

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

    void layOut();
    void declareActions();
    void exampleChosen();
    void present();
    const Game& game() const { return example_ ? *example_ : session_.game(); }
    /// A control that was reached with Tab keeps the keys that work it.
    bool focusKeeps(int key) const;
    bool hasOwnPosition() const;
    /// Solves again, unless what is loaded is what is asked for.
    void record();
    /// Says so if a solve stops short, and why.
    void reportEnd(const Solve& solve);
    QString progress() const;
    void refresh();
    Explanation opening() const;
    Slide slide() const;

    const Session& session_;
    Playhead playhead_;
    MethodBar* methods_;
    ExampleBar* examples_;
    std::optional<Game> example_;
    QPointer<Presenter> presenter_;
    StepCard* card_;
    QRadioButton* fromGivens_;
    QRadioButton* fromMine_;
    QToolButton* solveAgain_;
    QToolButton* useFillers_;
    Notice* limit_;
    QTabWidget* tabs_;
    std::optional<std::uint64_t> guessSeed_;
    std::shared_ptr<std::atomic<int>> progress_;
    Job job_;
};

} // namespace pasapas
