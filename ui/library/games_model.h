#pragma once

#include "ui/library/board_list_model.h"

namespace pasapas {

/// The player's games: the unfinished first, and among those the latest.
class GamesModel final : public BoardListModel {
    Q_OBJECT

public:
    const GameStore::Listed& game(int row) const { return games_[row]; }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(games_.size()); }
    QString heading() const override { return tr("My games"); }
    Scene sceneOf(int row) const override;
    void setGames(std::vector<GameStore::Listed> games) override;

private:
    QString titleOf(int row) const override;
    QString detailOf(int row) const override;

    std::vector<GameStore::Listed> games_;
};

} // namespace pasapas
