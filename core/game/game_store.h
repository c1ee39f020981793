#pragma once

#include "core/game/game.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

#include <memory>

namespace pasapas {

/// A folder with a file for each game. The game in hand is locked, so no other running copy writes to it.
class GameStore {
    Q_DECLARE_TR_FUNCTIONS(GameStore)

public:
    struct Opened {
        std::optional<Game> game{};
        QString problem{}; ///< What to tell the player, if anything.
    };

    explicit GameStore(const QString& folder) : folder_(folder) {}

    /// Takes up the game that was saved last, unless another copy has it. A damaged file is moved aside.
    Opened resumeLatest();
    /// Lets go of the game in hand: the next save makes a new file.
    void beginAnother();
    /// Deletes the game in hand, and lets go of it.
    void discard();
    /// Returns what to tell the player if it fails. The earlier save is then still whole.
    [[nodiscard]] std::optional<QString> save(const Game& game);

private:
    bool take(const QString& path);
    static QString keepAside(const QString& path, const QString& cause);

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace pasapas
