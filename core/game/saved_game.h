#pragma once

#include "core/explain/wording.h"
#include "core/game/game.h"

#include <QByteArray>
#include <QCoreApplication>

#include <variant>

class QJsonDocument;

namespace pasapas {

/// The game file, as docs/files.md describes it.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 1;
    static constexpr qint64 sizeLimit = qint64{64} << 20;

    struct Refusal {
        Wording cause;
        bool damaged = true; ///< Not so if a later version wrote it, or it may not be read.
    };

    static QByteArray write(const Game& game);
    static std::variant<Game, Refusal> read(const QByteArray& bytes);
    static std::variant<Game, Refusal> readFile(const QString& path);
};

} // namespace pasapas
