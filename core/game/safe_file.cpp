#include "core/game/safe_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace pasapas {
namespace {

/// Qt's files go through the system's own calls, which on Windows leave errno alone.
std::error_code lastError()
{
#ifdef Q_OS_WIN
    return {static_cast<int>(GetLastError()), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

/// Windows replaces no file that anything has open, even to read.
bool isHeldOpen([[maybe_unused]] const QFileDevice& file)
{
#ifdef Q_OS_WIN
    return file.error() == QFileDevice::RenameError;
#else
    return false;
#endif
}

class SafeFile {
    Q_DECLARE_TR_FUNCTIONS(SafeFile)

public:
    /// The system's own wording follows the system's language, not ours, so the usual causes have sentences here.
    static Wording cause(const QFileDevice& file, std::error_code error)
    {
        const QFileInfo folder(QFileInfo(file.fileName()).absolutePath());
        if (error == std::errc::no_space_on_device || error == std::errc::file_too_large ||
            file.error() == QFileDevice::ResourceError)
            return [] { return tr("The disk is full."); };
        if (!folder.isDir())
            return [] { return tr("The folder does not exist."); };
        if (isHeldOpen(file))
            return [] { return tr("Another program has the file open."); };
        if (!folder.isWritable() || error == std::errc::permission_denied || error == std::errc::read_only_file_system)
            return [] { return tr("The folder is read-only."); };
        //: %1 is the operating system's message.
        return [said = file.errorString()] { return tr("The system says: %1").arg(said); };
    }
};

/// Qt does this only for a file that it replaces whole.
bool syncToDisk(const QFile& file)
{
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

} // namespace

QString setAside(const QString& path)
{
    QString aside = path + QStringLiteral(".damaged");
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = path + QStringLiteral(".damaged-") + QString::number(copy);
    return QFile::rename(path, aside) ? aside : path;
}

Wording replaceFile(const QString& path, const QByteArray& bytes)
{
    // A reader, such as My games or a virus scanner, is done in a moment.
    constexpr int tries = 20;
    constexpr int pause = 10;
    for (int tried = 1;; ++tried) {
        QSaveFile file(path);
        errno = 0;
        // On a full disk commit() alone can report success and leave the file empty.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
            return {};
        if (!isHeldOpen(file) || tried == tries)
            return SafeFile::cause(file, lastError());
        QThread::msleep(pause);
    }
}

QString journalOf(const QString& path)
{
    return path + QStringLiteral(".journal");
}

Wording replaceEnd(const QString& path, qint64 from, const QByteArray& end)
{
    QFile file(path);
    const auto writeAt = [&file](qint64 offset, const QByteArray& bytes) {
        return file.seek(offset) && file.write(bytes) == bytes.size();
    };
    errno = 0;
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return SafeFile::cause(file, lastError());
    // The room is claimed with white space, so a full disk is met while the text still says what it said.
    const qint64 before = file.size();
    const qint64 room = std::max(before, from + end.size());
    if (!writeAt(before - 1, QByteArray(room - before + 1, '\n')))
        return SafeFile::cause(file, lastError());
    if (Wording cause = replaceFile(journalOf(path), QByteArray::number(from) + '\n' + end))
        return cause;
    if (!writeAt(from, end.leftJustified(room - from, '\n')) || !file.resize(from + end.size()) || !syncToDisk(file))
        return SafeFile::cause(file, lastError());
    QFile::remove(journalOf(path));
    return {};
}

QByteArray withJournal(const QString& path, const QByteArray& bytes)
{
    QFile journal(journalOf(path));
    if (!journal.open(QIODevice::ReadOnly))
        return {};
    constexpr int longestOffset = 20;
    const qint64 from = journal.readLine(longestOffset).trimmed().toLongLong();
    return from > 0 && from <= bytes.size() ? bytes.left(from) + journal.readAll() : QByteArray();
}

} // namespace pasapas
