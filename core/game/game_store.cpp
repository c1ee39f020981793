#include "core/game/game_store.h"

#include "core/game/safe_file.h"
#include "core/game/saved_game.h"

#include <QUuid>

#include <filesystem>

namespace pasapas {
namespace {

QFileInfoList latestFirst(const QString& folder)
{
    // Not QFileInfo, whose dates go through the time zone: a thousand games would double the time to start.
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error), end; entry != end;
         entry.increment(error))
        if (std::error_code gone; entry->path().extension() == ".pasapas" && entry->is_regular_file(gone))
            dated.emplace_back(entry->last_write_time(gone), entry->path());
    // Names start with the time the game began, which settles saves that a file system dates alike.
    std::ranges::sort(dated, std::greater());
    QFileInfoList files;
    for (const auto& [time, path] : dated)
        files << QFileInfo(path);
    return files;
}

} // namespace

std::vector<GameStore::Listed> GameStore::list(const QString& folder, const std::stop_token& stop)
{
    std::vector<Listed> games;
    for (const QFileInfo& file : latestFirst(folder)) {
        if (stop.stop_requested())
            break;
        const auto read = SavedGame::readFile(file.filePath());
        if (const auto* game = std::get_if<Game>(&read))
            games.push_back(
                {file.filePath(), file.lastModified(), game->puzzle(), game->grid(), game->record(), game->solved()});
        else
            games.push_back({.path = file.filePath(),
                             .saved = file.lastModified(),
                             .problem = std::get<SavedGame::Refusal>(read).cause});
    }
    return games;
}

std::unique_ptr<QLockFile> GameStore::lock(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    // Any other failure means that the folder takes no files, and then nobody can write to the game.
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

GameStore::Opened GameStore::resumeLatest()
{
    const QFileInfoList files = latestFirst(folder());
    if (files.isEmpty() || !lock(files.first().filePath()))
        return {};
    return open(files.first().filePath());
}

QString GameStore::openElsewhere()
{
    return tr("That game is open in another window of Pas a Pas.");
}

GameStore::Opened GameStore::open(const QString& path)
{
    auto held = lock(path);
    if (!held)
        return {.problem = openElsewhere};
    auto read = SavedGame::readFile(path);
    if (auto* game = std::get_if<Game>(&read)) {
        lock_ = std::move(held);
        path_ = path;
        return {std::move(*game)};
    }
    const auto& refusal = std::get<SavedGame::Refusal>(read);
    return {.problem = [refusal, file = QDir::toNativeSeparators(refusal.damaged ? setAside(path) : path)] {
        if (refusal.damaged)
            //: %1 is a sentence that gives the cause, and %2 a file.
            return tr("The file of a saved game is damaged. %1 It has been kept as %2").arg(refusal.cause(), file);
        //: %1 is a sentence that gives the cause, and %2 a file.
        return tr("The file of a saved game could not be opened. %1 It has been left as it is: %2")
            .arg(refusal.cause(), file);
    }};
}

Wording GameStore::remove(const QString& path)
{
    if (path == path_) {
        path_.clear();
        lock_.reset();
    }
    const auto held = lock(path);
    if (!held)
        return openElsewhere;
    if (QFile::remove(path) || !QFile::exists(path))
        return {};
    return
        [from = QDir::toNativeSeparators(folder())] { return tr("The game could not be deleted from %1.").arg(from); };
}

Wording GameStore::save(const Game& game)
{
    folder_.mkpath(QStringLiteral("."));
    if (!path_.isEmpty() && (!lock_ || !lock_->isLocked())) {
        // The lock could not be had before. If another copy has taken it since, this game goes on in a new file.
        lock_ = lock(path_);
        if (!lock_)
            path_.clear();
    }
    if (path_.isEmpty()) {
        path_ = folder_.filePath(QStringLiteral("%1-%2.pasapas")
                                     .arg(QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz"),
                                          QUuid::createUuid().toString(QUuid::Id128).left(8)));
        lock_ = lock(path_);
    }
    const Wording cause = replaceFile(path_, SavedGame::write(game));
    if (!cause)
        return {};
    return [cause, in = QDir::toNativeSeparators(folder())] {
        //: %1 is a folder, and %2 a sentence that gives the cause.
        return tr("The game could not be saved in %1. %2 You can go on playing, and the next move will try again.")
            .arg(in, cause());
    };
}

} // namespace pasapas
