#pragma once

#include "core/game/game_store.h"
#include "ui/paint/scene.h"

#include <QAbstractListModel>

namespace pasapas {

/// A list of boards to choose from. A row's text is its title, and its accessible description a line of detail.
class BoardListModel : public QAbstractListModel {
    Q_OBJECT

public:
    virtual QString heading() const = 0;
    virtual Scene sceneOf(int row) const = 0;
    /// Tells the model about the player's games, which it may list or mark.
    virtual void setGames(std::vector<GameStore::Listed> games) = 0;

    QVariant data(const QModelIndex& index, int role) const override;

protected:
    virtual QString titleOf(int row) const = 0;
    virtual QString detailOf(int row) const = 0;
    static QString progressOf(const GameStore::Listed& game);
};

} // namespace pasapas
