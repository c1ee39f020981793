#pragma once

#include "core/game/game.h"

#include <QByteArray>
#include <QCoreApplication>

#include <variant>

namespace pasapas {

/// The game file, as docs/files.md describes it.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 1;
    static constexpr qint64 sizeLimit = qint64{64} << 20;

    struct Refusal {
        QString cause;
        bool newer = false; ///< Nothing is wrong with it, but a later version wrote it.
    };

    static QByteArray write(const Game& game);
    static std::variant<Game, Refusal> read(const QByteArray& bytes);
};

} // namespace pasapas
