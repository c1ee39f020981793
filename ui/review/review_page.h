#pragma once

#include "core/learn/exercise.h"
#include "ui/board/page.h"
#include "ui/review/reviewing.h"

namespace pasapas {

class RichLabel;
class StepCard;
class VerdictStrip;

/// The player's own game, move by move, with a verdict on each digit and the moments that matter.
class ReviewPage final : public Page {
    Q_OBJECT

public:
    ReviewPage(ProgressTracker& tracker, Settings& settings);

    void load(const Game& game) { reviewing_.load(game); }
    QString status() const override;
    Game shownGame() const override { return reviewing_.game(); }

signals:
    void retryRequested(pasapas::Technique technique, const pasapas::Exercise& exercise);

private:
    void render() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void declareActions();

    Reviewing reviewing_;
    VerdictStrip* strip_;
    RichLabel* key_;
    StepCard* card_;
    std::vector<QToolButton*> offers_;
};

} // namespace pasapas
