#include "ui/library/games_model.h"

#include "core/explain/boards.h"

namespace pasapas {

void GamesModel::setGames(std::vector<GameStore::Listed> games)
{
    beginResetModel();
    games_ = std::move(games);
    std::ranges::stable_sort(games_, {}, &GameStore::Listed::solved);
    endResetModel();
}

Scene GamesModel::sceneOf(int row) const
{
    return !game(row).problem ? Scene(game(row).puzzle, game(row).grid) : Scene();
}

QString GamesModel::titleOf(int row) const
{
    const Game::Record& record = game(row).record;
    if (game(row).problem)
        return tr("This game cannot be opened");
    const QString title = dotted({record.title, Boards::name(game(row).puzzle.rules->plan()),
                                  record.grade ? Names::grade(*record.grade, record.rating) : QString()});
    return title.isEmpty() ? tr("Puzzle") : title;
}

QString GamesModel::detailOf(int row) const
{
    const GameStore::Listed& listed = game(row);
    return dotted({listed.problem ? listed.problem() : progressOf(listed),
                   QLocale().toString(listed.played, QLocale::ShortFormat)});
}

} // namespace pasapas
