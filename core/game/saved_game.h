#pragma once

#include "core/explain/wording.h"
#include "core/game/game.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QDateTime>

#include <variant>

class QJsonDocument;

namespace pasapas {

/// The game file, as docs/files.md describes it.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static constexpr int version = 2;
    static constexpr qint64 sizeLimit = qint64{64} << 20;

    struct Refusal {
        Wording cause;
        bool damaged = true; ///< Not so if a later version wrote it, or it may not be read.
    };

    /// The text of a game that is being played. The moves come first, so a new one changes only the end.
    class Encoder {
    public:
        /// Encodes the moves that are new since the last call. Returns how many bytes of start() are as they were.
        qsizetype follow(const Game& game);
        const QByteArray& start() const { return start_; }
        /// The rest of the file.
        static QByteArray end(const Game& game, const QDateTime& played);

    private:
        struct Encoded {
            std::uint64_t serial = 0;
            qsizetype end = 0;
        };

        QByteArray start_;
        std::vector<Encoded> moves_;
    };

    /// When the game was last played, found without reading the rest. Null if the text does not say.
    static QDateTime lastPlayed(const QByteArray& bytes);
    static QByteArray write(const Game& game);
    static std::variant<Game, Refusal> read(const QByteArray& bytes);
    /// Completes a save that was cut short, from its journal.
    static std::variant<Game, Refusal> readFile(const QString& path);
};

} // namespace pasapas
