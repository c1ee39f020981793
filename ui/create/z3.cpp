#include "ui/create/z3.h"

#include <QDeadlineTimer>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace pasapas {

QString askZ3(const QString& program, const QString& script, const std::stop_token& stop, std::chrono::seconds limit)
{
    QProcess z3;
#ifdef Q_OS_LINUX
    // The signal comes when this thread ends, and it waits here for Z3. The parent may have died before the call.
    z3.setChildProcessModifier([parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent)
            _exit(1);
    });
#endif
    // -T is the hard limit, which holds even if we are killed. Z3 does not always heed the soft one, -t.
    z3.start(program, {QStringLiteral("-in"), QStringLiteral("-T:%1").arg(limit.count())});
    z3.write(script.toUtf8());
    z3.closeWriteChannel();
    const QDeadlineTimer deadline(limit);
    constexpr int glance = 50;
    bool late = false;
    while (z3.state() != QProcess::NotRunning && !z3.waitForFinished(glance)) {
        late = deadline.hasExpired();
        if (late || stop.stop_requested())
            z3.kill();
    }
    // As Z3 says it at its own limit.
    return QString::fromUtf8(z3.readAllStandardOutput()) + (late ? QStringLiteral("\ntimeout\n") : QString());
}

} // namespace pasapas
