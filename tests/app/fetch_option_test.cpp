#include "tests/app/cli.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/stand_in.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace pasapas::test {

#ifdef QT_STATIC
constexpr bool staticQt = true;
#else
constexpr bool staticQt = false;
#endif

class FetchOptionTest : public QObject {
    Q_OBJECT

private slots:
    void withoutItNothingIsAsked()
    {
        StandIn site;
        site.answer("abc", StandIn::payloadOf(lines::easy));
        const Cli run({"solve", "https://sudokupad.app/abc"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("--fetch"), qPrintable(run.errors));
        QVERIFY(site.requests().isEmpty());
    }

    void withItALinkIsItsPuzzle()
    {
        StandIn site;
        site.answer("ann/one", StandIn::payloadOf(lines::easy));
        for (const char* command : {"solve", "rate", "hint", "canonical"}) {
            const Cli run({"--fetch", command, "sudokupad.app/ann/one?setting-nogrid=1"});
            QCOMPARE(run.errors, "");
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output, Cli({command, lines::easy}).output);
        }
    }

    void aListKeepsItsOrderAndGoesOnAfterAFailure()
    {
        StandIn site;
        site.answer("one", StandIn::payloadOf(lines::easy));
        site.answer("two", StandIn::payloadOf(lines::medium));
        const QByteArray list = "https://sudokupad.app/" + StandIn::payloadOf(lines::backtracks) +
                                "\nsudokupad.app/one\nsudokupad.app/lost\nsudokupad.app/two sudokupad.app/one\n";
        const Cli run({"convert", "--to", "line", "--fetch", "--threads", "3"}, list.repeated(3));
        const QStringList once{lines::backtracks, lines::easy, "unreadable", lines::medium, lines::easy};
        QCOMPARE(run.lines, once + once + once);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("Line 3: There is no puzzle “lost”"), qPrintable(run.errors));
    }

    void anotherSitesShortLinkIsStillNotFollowed()
    {
        const StandIn site;
        const Cli run({"solve", "--fetch", "https://tinyurl.com/abc"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("Open it in a browser first") && site.requests().isEmpty());
    }

    void neitherProgramStartsWithQtNetwork()
    {
        if (staticQt)
            QSKIP("A static build has no plugin.");
        for (const char* program : {PASAPAS_CLI, PASAPAS_GAME}) {
            const QByteArray bytes = readFile(program);
            QVERIFY2(bytes.contains("Qt6Core") && !bytes.contains("Qt6Network"), program);
        }
    }

    void aCopyWithoutThePluginSaysSo()
    {
        if (staticQt)
            QSKIP("A static build has no plugin.");
        const StandIn site;
        const QTemporaryDir folder;
        const QString copy = folder.filePath(QFileInfo(PASAPAS_CLI).fileName());
        QVERIFY(QFile::copy(PASAPAS_CLI, copy));
        QProcess run;
        run.start(copy, {"solve", "--fetch", "sudokupad.app/abc"});
        QVERIFY(run.waitForFinished());
        QCOMPARE(run.exitCode(), 2);
        QVERIFY(run.readAllStandardError().contains("This copy of Pas a Pas cannot fetch"));
    }
};

PASAPAS_TEST(FetchOptionTest)

} // namespace pasapas::test

#include "fetch_option_test.moc"
