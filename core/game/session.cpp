#include "core/game/session.h"

#include "core/game/stuck.h"
#include "core/logic/rating.h"

namespace pasapas {

Session::~Session()
{
    saving_.finish();
    if (behind_)
        prepareSave()();
}

Wording Session::resumeLatest()
{
    GameStore store(store_.folder());
    GameStore::Opened opened = store.resumeLatest();
    if (opened.game)
        lastPlayed_ = opened.played.toUTC();
    if (opened.game && (!opened.game->solved() || opened.game->record().uncounted.isValid()))
        adopt(std::move(*opened.game), std::move(store));
    return opened.problem;
}

void Session::start(Game game)
{
    if (scratch_) {
        floor_ = game.cursor();
        moved_ = false;
        adopt(std::move(game), GameStore({}));
        return;
    }
    // My games may not show an unsaved game, so asking for its puzzle again is the way back to it.
    const auto isAskedFor = [&game](const Game& begun) {
        return !game.canUndo() && begun.puzzle() == game.puzzle() && (!begun.solved() || game.record().daily.isValid());
    };
    if (hasGame_ && isAskedFor(game_) && (moved_ || !QFile::exists(store_.path()))) {
        save();
        return;
    }
    if (const auto left = std::ranges::find_if(left_, isAskedFor, &Left::game);
        left != left_.end() && !resume(QString(left->store.path())))
        return;
    save();
    adopt(std::move(game), GameStore(store_.folder()));
    save();
}

Wording Session::resume(const QString& path)
{
    if (path == store_.path())
        return {};
    save();
    if (const auto left = std::ranges::find(left_, path, [](const Left& one) { return one.store.path(); });
        left != left_.end()) {
        Left taken = std::move(*left);
        left_.erase(left);
        adopt(std::move(taken.game), std::move(taken.store));
        moved_ = true;
    } else {
        GameStore store(store_.folder());
        GameStore::Opened opened = store.open(path);
        if (!opened.game)
            return opened.problem;
        adopt(std::move(*opened.game), std::move(store));
    }
    // So that it is the one to come back at the next start.
    save();
    return {};
}

Wording Session::remove(const QString& path)
{
    // Without these the game would be saved again.
    if (path == store_.path()) {
        saving_.finish();
        hasGame_ = moved_ = behind_ = false;
    }
    std::erase_if(left_, [&path](const Left& left) { return left.store.path() == path; });
    return store_.remove(path);
}

void Session::adopt(Game game, GameStore store)
{
    std::swap(store_, store);
    if (std::exchange(moved_, false))
        left_.push_back({game_, std::move(store), lastPlayed_});
    clock_.invalidate();
    game_ = std::move(game);
    hasGame_ = true;
    settleClock();
    emit started();
    emit changed();
    if (!scratch_)
        study();
}

void Session::study()
{
    studying_.cancel();
    if (!game_.solutions().settled) {
        studying_.start(
            [start = game_.puzzle().start()](const std::stop_token& stop) { return findSolutions(start, 2, stop); },
            [this](const Solutions& solutions) {
                game_.settle(solutions);
                emit settled();
                emit amended();
                study();
            });
    } else if (game_.solutions().unique() && !game_.hidesRules() && !game_.record().rating) {
        studying_.start([puzzle = game_.puzzle()](const std::stop_token& stop) { return difficultyOf(puzzle, stop); },
                        [this](Difficulty difficulty) {
                            amend([difficulty](Game& game) {
                                game.record().grade = difficulty.grade;
                                game.record().rating = difficulty.tenths;
                            });
                        });
    }
}

void Session::act(const std::function<bool(Game&)>& action)
{
    const bool wasSolved = game_.solved();
    game_.setClock(played());
    if (!hasGame_ || !action(game_))
        return;
    moved_ = true;
    saveChange();
    emit changed();
    if (!wasSolved && game_.solved())
        emit finished();
}

void Session::amend(const std::function<void(Game&)>& change)
{
    change(game_);
    saveChange();
    emit amended();
}

void Session::setRules(const Plan& plan)
{
    game_.setRules(plan);
    saveChange();
    emit changed();
    emit settled();
    study();
}

void Session::countHint()
{
    QString digits = QString::fromStdString(game_.grid().line());
    int struck = 0;
    for (const Cell cell : game_.playable() - game_.grid().filled())
        struck += game_.marks(cell).struck.size();
    if (struck > 0)
        digits += u' ' + QString::number(struck);
    if (digits != game_.record().lastHint)
        amend([&digits](Game& game) {
            ++game.record().hints;
            game.record().lastHint = digits;
        });
}

void Session::noteAid(Aid aid)
{
    if (hasGame_ && !game_.solved() && !game_.record().aids.contains(keyOf(aid)))
        amend([aid](Game& game) { game.record().aids << keyOf(aid); });
}

void Session::noteHinted(Technique technique, const std::optional<Position>& position)
{
    const bool first = !game_.record().hinted.contains(technique);
    if (first || position)
        amend([&](Game& game) {
            game.record().hinted.insert(technique);
            if (position)
                noteStuck(game, technique, *position);
        });
    if (first)
        emit hinted(technique);
}

std::chrono::milliseconds Session::played() const
{
    return game_.record().played + std::chrono::milliseconds(clockRunning() ? clock_.elapsed() : 0);
}

void Session::setAttended(bool attended)
{
    attended_ = attended;
    if (clockRunning() && !attended)
        save();
    settleClock();
}

void Session::settleClock()
{
    game_.record().played = played();
    if (attended_ && hasGame_ && !game_.solved())
        clock_.start();
    else
        clock_.invalidate();
}

void Session::save()
{
    for (auto left = left_.begin(); left != left_.end();)
        left = left->store.save(left->game, left->played) ? std::next(left) : left_.erase(left);
    if (!hasGame_ || scratch_)
        return;
    saving_.finish();
    report(prepareSave()());
}

void Session::saveChange()
{
    // In bytes: some thousands of moves. Below it, the disk takes no longer than for a new game.
    constexpr qsizetype longGame = 256'000;
    if (store_.size() < longGame || !hasGame_ || !left_.empty())
        save();
    else if (saving_.running())
        behind_ = true;
    else
        saving_.start([write = prepareSave()](const std::stop_token& /*stop*/) { return write(); },
                      [this](const Wording& problem) { behind_ ? saveChange() : report(problem); });
}

std::function<Wording()> Session::prepareSave()
{
    behind_ = false;
    settleClock();
    // Always later than before, so that the game in hand is the latest.
    lastPlayed_ = std::max(QDateTime::currentDateTimeUtc(), lastPlayed_.addMSecs(1));
    return store_.prepareSave(game_, lastPlayed_);
}

void Session::report(const Wording& problem)
{
    moved_ = moved_ && problem;
    emit saved(problem);
}

} // namespace pasapas
