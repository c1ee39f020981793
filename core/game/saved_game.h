#pragma once

#include "core/explain/wording.h"
#include "core/game/game.h"
#include "core/game/stored_file.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QDateTime>

#include <variant>

namespace pasapas {

/// The game file, as docs/reference/saved-files.md describes it.
class SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)

public:
    static const StoredFile::Format format;

    using Refusal = StoredFile::Refusal;

    /// The text of a game that is being played. It encodes each move once, however often the game is saved.
    class Encoder {
    public:
        QByteArray textOf(const Game& game, const QDateTime& played);

    private:
        struct Encoded {
            std::uint64_t serial = 0;
            qsizetype end = 0;
        };

        QByteArray start_; ///< Up to the last move.
        std::vector<Encoded> moves_;
    };

    /// When the game was last played, found without reading the rest. Null if the text does not say.
    static QDateTime lastPlayed(const QByteArray& bytes);
    static QByteArray write(const Game& game);
    static std::variant<Game, Refusal> read(const QByteArray& bytes);
    static std::variant<Game, Refusal> readFile(const QString& path);
    static StoredFile::Reader readerInto(std::optional<Game>& game);

    /// The second release rewrote the end of a long game in place, and kept the new end in a journal meanwhile.
    static QString journalOf(const QString& path) { return path + QStringLiteral(".journal"); }
    /// The text of a file as that save would have left it. Nothing unless a journal is left, and adds to the file.
    static std::optional<QByteArray> completedText(const QString& path);

private:
    static Wording readInto(const QJsonObject& saved, std::optional<Game>& whole);
};

} // namespace pasapas
