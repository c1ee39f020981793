#pragma once

#include "core/game/job.h"
#include "core/game/session.h"
#include "ui/board/page.h"
#include "ui/card/step_card.h"
#include "ui/transport/transport.h"

class QRadioButton;
class QTabWidget;

namespace pasapas {

class MethodBar;

/// The solver at work on the game's puzzle. It reads the game and never changes it.
class WatchPage final : public Page {
    Q_OBJECT

public:
    WatchPage(const Session& session, Settings& settings);

    QString status() const override;
    Game shownGame() const override { return session_.game(); }
    bool showsGameInHand() const override { return true; }
    const Playhead& playhead() const { return playhead_; }

signals:
    /// A step has been shown on the puzzle of the game in hand.
    void peeked();

private:
    void retranslateUi() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

    void layOut();
    void listTreeKeys();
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

    const Session& session_;
    Playhead playhead_;
    MethodBar* methods_;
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
