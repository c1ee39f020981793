#include "core/game/safe_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <qt_windows.h>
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

} // namespace pasapas
