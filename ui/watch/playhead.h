#pragma once

#include "ui/watch/solve.h"

#include <QElapsedTimer>
#include <QTimer>

namespace pasapas {

/// The step of a solve that is being shown, and its movement through time.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();

    /// Null while there is nothing to watch.
    const SolvePtr& solve() const { return solve_; }
    int step() const { return step_; }
    int lastStep() const { return solve_ ? solve_->recording.size() : 0; }
    std::optional<int> nextGuess() const;
    bool playing() const { return timer_.isActive(); }
    double speed() const { return speed_; }

    void load(SolvePtr solve);
    /// Pauses, and goes to the nearest step that exists.
    void seek(int step);
    /// At the end, playing starts again from the beginning.
    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond);

signals:
    void loaded();
    /// The step has changed, or playing has started or stopped.
    void moved();

private:
    void advance();

    SolvePtr solve_;
    int step_ = 0;
    double speed_ = 1;
    double owed_ = 0; ///< The part of a step that time has passed for.
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace pasapas
