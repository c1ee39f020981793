#pragma once

#include "core/game/session.h"
#include "ui/board/page.h"
#include "ui/library/collection_model.h"
#include "ui/library/games_model.h"

class QListView;

namespace pasapas {

/// A list with previews, of the player's games or of a collection's puzzles, and the one chosen at full size.
class LibraryPage final : public Page {
    Q_OBJECT

public:
    LibraryPage(Session& session, Settings& settings);

    QString status() const override;
    Wording whyNoPuzzle() const override;
    Game shownGame() const override;
    void showGames();
    /// The name is empty for puzzles that were pasted.
    void loadCollection(const QString& name, std::vector<Reading> readings);
    /// The one loaded last.
    void showCollection();

signals:
    /// The session has the game chosen.
    void gameChosen();
    /// The puzzle of a short link.
    void fetchRequested(const QString& id);
    void reviewRequested(const pasapas::Game& game);
    void mendRequested(const pasapas::ReadError& error);

private:
    void render() override;
    void showEvent(QShowEvent* event) override;

    void showModel(BoardListModel* model);
    void listGames();
    std::optional<int> row() const;
    /// The game or the puzzle on the board, if it can be read.
    std::optional<Game> chosenGame() const;
    ActionRow removeRow();
    void choose();
    void review();
    void removeGame();

    Session& session_;
    GamesModel games_;
    CollectionModel collection_;
    BoardListModel* model_ = &games_;
    QLabel* heading_;
    QListView* list_;
    QToolButton* choose_;
    QToolButton* review_;
    QToolButton* nextRepeat_;
    QToolButton* remove_;
    Job listing_;
};

} // namespace pasapas
