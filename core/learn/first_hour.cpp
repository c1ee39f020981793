#include "core/learn/first_hour.h"

#include "core/game/mistakes.h"
#include "core/learn/bank.h"
#include "core/learn/progress_tracker.h"
#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"

#include <QFile>

namespace pasapas {
namespace {

using TurnKind = FirstHour::Turn::Kind;
using TurnHelp = FirstHour::Turn::Help;

/// What has been met is kept among the keys of the finished lessons.
constexpr QLatin1String hourPrefix("first-hour/");
constexpr std::array hourTechniques{Technique::FullHouse, Technique::CrossHatch, Technique::BasicFiller,
                                    Technique::DeepFiller};

QString stageIdea(int stage)
{
    return QStringLiteral("stage-%1").arg(stage + 1);
}

QString shownIdea(Technique technique)
{
    return QString::fromStdString(std::string(keyOf(technique)));
}

QString ownIdea(Technique technique)
{
    return shownIdea(technique) + QLatin1String("/own");
}

QString guessIdea()
{
    return QStringLiteral("guess");
}

/// One that no simpler technique gives away.
std::optional<Step> stepToPractise(const Position& position, Technique technique)
{
    CellSet obvious;
    for (const Technique simpler : {Technique::FullHouse, Technique::CrossHatch})
        if (rankOf(simpler) < rankOf(technique))
            for (const Step& step : findAll(position, simpler))
                obvious.insert(step.placements.front().cell);
    for (Step& step : findAll(position, technique))
        if (!obvious.contains(step.placements.front().cell))
            return std::move(step);
    return std::nullopt;
}

} // namespace

FirstHour::FirstHour(Session& session, ProgressTracker& tracker, QObject* parent)
    : QObject(parent), session_(session), tracker_(tracker)
{
    connect(&session, &Session::started, this, &FirstHour::gameStarted);
    connect(&session, &Session::changed, this, &FirstHour::gameChanged);
    connect(&session, &Session::amended, this, &FirstHour::rethink);
}

std::vector<Puzzle> FirstHour::puzzles()
{
    std::vector<Puzzle> all;
    std::ranges::transform(bankOf("first-hour"), std::back_inserter(all), &Exercise::puzzle);
    assert(all.size() == stageCount);
    return all;
}

int FirstHour::stagesDone(const Progress& progress)
{
    int done = 0;
    while (done < stageCount && progress.lessons.contains(hourPrefix + stageIdea(done)))
        ++done;
    return done;
}

bool FirstHour::begun(const Progress& progress)
{
    return std::ranges::any_of(progress.lessons, [](const QString& key) { return key.startsWith(hourPrefix); });
}

bool FirstHour::met(const QString& idea) const
{
    return tracker_.progress().lessons.contains(hourPrefix + idea);
}

void FirstHour::meet(const QString& idea)
{
    if (!met(idea))
        tracker_.noteLesson(hourPrefix + idea);
}

void FirstHour::open()
{
    tracker_.refresh();
    if (stagesDone(tracker_.progress()) == stageCount)
        tracker_.update([](Progress& progress) {
            progress.lessons.removeIf([](const QString& key) { return key.startsWith(hourPrefix); });
        });
    if (!stage_)
        before_ = session_.hasGame() ? session_.store().path() : QString();
    Game game(puzzles().at(stagesDone(tracker_.progress())));
    game.record().guided = true;
    game.record().title = tr("Guided first game");
    if (const QString begun = session_.store().unfinishedGameOf(game.puzzle());
        begun.isEmpty() || session_.resume(begun))
        session_.start(game);
    // The same puzzle may have been begun as an ordinary game.
    if (!stage_) {
        session_.amend([](Game& begun) { begun.record().guided = true; });
        gameStarted();
        emit changed();
    }
}

bool FirstHour::leave()
{
    return QFile::exists(before_) && !session_.resume(before_);
}

void FirstHour::gameStarted()
{
    const std::vector<Puzzle> own = session_.game().record().guided ? puzzles() : std::vector<Puzzle>();
    const auto found = std::ranges::find(own, session_.game().puzzle());
    stage_ = found != own.end() ? std::optional(static_cast<int>(found - own.begin())) : std::nullopt;
    turn_.reset();
    if (stage_)
        tracker_.refresh();

    rethink();
}

void FirstHour::gameChanged()
{
    if (!turn_)
        return;
    const Grid grid = session_.game().grid();
    const int filled = turn_->position.grid().filled().size();
    if (const std::optional<Step>& asked = turn_->step) {
        const Technique technique = asked->technique;
        const auto written = [&grid](const Step& step) { return grid.holds(step.placements.front()); };
        // A digit of another technique's may have been found in a simpler way, but a last empty cell has none.
        if (technique == Technique::FullHouse ? std::ranges::any_of(findAll(turn_->position, technique), written)
                                              : written(*asked)) {
            meet(shownIdea(technique));
            if (turn_->help != TurnHelp::Answer && !met(ownIdea(technique))) {
                meet(ownIdea(technique));
                tracker_.setKnown({technique}, true);
            }
        }
    }
    rethink();
    if (turn_)
        turn_->praised = turn_->position.grid().filled().size() > filled && session_.game().supposed().empty() &&
                         turn_->position.grid() == grid;
}

void FirstHour::rethink()
{
    const std::optional<Turn> before = std::exchange(turn_, stage_ ? std::optional(think()) : std::nullopt);
    if (!turn_)
        return;
    // A note, say, takes back no help that was given.
    if (before && before->step && before->position == turn_->position && turn_->step)
        turn_ = before;
    if (turn_->kind == TurnKind::DeadEnd)
        meet(guessIdea());
    else if (turn_->kind == TurnKind::Finished)
        meet(stageIdea(stage_.value_or(0)));
}

FirstHour::Turn FirstHour::think() const
{
    const Game& game = session_.game();
    const Position position(game.puzzle().rules, game.grid());
    if (game.solved())
        return {TurnKind::Finished, position};
    if (auto unproved = leap())
        return std::move(*unproved);
    if (auto wrong = mistake())
        return std::move(*wrong);
    if (anyDeadEnd(position))
        return {TurnKind::DeadEnd, position};
    if (auto next = step(position)) {
        next->supposing = !game.supposed().empty();
        return std::move(*next);
    }
    return guess(position);
}

FirstHour::Turn FirstHour::without(TurnKind kind, const CellSet& cells) const
{
    const Game& game = session_.game();
    const Grid grid = game.grid();
    const Cell latest = std::ranges::max(cells.toList(), {}, [&](Cell cell) {
        return game.moveThatWrote({cell, grid[cell]});
    });
    Position position(game.puzzle().rules, game.puzzle().givens);
    for (const Cell cell : (grid.filled() & game.playable()).without(latest))
        if (position.allows({cell, grid[cell]}))
            position.place({cell, grid[cell]});
    return {.kind = kind, .position = position, .subject = {latest, grid[latest]}};
}

std::optional<FirstHour::Turn> FirstHour::leap() const
{
    const Game& game = session_.game();
    if (met(guessIdea()) || game.bookmark() || !clashes(game.rules(), game.grid()).empty())
        return std::nullopt;
    Position provable(game.puzzle().rules, game.puzzle().givens);
    deduceAll(provable, hourTechniques);
    const CellSet leapt = game.grid().filled() & provable.emptyCells();
    return leapt.empty() ? std::nullopt : std::optional(without(TurnKind::Unproved, leapt));
}

std::optional<FirstHour::Turn> FirstHour::mistake() const
{
    const Game& game = session_.game();
    const Grid grid = game.grid();
    // Beyond the bookmark a digit may be false, but it must still keep the rules.
    const CellSet wrong = (differences(grid, game.solutions().first) & (grid.filled() - game.supposed())) |
                          (clashes(game.rules(), grid) & game.supposed());
    return wrong.empty() ? std::nullopt : std::optional(without(TurnKind::Wrong, wrong));
}

std::optional<FirstHour::Turn> FirstHour::step(const Position& position) const
{
    // What has been shown is the player's to try next, unless a last empty cell is staring at them.
    const bool plain = findFirst(position, std::array{Technique::FullHouse}) || !session_.game().supposed().empty();
    for (const Technique technique : hourTechniques)
        if (met(shownIdea(technique)) && !met(ownIdea(technique)) && !plain)
            if (auto own = stepToPractise(position, technique))
                return Turn{TurnKind::Step, position, std::move(own), TurnHelp::Nudge};
    auto easiest = findFirst(position, hourTechniques);
    if (!easiest)
        return std::nullopt;
    const bool fresh = !met(shownIdea(easiest->technique));
    const TurnHelp help = fresh ? TurnHelp::Answer : stage_ == stageCount - 1 ? TurnHelp::None : TurnHelp::Nudge;
    return Turn{TurnKind::Step, position, std::move(easiest), help, fresh};
}

FirstHour::Turn FirstHour::guess(const Position& position) const
{
    const Game& game = session_.game();
    const Cell cell = cellToGuess(position);
    const DigitSet options = position.candidates(cell);
    // A guess that is right would show no way back.
    const Candidate tried{cell, options.without(game.solutions().first[cell]).first()};
    Position ahead = position;
    ahead.place(tried);
    deduceAll(ahead, hourTechniques);
    const TurnKind kind = options.size() != 2 || !anyDeadEnd(ahead) || !game.supposed().empty() ? TurnKind::Stuck
                          : met(guessIdea())                                                    ? TurnKind::Conclude
                          : game.bookmark()                                                     ? TurnKind::Suppose
                          : (options - game.marks(cell).notes).empty()                          ? TurnKind::Bookmark
                                                                                                : TurnKind::Note;
    return {.kind = kind, .position = position, .subject = tried};
}

void FirstHour::takeOffer()
{
    if (!turn_)
        return;
    switch (turn_->kind) {
    case TurnKind::Step:
        turn_->help = turn_->help == TurnHelp::None ? TurnHelp::Nudge : TurnHelp::Answer;
        emit changed();
        break;
    case TurnKind::Unproved:
    case TurnKind::Wrong: session_.act([cell = turn_->subject.cell](Game& game) { return game.erase({cell}); }); break;
    case TurnKind::Bookmark: session_.amend([](Game& game) { game.setBookmark(game.cursor()); }); break;
    case TurnKind::DeadEnd: session_.act(&Game::returnToBookmark); break;
    case TurnKind::Finished: open(); break;
    case TurnKind::Note:
    case TurnKind::Suppose:
    case TurnKind::Conclude:
    case TurnKind::Stuck: break;
    }
}

} // namespace pasapas
