#include "core/game/safe_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace pasapas {
namespace {

class SafeFile {
    Q_DECLARE_TR_FUNCTIONS(SafeFile)

public:
    /// The system's own wording follows the system's language, not ours, so the usual causes have sentences here.
    static Wording cause(const QSaveFile& file, int error)
    {
        const QFileInfo folder(QFileInfo(file.fileName()).absolutePath());
        if (error == ENOSPC || error == EFBIG || file.error() == QFileDevice::ResourceError)
            return [] { return tr("The disk is full."); };
        if (!folder.isDir())
            return [] { return tr("The folder does not exist."); };
        if (!folder.isWritable() || error == EACCES || error == EROFS)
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
    QSaveFile file(path);
    errno = 0;
    // On a full disk commit() alone can report success and leave the file empty.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return SafeFile::cause(file, errno);
}

} // namespace pasapas
