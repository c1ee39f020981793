#pragma once

#include "core/explain/wording.h"
#include "core/game/saved_game.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <stop_token>

namespace pasapas {

/// A folder with a file for each game. The game in hand is locked, so no other running copy writes to it.
class GameStore {
    Q_DECLARE_TR_FUNCTIONS(GameStore)

public:
    struct Opened {
        std::optional<Game> game{};
        Wording problem{};  ///< What to tell the player, if anything.
        QDateTime played{}; ///< Of the latest game, when resuming.
    };

    /// What a list of games shows of each.
    struct Listed {
        QString path;
        QDateTime played;
        Puzzle puzzle{};
        Grid grid{};
        Game::Record record{};
        bool solved = false;
        Wording problem{}; ///< Why it cannot be opened, if so.
    };

    explicit GameStore(const QString& folder) : folder_(folder) {}

    QString folder() const { return folder_.path(); }
    /// The file of the game in hand; empty before its first save.
    const QString& path() const { return path_; }
    /// Every game in a folder, the latest first. It changes nothing, and may run on any thread.
    static std::vector<Listed> list(const QString& folder, const std::stop_token& stop = {});

    /// The file of the latest unfinished game of a puzzle; empty if there is none.
    QString unfinishedGameOf(const Puzzle& puzzle) const;

    /// Takes up the game that was played last, unless another copy has it.
    Opened resumeLatest();
    /// Takes up a game in place of the one in hand, which stays in hand if that fails. A damaged file is moved aside.
    Opened open(const QString& path);

    /// These two return what to tell the player if they fail. After a failed save the earlier one is still whole.
    [[nodiscard]] Wording save(const Game& game, const QDateTime& played = QDateTime::currentDateTimeUtc());
    [[nodiscard]] Wording remove(const QString& path);
    /// The slow part of a save, which may run on any thread, and returns what save() does.
    [[nodiscard]] std::function<Wording()> prepareSave(const Game& game, const QDateTime& played);
    /// In bytes, as last prepared.
    qsizetype size() const { return size_; }

private:
    /// Null if another copy holds it.
    static std::unique_ptr<QLockFile> lock(const QString& path);
    static QString openElsewhere();

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    SavedGame::Encoder encoder_;
    qsizetype size_ = 0;
};

} // namespace pasapas
