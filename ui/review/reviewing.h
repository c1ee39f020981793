#pragma once

#include "core/game/hint_pages.h"
#include "core/game/job.h"
#include "core/game/review.h"
#include "ui/paint/scene.h"
#include "ui/transport/playhead.h"

namespace pasapas {

class ProgressTracker;

/// A game that is being gone over: the move that is showing, its digit's verdict, and any proof that was asked for. It
/// has no widget.
class Reviewing final : public QObject {
    Q_OBJECT

public:
    struct Showing {
        Explanation told;
        Scene scene;
        std::vector<Text> earlier{};
    };

    explicit Reviewing(ProgressTracker& tracker);

    /// The moves can be gone through at once, and the verdicts come when they are ready.
    void load(const Game& game);
    const Game& game() const { return played_; }
    const Review* review() const { return review_ ? &*review_ : nullptr; }
    Playhead& playhead() { return playhead_; }
    const Playhead& playhead() const { return playhead_; }
    Job& job() { return job_; }
    int percent() const { return *percent_; }

    /// Among the review's digits.
    std::optional<std::size_t> chosen() const { return chosen_; }
    const Review::Written* digit() const { return chosen_ ? &review_->digits[*chosen_] : nullptr; }
    const Review::Moment* moment() const { return chosen_ ? review_->momentAt(*chosen_) : nullptr; }
    void choose(std::size_t digit);
    /// The digit of the first moment after this one.
    std::optional<std::size_t> nextMoment() const;

    /// What showProof(false) would do; empty if nothing.
    QString offer() const;
    /// Finds what was there to be seen, or turns to its next step. With `why`, why the digit was wrong instead.
    void showProof(bool why);
    /// Returns whether one was showing.
    bool closeProof();
    Showing show(Notation notation) const;

signals:
    void changed();

private:
    void follow();
    void present(Advice advice);
    Explanation tell(const Move& move, Notation notation) const;
    Showing showDigit(Notation notation) const;

    ProgressTracker& tracker_;
    Game played_;
    Game game_; ///< A copy, which is undone and redone to the move shown.
    Playhead playhead_;
    std::optional<Review> review_;
    bool refused_ = false;
    std::optional<std::size_t> chosen_;
    std::optional<HintPages> proof_;
    int page_ = 0;
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>(0);
    Job job_;
};

} // namespace pasapas
