#include "core/game/game_store.h"

#include "core/game/safe_file.h"

#include <QUuid>

#include <filesystem>

namespace pasapas {
namespace {

struct DatedFile {
    /// False for a game that only the first release has played, which was before any that says when.
    bool recent = true;
    qint64 milliseconds = 0;
    QString path; ///< Names start with the time the game began, which settles ties.

    QDateTime played() const { return QDateTime::fromMSecsSinceEpoch(milliseconds); }
    auto rank() const { return std::tie(recent, milliseconds, path); }
};

DatedFile datedFile(const QString& path)
{
    constexpr qint64 endSize = 64;
    QFile file(path);
    const bool open = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const QByteArray end =
        open && file.seek(std::max<qint64>(file.size() - endSize, 0)) ? file.read(endSize) : QByteArray();
    QDateTime played = SavedGame::lastPlayed(end);
    // Another program may have put the keys in another order.
    if (!played.isValid() && open && file.seek(0))
        played = SavedGame::lastPlayed(file.read(std::min(file.size(), SavedGame::sizeLimit)));
    if (played.isValid())
        return {true, played.toMSecsSinceEpoch(), path};
    // Not QFileInfo, whose dates go through the time zone: a thousand games would double the time to start.
    using namespace std::chrono;
    static const auto epochs = system_clock::now().time_since_epoch() - file_clock::now().time_since_epoch();
    std::error_code gone;
    const auto time = std::filesystem::last_write_time(file.filesystemFileName(), gone).time_since_epoch();
    const qint64 written = gone ? 0 : floor<milliseconds>(time + epochs).count();
    // A file that is cut short has lost its date, and may well be the latest.
    return {!end.trimmed().endsWith(R"("version":1})"), written, path};
}

std::vector<DatedFile> latestFirst(const QString& folder)
{
    std::vector<DatedFile> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error), end; entry != end;
         entry.increment(error))
        if (std::error_code gone; entry->path().extension() == ".pasapas" && entry->is_regular_file(gone))
            files.push_back(datedFile(QFileInfo(entry->path()).filePath()));
    std::ranges::sort(files, std::greater(), &DatedFile::rank);
    return files;
}

} // namespace

std::vector<GameStore::Listed> GameStore::list(const QString& folder, const std::stop_token& stop)
{
    std::vector<Listed> games;
    for (const DatedFile& file : latestFirst(folder)) {
        if (stop.stop_requested())
            break;
        const auto read = SavedGame::readFile(file.path);
        if (const auto* game = std::get_if<Game>(&read))
            games.push_back({file.path, file.played(), game->puzzle(), game->grid(), game->record(), game->solved()});
        else
            games.push_back(
                {.path = file.path, .played = file.played(), .problem = std::get<SavedGame::Refusal>(read).cause});
    }
    return games;
}

std::unique_ptr<QLockFile> GameStore::lock(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    // Any other failure means that the folder takes no files, and then nobody can write to the game.
    const auto free = [&lock] { return lock->tryLock() || lock->error() != QLockFile::LockFailedError; };
    // To clear a dead copy's lock, tryLock() writes another, which a full disk refuses. A live one cannot be removed.
    return free() || (lock->removeStaleLockFile() && free()) ? std::move(lock) : nullptr;
}

GameStore::Opened GameStore::resumeLatest()
{
    const std::vector<DatedFile> files = latestFirst(folder());
    if (files.empty() || !lock(files.front().path))
        return {};
    Opened opened = open(files.front().path);
    opened.played = files.front().played();
    return opened;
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
        // Now, so that the first move costs no more than the others.
        encoder_.follow(*game);
        QFile file(path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        stored_ = bytes.startsWith(encoder_.start()) && bytes.endsWith('\n') ? encoder_.start().size() : 0;
        fingerprint_ = fingerprint();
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
    if (QFile::remove(path) || !QFile::exists(path)) {
        QFile::remove(journalOf(path));
        return {};
    }
    return
        [from = QDir::toNativeSeparators(folder())] { return tr("The game could not be deleted from %1.").arg(from); };
}

std::pair<qint64, qint64> GameStore::fingerprint() const
{
    const QFileInfo file(path_);
    std::error_code gone;
    return {file.size(), std::filesystem::last_write_time(file.filesystemFilePath(), gone).time_since_epoch().count()};
}

Wording GameStore::write(const Game& game, const QDateTime& played)
{
    // Below this, replacing the file whole is the quicker way.
    constexpr qsizetype longGame = 32'000;
    stored_ = std::min(stored_, encoder_.follow(game));
    // A journal that is still there may be all that holds a torn file together, so it is not written over.
    const bool torn = QFile::exists(journalOf(path_));
    if (stored_ < longGame || torn || fingerprint() != fingerprint_)
        stored_ = 0;
    const QByteArray rest = encoder_.start().sliced(stored_) + SavedGame::Encoder::end(game, played);
    Wording cause = stored_ > 0 ? replaceEnd(path_, stored_, rest) : replaceFile(path_, rest);
    fingerprint_ = fingerprint();
    if (cause)
        return cause;
    stored_ = encoder_.start().size();
    if (torn)
        QFile::remove(journalOf(path_));
    return {};
}

Wording GameStore::save(const Game& game, const QDateTime& played)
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
    const Wording cause = write(game, played);
    if (!cause)
        return {};
    return [cause, in = QDir::toNativeSeparators(folder())] {
        //: %1 is a folder, and %2 a sentence that gives the cause.
        return tr("The game could not be saved in %1. %2 You can go on playing, and the next move will try again.")
            .arg(in, cause());
    };
}

} // namespace pasapas
