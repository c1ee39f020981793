#include "ui/transport/playhead.h"

#include <algorithm>
#include <utility>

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
    // A class is to see what became of its own guess before it makes another.
    if (const auto end = std::ranges::upper_bound(marksBelow(), step_); solve_ && solve_->recording.method().byHand &&
                                                                        end != marksBelow().end() &&
                                                                        (next == guesses.end() || *end < *next))
        return *end;
    if (next != guesses.end())
        return *next;
    return isChoice(lastStep() + 1) && canGoOn() ? std::optional(lastStep() + 1) : std::nullopt;
}

bool Playhead::isChoice(int step) const
{
    if (!solve_ || !solve_->recording.method().byHand)
        return false;
    return step > lastStep() ? solve_->recording.waiting() : solve_->recording.summary(step).kind == EventKind::Guess;
}

bool Playhead::branched() const
{
    return solve_ && (choosing() || (solve_->tree.size() > 1 && solve_->tree.node(1).entered <= step_));
}

std::optional<Cell> Playhead::openFork() const
{
    const std::vector<Fork> forks = solve_->recording.after(step_).forksSinceGuess();
    return !forks.empty() && !forks.front().held ? std::optional(forks.front().cell) : std::nullopt;
}

Algorithm::Moment Playhead::moment(bool concluded) const
{
    Algorithm::Moment moment = Algorithm::at(solve_->recording, step_, concluded);
    if (choosing())
        moment.run = {openFork() ? Algorithm::Part::Loop : Algorithm::Part::Choose};
    return moment;
}

void Playhead::load(SolvePtr solve, int step)
{
    solve_ = std::move(solve);
    step_ = 0;
    asking_ = false;
    emit loaded();
    seek(step);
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
    asking_ = step > step_ && isChoice(step);
    emit moved();
}

void Playhead::goOn()
{
    if (!(asksFirst_ || isChoice(step_ + 1)) || asking_ || step_ == lastStep()) {
        seek(step_ + 1);
        return;
    }
    timer_.stop();
    asking_ = true;
    emit moved();
}

void Playhead::goBack()
{
    timer_.stop();
    if (!std::exchange(asking_, false) && step_ > 0) {
        --step_;
        asking_ = asksFirst_ || isChoice(step_ + 1);
    }
    emit moved();
}

void Playhead::setAsksFirst(bool asks)
{
    if (std::exchange(asksFirst_, asks) != asks)
        seek(step_);
}

void Playhead::take(int steps)
{
    // Any faster, and there would be no time to think.
    constexpr double fastestAsking = 2;
    asking_ = asksFirst_ && !asking_ && speed_ <= fastestAsking;
    if (!asking_)
        step_ = std::min(step_ + steps, lastStep());
    asking_ = asking_ || (step_ == lastStep() && isChoice(step_ + 1));
}

void Playhead::setPlaying(bool playing)
{
    if (playing && step_ == lastStep() && isChoice(step_ + 1)) {
        seek(step_ + 1);
        return;
    }
    if (!playing || lastStep() == 0) {
        timer_.stop();
        emit moved();
        return;
    }
    step_ %= lastStep();
    take(1);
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
    take(steps);
    if (step_ == lastStep())
        timer_.stop();
    emit moved();
}

} // namespace pasapas
