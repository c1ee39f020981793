#include "core/game/game_store.h"

#include "core/game/safe_file.h"
#include "core/game/saved_game.h"

#include <QDateTime>
#include <QUuid>

namespace pasapas {

bool GameStore::take(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    // Any other failure means that the folder takes no files, and then nobody can write to the game.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        return false;
    lock_ = std::move(lock);
    path_ = path;
    return true;
}

GameStore::Opened GameStore::resumeLatest()
{
    const QFileInfoList files = folder_.entryInfoList({QStringLiteral("*.pasapas")}, QDir::Files, QDir::Unsorted);
    if (files.isEmpty())
        return {};
    // Names start with the time the game began, which settles saves that a file system dates alike.
    const auto age = [](const QFileInfo& file) {
        return std::pair(file.lastModified().toMSecsSinceEpoch(), file.fileName());
    };
    const QString path = std::ranges::max(files, {}, age).filePath();
    if (!take(path))
        return {};

    QFile file(path);
    SavedGame::Refusal refusal{tr("It may not be read.")};
    const bool readable = file.open(QIODevice::ReadOnly);
    if (readable) {
        auto read = SavedGame::read(file.read(std::min(file.size(), SavedGame::sizeLimit + 1)));
        if (auto* game = std::get_if<Game>(&read))
            return {std::move(*game)};
        refusal = std::get<SavedGame::Refusal>(read);
        file.close();
    }
    beginAnother();
    if (readable && !refusal.newer)
        return {.problem = keepAside(path, refusal.cause)};
    //: %1 is a sentence that gives the cause, and %2 a file.
    return {.problem = tr("Your last game could not be opened. %1 The file has been left as it is: %2")
                           .arg(refusal.cause, QDir::toNativeSeparators(path))};
}

QString GameStore::keepAside(const QString& path, const QString& cause)
{
    QString aside = path + QStringLiteral(".damaged");
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = path + QStringLiteral(".damaged-") + QString::number(copy);
    //: %1 is a sentence that gives the cause, and %2 a file.
    return tr("The file of your last game is damaged. %1 It has been kept as %2")
        .arg(cause, QDir::toNativeSeparators(QFile::rename(path, aside) ? aside : path));
}

void GameStore::beginAnother()
{
    path_.clear();
    lock_.reset();
}

void GameStore::discard()
{
    if (!path_.isEmpty())
        QFile::remove(path_);
    beginAnother();
}

std::optional<QString> GameStore::save(const Game& game)
{
    folder_.mkpath(QStringLiteral("."));
    if (path_.isEmpty())
        path_ = folder_.filePath(QStringLiteral("%1-%2.pasapas")
                                     .arg(QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz"),
                                          QUuid::createUuid().toString(QUuid::Id128).left(8)));
    if (!lock_ || !lock_->isLocked())
        take(path_);
    const auto cause = replaceFile(path_, SavedGame::write(game));
    if (!cause)
        return std::nullopt;
    //: %1 is a folder, and %2 a sentence that gives the cause.
    return tr("The game could not be saved in %1. %2 You can go on playing, and the next move will try again.")
        .arg(QDir::toNativeSeparators(folder_.path()), *cause);
}

} // namespace pasapas
