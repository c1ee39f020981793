#pragma once

#include "core/explain/algorithm.h"
#include "ui/transport/solve.h"

#include <QElapsedTimer>
#include <QTimer>

namespace pasapas {

/// The step of a solve that is being shown, and its movement through time.
class Playhead : public QObject {
    Q_OBJECT

public:
    /// A player's moves, to go through in place of a solve.
    struct Moves {
        int count = 0;
        std::vector<int> hints{};
        std::vector<int> mistakes{};
    };

    Playhead();

    /// Null while there is nothing to watch.
    const SolvePtr& solve() const { return solve_; }
    int step() const { return step_; }
    int lastStep() const { return solve_ ? solve_->recording.size() : moves_.count; }
    /// The steps that a timeline marks above its line, and below.
    const std::vector<int>& marksAbove() const { return solve_ ? solve_->recording.guesses() : moves_.hints; }
    const std::vector<int>& marksBelow() const { return solve_ ? solve_->recording.deadEnds() : moves_.mistakes; }
    /// The next guess or, among moves, the next mistake.
    std::optional<int> nextGuess() const;
    bool playing() const { return timer_.isActive(); }
    /// Whether the step after this one is being put as a question.
    bool asking() const { return asking_; }
    /// Whether that question is which guess to make, for the class to answer.
    bool choosing() const { return asking_ && isChoice(step_ + 1); }
    bool begun() const { return step_ > 0 || asking_; }
    /// Whether the search has come to its first guess.
    bool branched() const;
    bool canGoOn() const { return step_ < lastStep() || (isChoice(step_ + 1) && !asking_); }
    bool asksFirst() const { return asksFirst_; }
    double speed() const { return speed_; }
    /// The cell whose options the search has yet to finish with, if the next guess must be there.
    std::optional<Cell> openFork() const;
    /// Where the algorithm is. There must be a solve.
    Algorithm::Moment moment(bool concluded = true) const;

    void load(SolvePtr solve, int step = 0);
    void loadMoves(Moves moves);
    /// Pauses, and goes to the nearest step that exists, or to the guess that has yet to be chosen after the last.
    void seek(int step);
    /// These two pause, and stop at each question if it asks first.
    void goOn();
    void goBack();
    void setAsksFirst(bool asks);
    /// At the end, playing starts again from the beginning.
    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond);

signals:
    void loaded();
    /// The step has changed, or playing has started or stopped.
    void moved();

private:
    /// Whether a step is a guess that the class has chosen, or is to choose.
    bool isChoice(int step) const;
    void advance();
    /// As playing does.
    void take(int steps);

    SolvePtr solve_;
    Moves moves_;
    int step_ = 0;
    bool asksFirst_ = false;
    bool asking_ = false;
    double speed_ = 1;
    double owed_ = 0; ///< The part of a step that time has passed for.
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace pasapas
