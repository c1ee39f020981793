#include "tests/support/files.h"

#include <QFile>
#include <QGuiApplication>

#include <utility>
#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace pasapas::test {

#ifdef Q_OS_UNIX
bool FullDisk::possible()
{
    // Wayland's buffers are files too.
    return QGuiApplication::platformName() != u"wayland";
}

FullDisk::FullDisk(int bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    before_ = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk()
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = before_;
    setrlimit(RLIMIT_FSIZE, &limit);
}
#else
bool FullDisk::possible()
{
    return false;
}

FullDisk::FullDisk(int /*bytes*/)
{
    qFatal("This system has no limit on the size of files");
}

FullDisk::~FullDisk() = default;
#endif

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace pasapas::test
