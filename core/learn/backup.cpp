#include "core/learn/backup.h"

#include "core/game/game_store.h"
#include "core/learn/progress_store.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

using namespace Qt::StringLiterals;

/// Whether one game has all the moves of another, those that are undone too.
bool continues(const Game& longer, const Game& shorter)
{
    return longer.puzzle() == shorter.puzzle() && longer.moves().size() >= shorter.moves().size() &&
           std::equal(shorter.moves().begin(), shorter.moves().end(), longer.moves().begin());
}

/// Returns the file to write the game to, or nothing if the folder has it already. `held` locks a file that exists.
QString placeFor(const Game& game, const QDir& folder, QString name, GameStore& held)
{
    // The name comes from a file, and must not lead out of the folder.
    static const QRegularExpression odd(u"[^A-Za-z0-9_-]"_s);
    constexpr int longestName = 80;
    name = name.replace(odd, u"_"_s).left(longestName);
    for (int copy = 1;; ++copy) {
        QString path =
            folder.filePath((copy == 1 && !name.isEmpty() ? name : u"%1-%2"_s.arg(name).arg(copy)) + u".pasapas"_s);
        if (!QFile::exists(path))
            return path;
        const auto read = SavedGame::readFile(path);
        const auto* there = std::get_if<Game>(&read);
        if (there != nullptr && continues(*there, game))
            return {};
        if (there != nullptr && continues(game, *there) && held.open(path).game)
            return path;
    }
}

} // namespace

Backup::Outcome Backup::write(const QString& path, const QString& gamesFolder, const Progress& progress,
                              const std::stop_token& stop)
{
    Outcome outcome;
    QJsonObject games;
    for (const QFileInfo& file : QDir(gamesFolder).entryInfoList({u"*.pasapas"_s}, QDir::Files)) {
        if (stop.stop_requested())
            return outcome;
        const QByteArray text =
            SavedGame::completedText(file.filePath())
                .value_or(StoredFile(SavedGame::format, file.filePath()).bytes().value_or(QByteArray()));
        const bool sound = std::holds_alternative<Game>(SavedGame::read(text));
        // As text, since the order of its keys is part of how a game is found quickly.
        if (sound)
            games[file.completeBaseName()] = QString::fromUtf8(text);
        ++(sound ? outcome.games : outcome.skipped);
    }
    const QJsonObject saved{{u"games"_s, games}, {u"progress"_s, QString::fromUtf8(ProgressStore::textOf(progress))}};
    if (const Wording cause = StoredFile(format, path).write(StoredFile::textOf(format, saved)))
        //: %1 is a sentence that gives the cause.
        outcome.problem = [cause] { return tr("The backup could not be written. %1").arg(cause()); };
    return outcome;
}

Backup::Outcome Backup::restore(const QString& path, const QString& gamesFolder, const std::stop_token& stop)
{
    QJsonObject games;
    Progress progress;
    const auto refusal = StoredFile(format, path).read([&](const QJsonObject& saved) {
        games = saved["games"_L1].toObject();
        const auto bad = StoredFile::parse(ProgressStore::format, saved["progress"_L1].toString().toUtf8(),
                                           ProgressStore::readerInto(progress));
        return !saved["games"_L1].isObject() ? StoredFile::invalid("games"_L1)
               : !bad                        ? Wording()
               : bad->damaged                ? StoredFile::invalid("progress"_L1)
                                             : bad->cause;
    });
    if (refusal)
        //: %1 is a sentence that gives the cause.
        return {[cause = refusal->cause] {
            return tr("That is no backup that can be restored, so nothing has changed. %1").arg(cause());
        }};

    Outcome outcome{.progress = std::move(progress)};
    for (auto named = games.begin(); named != games.end() && !stop.stop_requested() && !outcome.problem; ++named) {
        const QByteArray text = named.value().toString().toUtf8();
        const auto read = SavedGame::read(text);
        GameStore held(gamesFolder);
        if (const auto* game = std::get_if<Game>(&read); game == nullptr) {
            ++outcome.skipped;
        } else if (const QString place = placeFor(*game, QDir(gamesFolder), named.key(), held); !place.isEmpty()) {
            if (const Wording cause = StoredFile(SavedGame::format, place).write(text))
                //: %1 is a sentence that gives the cause.
                outcome.problem = [cause] { return tr("Not all the games could be restored. %1").arg(cause()); };
            else
                ++outcome.games;
        }
    }
    return outcome;
}

} // namespace pasapas
