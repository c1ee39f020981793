#include "core/game/game_store.h"

#include <QUuid>

#include <filesystem>

namespace pasapas {
namespace {

struct DatedFile {
    /// False for a game that only the first release has played, which was before any that says when.
    bool recent = true;
    qint64 milliseconds = 0;
    qint64 claimed = 0; ///< What it says, if that is still to come.
    QString path;       ///< Names start with the time the game began, which settles ties.

    QDateTime played() const { return QDateTime::fromMSecsSinceEpoch(milliseconds); }
    auto rank() const { return std::tie(recent, milliseconds, claimed, path); }
};

DatedFile datedFile(const QString& path, qint64 now)
{
    constexpr qint64 endSize = 64;
    QFile file(path);
    const bool open = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const QByteArray end =
        open && file.seek(std::max<qint64>(file.size() - endSize, 0)) ? file.read(endSize) : QByteArray();
    QDateTime played = SavedGame::lastPlayed(end);
    // Another program may have put the keys in another order.
    if (!played.isValid() && open && file.seek(0))
        played = SavedGame::lastPlayed(file.read(std::min(file.size(), StoredFile::sizeLimit)));
    // Saves that follow one another within a millisecond run a little ahead of the clock.
    constexpr int slack = 2000;
    const qint64 claimed = played.isValid() ? played.toMSecsSinceEpoch() : 0;
    if (played.isValid() && claimed <= now + slack)
        return {true, claimed, 0, path};
    // Not QFileInfo, whose dates go through the time zone: a thousand games would double the time to start.
    using namespace std::chrono;
    static const auto epochs = system_clock::now().time_since_epoch() - file_clock::now().time_since_epoch();
    std::error_code gone;
    const auto time = std::filesystem::last_write_time(file.filesystemFileName(), gone).time_since_epoch();
    const qint64 written = gone ? 0 : floor<milliseconds>(time + epochs).count();
    // A file that is cut short has lost its date, and may well be the latest. No game was played later than now.
    return {!end.trimmed().endsWith(R"("version":1})"), std::min(written, now), std::max(claimed, written), path};
}

std::vector<DatedFile> latestFirst(const QString& folder)
{
    std::vector<DatedFile> files;
    std::error_code error;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error), end; entry != end;
         entry.increment(error))
        if (std::error_code gone; entry->path().extension() == ".pasapas" && entry->is_regular_file(gone))
            files.push_back(datedFile(QFileInfo(entry->path()).filePath(), now));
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

QString GameStore::unfinishedGameOf(const Puzzle& puzzle) const
{
    // Replaying every game would take too long. The puzzle's line is near the end of the file, after the moves.
    const QByteArray line =
        QByteArray::fromStdString(puzzle.rules->plan().annex.empty() ? puzzle.line() : puzzle.givens.line());
    constexpr qint64 afterLine = 64'000;
    for (const DatedFile& dated : latestFirst(folder())) {
        QFile file(dated.path);
        if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - line.size() - afterLine, 0)) ||
            !file.readAll().contains(line))
            continue;
        const auto read = SavedGame::readFile(dated.path);
        if (const auto* game = std::get_if<Game>(&read);
            game != nullptr && game->puzzle().isSameAs(puzzle) && !game->solved())
            return dated.path;
    }
    return {};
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
    // After the clock has been put back, these would count as now for ever, ahead of every game played since.
    for (const DatedFile& dated : files)
        if (QFile file(dated.path); dated.claimed > dated.milliseconds &&
                                    QFileInfo(file).lastModified() > dated.played() &&
                                    file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            file.setFileTime(dated.played(), QFile::FileModificationTime);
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
        size_ = encoder_.textOf(*game, {}).size();
        return {std::move(*game)};
    }
    return {.problem = [fate = StoredFile(SavedGame::format, path).putAway(std::get<SavedGame::Refusal>(read))] {
        //: %1 is some sentences that give the cause and name the file.
        return tr("A saved game could not be opened. %1").arg(fate());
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
        QFile::remove(SavedGame::journalOf(path));
        return {};
    }
    return
        [from = QDir::toNativeSeparators(folder())] { return tr("The game could not be deleted from %1.").arg(from); };
}

Wording GameStore::save(const Game& game, const QDateTime& played)
{
    return prepareSave(game, played)();
}

std::function<Wording()> GameStore::prepareSave(const Game& game, const QDateTime& played)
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
    const QByteArray text = encoder_.textOf(game, played);
    size_ = text.size();
    return [text, file = StoredFile(SavedGame::format, path_), in = QDir::toNativeSeparators(folder())]() -> Wording {
        // A game may have come from anywhere. Once it has been read back, only our own moves are added.
        std::optional<Game> back;
        const Wording cause =
            file.write(text, QFile::exists(file.path()) ? StoredFile::Reader() : SavedGame::readerInto(back));
        if (!cause) {
            QFile::remove(SavedGame::journalOf(file.path()));
            return {};
        }
        return [cause, in] {
            //: %1 is a folder, and %2 a sentence that gives the cause.
            return tr("The game could not be saved in %1. %2 You can go on playing, and the next move will try again.")
                .arg(in, cause());
        };
    };
}

} // namespace pasapas
