#pragma once

#include "core/formats/reading.h"
#include "core/game/job.h"
#include "core/logic/rating.h"
#include "ui/library/board_list_model.h"

#include <map>

namespace pasapas {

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
