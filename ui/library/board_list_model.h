#pragma once

#include "core/formats/reading.h"
#include "core/game/game_store.h"
#include "core/game/job.h"
#include "core/logic/rating.h"
#include "ui/paint/scene.h"

#include <QAbstractListModel>

#include <map>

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

/// The records of a file. Each is rated in the background once it has come into view.
class CollectionModel final : public BoardListModel {
    Q_OBJECT

public:
    static constexpr int puzzleLimit = 500'000;

    CollectionModel()
    {
        connect(this, &CollectionModel::ratingWanted, this, &CollectionModel::rateNext, Qt::QueuedConnection);
    }

    void load(const QString& name, std::vector<Reading> readings);
    const Reading& reading(int row) const { return (*readings_)[row]; }
    /// The player's game of that puzzle, a solved one before any other; or null.
    const GameStore::Listed* gameOf(int row) const;
    int repeatCount() const { return static_cast<int>(repeats_.size()); }
    /// The next row after this one that repeats a puzzle, going round.
    int nextRepeat(int row) const;
    int unreadableCount() const { return unreadable_; }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(readings_->size()); }
    QString heading() const override { return name_.isEmpty() ? tr("Pasted puzzles") : name_; }
    Scene sceneOf(int row) const override;
    void setGames(std::vector<GameStore::Listed> games) override;

signals:
    void ratingWanted() const;
    /// Not dataChanged(), which makes a list view lay out all of its rows again.
    void rowRated();
    void repeatsFound();

private:
    struct Rated {
        Solutions solutions;
        Difficulty difficulty;
    };

    QString titleOf(int row) const override;
    QString detailOf(int row) const override;
    void rateNext();
    void findRepeats();

    QString name_;
    std::shared_ptr<const std::vector<Reading>> readings_ = std::make_shared<std::vector<Reading>>();
    std::map<int, int> repeats_; ///< For a row that repeats a puzzle, the first row with it.
    int unreadable_ = 0;
    std::map<std::string, GameStore::Listed> games_;
    std::map<int, Rated> rated_;
    mutable std::vector<int> wanted_; ///< Rows seen and not yet rated, the latest last.
    Job job_;
    Job comparing_;
};

} // namespace pasapas
