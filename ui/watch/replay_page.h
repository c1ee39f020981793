#pragma once

#include "core/explain/explanation.h"
#include "core/game/game.h"
#include "ui/board/page.h"
#include "ui/transport/playhead.h"

namespace pasapas {

class StepCard;

/// The player's own solve, move by move, on the timeline.
class ReplayPage final : public Page {
    Q_OBJECT

public:
    explicit ReplayPage(Settings& settings);

    void load(const Game& game);
    QString status() const override;
    Game shownGame() const override { return played_; }

private:
    void render() override;
    void hideEvent(QHideEvent* event) override;
    /// The digits that a move wrote, or only those that are wrong.
    std::vector<Candidate> writtenBy(const Move& move, bool onlyWrong = false) const;
    Explanation tell(const Move& move) const;

    Game played_;
    Game game_; ///< A copy, which is undone and redone to the move shown.
    Playhead playhead_;
    StepCard* card_;
};

} // namespace pasapas
