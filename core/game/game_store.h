#pragma once

#include "core/explain/wording.h"
#include "core/game/game.h"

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
        Wording problem{}; ///< What to tell the player, if anything.
    };

    /// What a list of games shows of each.
    struct Listed {
        QString path;
        QDateTime saved;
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

    /// Takes up the game that was saved last, unless another copy has it.
    Opened resumeLatest();
    /// Takes up a game in place of the one in hand, which stays in hand if that fails. A damaged file is moved aside.
    Opened open(const QString& path);

    /// These two return what to tell the player if they fail. After a failed save the earlier one is still whole.
    [[nodiscard]] Wording save(const Game& game);
    [[nodiscard]] Wording remove(const QString& path);

private:
    /// Null if another copy holds it.
    static std::unique_ptr<QLockFile> lock(const QString& path);
    static QString openElsewhere();

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace pasapas
