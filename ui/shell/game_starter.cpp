#include "ui/shell/game_starter.h"

#include "core/game/session.h"
#include "core/learn/daily.h"

#include <algorithm>

namespace pasapas {

GameStarter::GameStarter(Session& session) : session_(session)
{
    connect(&session, &Session::started, &job_, &Job::cancel);
}

void GameStarter::startEasy()
{
    // It takes a millisecond or two.
    Random random(Random::freshSeed());
    session_.start(Game(generate({.symmetry = Symmetry::Rotate}, random).value_or(Puzzle()), Grade::Easy));
}

void GameStarter::startNew(const PuzzleSpec& spec)
{
    // Few puzzles have some ratings, and none has others.
    constexpr std::chrono::seconds patience(60);
    const bool aimed = spec.technique || spec.ratings;
    job_.start(
        [spec, deadline =
                   aimed ? std::chrono::steady_clock::now() + patience : Deadline::max()](const std::stop_token& stop) {
            Random random(Random::freshSeed());
            return generate(spec, random, stop, deadline);
        },
        [this, grade = aimed ? std::nullopt : std::optional(spec.grade)](const std::optional<Puzzle>& puzzle) {
            if (puzzle)
                session_.start(Game(*puzzle, grade));
            else
                emit failed([] {
                    return tr("No such puzzle turned up in a minute. Try again, or ask for a wider range of ratings.");
                });
        });
}

void GameStarter::startDaily(Grade grade, QDate day)
{
    job_.start(
        [day, grade, folder = session_.store().folder()](const std::stop_token& stop) {
            const std::vector<GameStore::Listed> games = GameStore::list(folder, stop);
            const auto begun = std::ranges::find_if(games, [&](const GameStore::Listed& game) {
                return game.record.daily == day && game.record.grade == grade;
            });
            return std::pair(begun != games.end() ? begun->path : QString(), dailyPuzzle(day, grade, stop));
        },
        [this, day, grade](const std::pair<QString, std::optional<Puzzle>>& found) {
            if (found.first.isEmpty()) {
                Game game(found.second.value(), grade);
                game.record().daily = day;
                session_.start(game);
            } else if (const Wording problem = session_.resume(found.first)) {
                emit failed(problem);
            }
        });
}

} // namespace pasapas
