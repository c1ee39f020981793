#include "ui/transport/playhead.h"

#include <algorithm>

namespace pasapas {

Playhead::Playhead()
{
    timer_.setInterval(25);
    connect(&timer_, &QTimer::timeout, this, &Playhead::advance);
}

std::optional<int> Playhead::nextGuess() const
{
    const std::vector<int>& guesses = solve_ ? marksAbove() : marksBelow();
    const auto next = std::ranges::upper_bound(guesses, step_);
    return next == guesses.end() ? std::nullopt : std::optional(*next);
}

void Playhead::load(SolvePtr solve)
{
    solve_ = std::move(solve);
    step_ = 0;
    emit loaded();
    seek(0);
}

void Playhead::loadMoves(Moves moves)
{
    moves_ = std::move(moves);
    load(nullptr);
}

void Playhead::seek(int step)
{
    timer_.stop();
    step_ = std::clamp(step, 0, lastStep());
    emit moved();
}

void Playhead::setPlaying(bool playing)
{
    if (!playing || lastStep() == 0) {
        seek(step_);
        return;
    }
    step_ = step_ % lastStep() + 1;
    owed_ = 0;
    clock_.start();
    if (step_ < lastStep())
        timer_.start();
    emit moved();
}

void Playhead::setSpeed(double stepsPerSecond)
{
    speed_ = stepsPerSecond;
}

void Playhead::advance()
{
    // Counting time rather than ticks keeps the speed true when a frame is late.
    owed_ += speed_ * static_cast<double>(std::min<qint64>(clock_.restart(), 1000)) / 1000;
    const int steps = static_cast<int>(owed_);
    if (steps == 0)
        return;
    owed_ -= steps;
    step_ = std::min(step_ + steps, lastStep());
    if (step_ == lastStep())
        timer_.stop();
    emit moved();
}

} // namespace pasapas
