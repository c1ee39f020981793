#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/create/z3.h"

#include <QTemporaryDir>

namespace pasapas::test {

class Z3Test : public QObject {
    Q_OBJECT

    using Kind = Smt::Reply::Kind;

    static Smt::Reply replyOfMock(const QByteArray& commands, std::chrono::seconds limit = z3Limit,
                                  const std::stop_token& stop = {})
    {
        const QTemporaryDir folder;
        const QString mock = folder.filePath("z3");
        writeFile(mock, "#!/bin/sh\ncat >/dev/null\n" + commands + '\n');
        QFile::setPermissions(mock, QFile::ReadOwner | QFile::ExeOwner);
        return Smt::reply(askZ3(mock, "(check-sat)", stop, limit));
    }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_UNIX
        QSKIP("The mock is a shell script");
#endif
    }

    void readsEachReply()
    {
        const QByteArray noModel = R"(; echo '(error "line 9 column 1: model is not available")'; exit 1)";
        QCOMPARE(replyOfMock("echo sat; echo '((A1 1))'").kind, Kind::Sat);
        QCOMPARE(replyOfMock("echo unsat" + noModel).kind, Kind::Unsat);
        QCOMPARE(replyOfMock("echo unknown" + noModel).kind, Kind::Unknown);
        QCOMPARE(replyOfMock("echo timeout").kind, Kind::Timeout);
        QCOMPARE(replyOfMock("exit 3").kind, Kind::Nothing);
        const Smt::Reply failed = replyOfMock(R"(echo '(error "unknown constant ""x""")'; echo unsat)");
        QCOMPARE(failed.kind, Kind::Error);
        QCOMPARE(failed.error, "unknown constant \"x\"");
    }

    void endsAtItsLimitOrOnAStop()
    {
        QCOMPARE(replyOfMock(R"(printf '(error "%s")' "$*")").error, "-in -T:60");
        QCOMPARE(replyOfMock("exec sleep 600", std::chrono::seconds(0)).kind, Kind::Timeout);
        std::stop_source stop; // NOLINT(misc-const-correctness): request_stop is const only in libstdc++
        stop.request_stop();
        QCOMPARE(replyOfMock("exec sleep 600", z3Limit, stop.get_token()).kind, Kind::Nothing);
    }
};

PASAPAS_TEST(Z3Test)

} // namespace pasapas::test

#include "z3_test.moc"
