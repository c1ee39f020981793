#include "ui/play/session.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"

namespace pasapas {

QString Session::resumeLatest()
{
    GameStore::Opened opened = store_.resumeLatest();
    if (opened.game && !opened.game->solved())
        adopt(std::move(*opened.game));
    return opened.problem;
}

void Session::start(Game game)
{
    save();
    store_.beginAnother();
    adopt(std::move(game));
    save();
}

QString Session::resume(const QString& path)
{
    if (path == store_.path())
        return {};
    save();
    GameStore::Opened opened = store_.open(path);
    if (opened.game) {
        adopt(std::move(*opened.game));
        // So that it is the one to come back at the next start.
        save();
    }
    return opened.problem;
}

QString Session::remove(const QString& path)
{
    // Without this the game in hand would be saved again.
    if (path == store_.path())
        hasGame_ = false;
    return store_.remove(path).value_or(QString());
}

void Session::adopt(Game game)
{
    if (std::exchange(moved_, false) && hasGame_)
        left_.push_back(game_);
    clock_.invalidate();
    game_ = std::move(game);
    hasGame_ = true;
    settleClock();
    emit started();
    emit changed();
    study();
}

void Session::study()
{
    studying_.cancel();
    if (!game_.solutions().settled) {
        studying_.start([start = game_.start()](const std::stop_token& stop) { return findSolutions(start, 2, stop); },
                        [this](const Solutions& solutions) {
                            game_.settle(solutions);
                            emit settled();
                            emit amended();
                            study();
                        });
    } else if (game_.solutions().unique() && !game_.record().rating) {
        studying_.start(
            [puzzle = game_.puzzle()](const std::stop_token& stop) {
                return std::pair(gradeOf(puzzle, stop), rate(puzzle, stop).tenths);
            },
            [this](std::pair<Grade, int> rated) {
                amend([rated](Game& game) { std::tie(game.record().grade, game.record().rating) = rated; });
            });
    }
}

void Session::act(const std::function<bool(Game&)>& action)
{
    const bool wasSolved = game_.solved();
    if (!hasGame_ || !action(game_))
        return;
    moved_ = true;
    save();
    emit changed();
    if (!wasSolved && game_.solved())
        emit finished();
}

void Session::amend(const std::function<void(Game&)>& change)
{
    change(game_);
    save();
    emit amended();
}

void Session::noteHint(std::span<const Step> steps)
{
    for (const Step& step : steps)
        if (isDeduction(step.technique) && game_.record().hinted.insert(step.technique).second)
            emit hinted(step.technique);
    amend([](Game& game) { ++game.record().hints; });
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

bool Session::save()
{
    if (!hasGame_)
        return true;
    settleClock();
    // First, so that the game in hand is the latest.
    std::erase_if(left_, [this](const Game& game) { return !GameStore(store_.folder()).save(game); });
    const auto problem = store_.save(game_);
    moved_ = moved_ && problem;
    emit saved(problem.value_or(QString()));
    return !problem;
}

} // namespace pasapas
