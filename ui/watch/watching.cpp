#include "ui/watch/watching.h"

#include "core/logic/backtracking.h"

namespace pasapas {

Watching::Watching(const Session& session, const Settings& settings) : session_(session), settings_(settings)
{
    connect(&session, &Session::started, this, [this] {
        wishes_.fromGivens = false;
        show(nullptr);
    });
    connect(&session, &Session::changed, this, &Watching::solve);
    connect(&session, &Session::settled, this, &Watching::solve);
    connect(&settings, &Settings::changed, this, &Watching::solve);
    connect(&job_, &Job::runningChanged, this, &Watching::changed);
    connect(&playhead_, &Playhead::moved, this, &Watching::stepped);
}

bool Watching::hasOwnPosition() const
{
    return !game().solved() && game().position() != game().start();
}

Method Watching::tickedMethod(const Rules& rules) const
{
    Method method{{}, example_ != nullptr || wishes_.choose ? std::nullopt : guessSeed_};
    for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
        const bool applies = usesConstraints(technique) ? !rules.plan().plain()
                                                        : technique != Technique::CrossHatch ||
                                                              rules.houseOf(Cell(), HouseKind::Box) != nullptr;
        if (applies && (usesConstraints(technique) ? wishes_.constraints : wishes_.ticked.contains(technique)))
            method.techniques.push_back(technique);
    }
    return method;
}

void Watching::wish(const std::function<void(Wishes&)>& change)
{
    change(wishes_);
    chosen_.clear();
    emit wished();
    solve();
}

void Watching::show(const ClassExample* example)
{
    example_ = example;
    exampleGame_.reset();
    if (example != nullptr) {
        exampleGame_.emplace(example->puzzle());
        wishes_.ticked = {example->techniques.begin(), example->techniques.end()};
        wishes_.shortest = false;
    }
    chosen_.clear();
    emit wished();
    emit puzzleChanged();
    solve();
    playhead_.seek(0);
}

void Watching::setWatched(bool watched)
{
    watched_ = watched;
    if (watched) {
        solve();
    } else {
        job_.cancel();
        playhead_.setPlaying(false);
    }
}

void Watching::record(int openAt)
{
    if (!watched_ || !session_.hasGame())
        return;
    if (settings_.isOn(Settings::randomGuesses) != guessSeed_.has_value())
        guessSeed_ = guessSeed_ ? std::nullopt : std::optional(Random::freshSeed());
    playhead_.setAsksFirst(settings_.isOn(Settings::askFirst));
    if (!game().seesAll()) {
        job_.cancel();
        playhead_.load(nullptr);
        return;
    }

    const Position start = hasOwnPosition() && !wishes_.fromGivens ? game().position() : game().start();
    const SolvePtr& loaded = playhead_.solve();
    const bool sameStart = loaded && loaded->puzzle == game().puzzle() && loaded->recording.start() == start;
    if (!sameStart)
        chosen_.clear();
    auto method = wishes_.shortest ? std::nullopt : std::optional(tickedMethod(game().rules()));
    if (method && wishes_.choose) {
        method->byHand = true;
        method->chosen = chosen_;
    }
    if (sameStart && loaded->method == method) {
        job_.cancel();
        emit changed();
        return;
    }

    progress_ = std::make_shared<std::atomic<int>>(0);
    // Let go first: two long solves at once would double the memory. One that the class chooses is short.
    if (chosen_.empty())
        playhead_.load(nullptr);
    job_.start(
        [puzzle = game().puzzle(), start, method, progress = progress_](const std::stop_token& stop) {
            return std::make_shared<const Solve>(puzzle, start, method, stop, *progress);
        },
        [this, openAt](SolvePtr solve) { playhead_.load(std::move(solve), openAt); });
}

Position Watching::position() const
{
    return playhead_.solve()->recording.after(playhead_.step()).position();
}

void Watching::stepped()
{
    picked_ = playhead_.choosing() ? playhead_.openFork() : std::nullopt;
    emit changed();
}

DigitSet Watching::options() const
{
    return picked_ ? position().candidates(*picked_) : DigitSet();
}

void Watching::pick(std::optional<Cell> cell)
{
    // The loop goes on in the cell whose option has just failed.
    if (!playhead_.choosing() || playhead_.openFork())
        return;
    picked_ = cell && position().emptyCells().contains(*cell) ? cell : std::nullopt;
    emit changed();
}

void Watching::guess(Digit digit)
{
    if (solving() || !options().contains(digit))
        return;
    const Recording& recording = playhead_.solve()->recording;
    chosen_ = recording.method().chosen;
    chosen_.resize(std::ranges::upper_bound(recording.guesses(), playhead_.step()) - recording.guesses().begin());
    chosen_.push_back({*picked_, digit});
    if (chosen_ == recording.method().chosen)
        playhead_.goOn();
    else
        record(playhead_.step() + 1);
}

void Watching::guessAsTheSolver()
{
    if (!playhead_.choosing())
        return;
    picked_ = playhead_.openFork().value_or(cellToGuess(position()));
    guess(options().first());
}

} // namespace pasapas
