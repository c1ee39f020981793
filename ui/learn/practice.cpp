#include "ui/learn/practice.h"

#include "core/game/sheets.h"
#include "core/learn/progress_tracker.h"

namespace pasapas {
namespace {

Game gameFor(const Exercise& exercise, bool noted)
{
    Sheet sheet{.puzzle = exercise.puzzle};
    sheet.enter(exercise.position.grid());
    for (const Cell cell : exercise.position.emptyCells()) {
        sheet.keepOnly(cell, exercise.position.candidates(cell));
        for (const Digit digit : noted ? exercise.position.candidates(cell) : DigitSet())
            sheet.notes.push_back({cell, digit});
    }
    return gameOf(sheet);
}

} // namespace

Practice::Practice(ProgressTracker& tracker) : tracker_(tracker)
{
    // Queued, as a wrong answer is undone, and not while the move is still being made.
    connect(&session_, &Session::changed, this, &Practice::answerWithLatestMove, Qt::QueuedConnection);
}

void Practice::open(const Task& task, std::vector<Exercise> own)
{
    tracker_.refresh();
    task_ = task;
    own_ = std::move(own);
    placement_ = {};
    begun_ = 0;
    judged_ = unaided_ = 0;
    revising_ = !tracker_.path().due().empty();
    activity_.reset();
    goOn();
}

Technique Practice::pickFromMixture()
{
    std::vector<Technique> mixture = tracker_.path().mixture();
    if (mixture.size() > 1 && last_)
        std::erase(mixture, *last_);
    Random random(Random::freshSeed());
    return mixture[random.below(static_cast<int>(mixture.size()))];
}

void Practice::goOn()
{
    using enum Task::Kind;
    if (task_.kind == Placement && activity_ && !recorded_)
        record(placement_.question(), false);
    const auto last =
        activity_ && activity_->drill() != nullptr ? std::optional(activity_->drill()->exercise()) : std::nullopt;
    activity_.reset();
    recorded_ = false;
    if (task_.kind != Placement || !placement_.finished()) {
        last_ = task_.kind == Mixed       ? pickFromMixture()
                : task_.kind == Placement ? placement_.question()
                                          : task_.technique;
        const bool own = begun_++ < own_.size();
        activity_ = std::make_unique<SolveActivity>(*last_, own ? std::optional(own_[begun_ - 1]) : std::nullopt,
                                                    own                   ? SolveActivity::Occasion::Own
                                                    : task_.kind == Mixed ? SolveActivity::Occasion::Mixed
                                                                          : SolveActivity::Occasion::Practice,
                                                    last);
        connect(activity_.get(), &SolveActivity::ready, this, &Practice::setUp);
        connect(activity_.get(), &Activity::changed, this, &Practice::changed);
        // The player has seen the answer to a position of their own, so it is no test of mastery.
        if (!own)
            connect(activity_.get(), &SolveActivity::judged, this, [this](bool unaided) {
                record(unaided && task_.kind == Mixed ? activity_->drill()->step().technique : *last_, unaided);
            });
    }
    emit changed();
}

void Practice::setUp()
{
    const Game game = gameFor(activity_->drill()->exercise(), !isSingle(*last_));
    answered_ = game.canUndo() ? game.serialOf(0) : 0;
    session_.start(game);
    emit begun();
}

void Practice::record(Technique technique, bool unaided)
{
    recorded_ = true;
    ++judged_;
    unaided_ += unaided ? 1 : 0;
    if (task_.kind == Task::Kind::Placement) {
        placement_.answer(unaided);
        if (unaided)
            tracker_.update([technique](Progress& progress) { progress.notePlaced(technique); });
        return;
    }
    tracker_.update([technique, unaided, today = QDate::currentDate()](Progress& progress) {
        progress.notePractice(technique, unaided, today);
    });
}

void Practice::answerWithLatestMove()
{
    const Game& game = session_.game();
    if (!activity_ || activity_->inks().empty() || !session_.canUndo() || game.serialOf(game.cursor() - 1) <= answered_)
        return;
    answered_ = game.serialOf(game.cursor() - 1);
    const Move move = game.moves()[game.cursor() - 1];
    if (move.kind == Move::Kind::Suppose) {
        std::vector<Candidate> written;
        for (const Cell cell : game.supposed())
            written.push_back({cell, game.grid()[cell]});
        std::ranges::sort(written, {}, [&game](Candidate candidate) { return game.moveThatWrote(candidate); });
        if (activity_->tryOut(written))
            session_.act(&Game::returnToBookmark);
        return;
    }
    std::vector<Drill::Claim> claims;
    for (const Move::Change& change : move.changes) {
        const auto& [cell, before, after] = change;
        if (const auto written = change.written(); written && move.kind == Move::Kind::Write)
            claims.push_back({*written});
        // On the way to a single, or beyond a bookmark, notes are only jottings.
        if (move.kind == Move::Kind::Note && !isSingle(*last_) && game.supposed().empty())
            for (const Digit digit : after.marks.struck - before.marks.struck)
                if (std::ranges::count(activity_->drill()->struck(), Candidate{cell, digit}) == 0)
                    claims.push_back({{cell, digit}, false});
    }
    for (const auto& [candidate, places] : claims) {
        activity_->enter(candidate, places ? Activity::Ink::Write : Activity::Ink::Strike);
        if (activity_->verdict() == Drill::Verdict::Solved)
            return;
        if (activity_->verdict() != Drill::Verdict::Partly) {
            session_.act(&Game::takeBack);
            return;
        }
    }
}

bool Practice::done() const
{
    constexpr int mixedExercises = 5;
    const Progress::Skill skill = tracker_.progress().skillAt(task_.technique);
    switch (task_.kind) {
    case Task::Kind::Placement: return !activity_;
    case Task::Kind::Mixed: return judged_ >= mixedExercises || (revising_ && tracker_.path().due().empty());
    case Task::Kind::Revision: return judged_ > 0;
    default: return judged_ > 0 && skill.mastered();
    }
}

Text Practice::placementGoal() const
{
    if (activity_)
        return Text(tr("%1 exercises at most, to find where your path should begin. If one is new to you, say so.")
                        .arg(Placement::mostExercises));
    const auto result = placement_.result();
    //: %1 is a technique.
    return Text(
        result ? tr("Hints and your path now take you to know every technique up to this one: %1. To change that, open "
                    "What I know in Progress.")
                     .arg(Names::technique(*result))
               : tr("The test has skipped nothing, so your path goes on from where it was."));
}

Text Practice::goal() const
{
    if (task_.kind == Task::Kind::Placement)
        return placementGoal();
    if (task_.kind == Task::Kind::Mixed)
        return Text(tr("Each position has a technique that you know, and you are not told which."));
    if (begun_ <= own_.size())
        return Text(tr("This is where you were stuck in your game (position %1 of %2). New exercises come next.")
                        .arg(begun_)
                        .arg(own_.size()));
    const Progress::Skill skill = tracker_.progress().skillAt(task_.technique);
    if (skill.dueOn(QDate::currentDate()))
        return Text(tr("One exercise with no help keeps this technique mastered."));
    Text text;
    if (skill.mastered()) {
        text.append({tr("You have mastered this technique."), Role::Placed});
        return text + Text(tr("It comes back in %n day(s).", nullptr,
                              static_cast<int>(QDate::currentDate().daysTo(skill.due))));
    }
    Text dots;
    dots.append({QStringLiteral("●").repeated(skill.streak) +
                     QStringLiteral("○").repeated(Progress::Skill::toMaster - skill.streak),
                 Role::Placed});
    return Text(tr("The goal is %1 in a row with no help and no wrong answer. So far: %2.")
                    .arg(Progress::Skill::toMaster)
                    .arg(skill.streak)) +
           dots;
}

QString Practice::status() const
{
    return judged_ == 0 ? QString() : tr("Unaided: %1 of %2").arg(unaided_).arg(judged_);
}

} // namespace pasapas
