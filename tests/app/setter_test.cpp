#include "tests/app/cli.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace pasapas::test {

class SetterTest : public QObject {
    Q_OBJECT

private slots:
    void theShardsAddUpToTheWhole()
    {
        const QStringList search{"fewest", "--clues", "4", "1234341223414123"};
        QStringList whole = Cli(search).lines;
        QCOMPARE(whole.size(), 128);
        whole.sort();
        for (const int first : {0, 1}) {
            QStringList shares;
            for (int shard = first; shard < first + 3; ++shard)
                shares += Cli(search + QStringList{"--shard", QString("%1/3").arg(shard)}).lines;
            shares.sort();
            QCOMPARE(shares, whole);
        }
    }

    void aWrongSearchIsRefused()
    {
        const QString grid = "1234341223414123";
        for (const QStringList& words : {QStringList{grid},
                                         {"--clues", "4", "--shard", "4/3", grid},
                                         {"--clues", "4", "--keep", "2...............", grid},
                                         {"--clues", "1", "--keep", "12..............", grid}}) {
            const Cli run(QStringList{"fewest"} + words);
            QVERIFY(run.status == 2 && run.output.isEmpty() && run.errors.contains("--"));
        }
        QCOMPARE(Cli({"fewest", "--clues", "4", "1..............."}).status, 1);
        QCOMPARE(Cli({"canonical", "................ rules=diagonal"}).lines, QStringList{"unsupported"});
    }

    void anInterruptedSearchEndsOnAWholeLine_data()
    {
        QTest::addColumn<QStringList>("search");
        QTest::newRow("one long search") << QStringList{"40", lines::easy};
        QTest::newRow("many short ones") << QStringList{"8"} + QStringList(5000, "1234341223414123");
    }

    void anInterruptedSearchEndsOnAWholeLine()
    {
#ifdef Q_OS_WIN
        QSKIP("QProcess cannot send Ctrl+C on Windows.");
#endif
        QFETCH(QStringList, search);
        QProcess process;
        process.start(PASAPAS_CLI, QStringList{"fewest", "--clues"} + search);
        QVERIFY(process.waitForReadyRead(300'000));
        process.terminate();
        QVERIFY(process.waitForFinished(300'000));
        QCOMPARE(process.exitCode(), 130);
        QVERIFY(process.readAllStandardOutput().endsWith('\n'));
        QVERIFY(process.readAllStandardError().contains("stopped"));
    }

    void aShuffledPuzzleIsFoundToRepeat()
    {
        const QString disguised = Cli({"shuffle", "--seed", "1", lines::easy}).lines.value(0);
        QVERIFY(disguised != lines::easy);
        QCOMPARE(Cli({"canonical", disguised}).output, Cli({"canonical", lines::easy}).output);
        const Cli repeats({"repeats", lines::medium, lines::easy, lines::backtracks, disguised});
        QVERIFY(repeats.lines.size() == 1 && repeats.output.startsWith("4\t2\t") &&
                repeats.output.contains("Put the rows"));
    }

    void theManualNamesEveryCommandAndOption()
    {
        const QString page = QString::fromUtf8(readFile(PASAPAS_SOURCE_DIR "/docs/man/pasapas-cli.1")).remove('\\');
        const QString doc = QString::fromUtf8(readFile(PASAPAS_SOURCE_DIR "/docs/reference/commands.md"));
        const QStringList commands = Cli({"--help"}).lines.filter(QRegularExpression("^  [a-z]"));
        QVERIFY(commands.size() > 10);
        for (const QString& row : commands) {
            const QString command = row.simplified().section(' ', 0, 0);
            QVERIFY2(page.contains(".B " + command) && doc.contains("`" + command), qPrintable(command));
            for (const QString& line : Cli({command, "--help"}).lines.filter(QRegularExpression("^  --")))
                QVERIFY2(page.contains(line.simplified().section(' ', 0, 0)) &&
                             doc.contains(line.simplified().section(' ', 0, 0)),
                         qPrintable(line));
        }
    }

    void setsAreNamedAndGivensReduced()
    {
        QVERIFY(Cli({"unavoidable", "--max-size", "4", "1234341221434321"}).lines.contains("A1 A2 C1 C2"));
        QCOMPARE(Cli({"solve", Cli({"reduce", lines::easy}).output}).output, Cli({"solve", lines::easy}).output);
    }

    void aLongBatchKeepsItsOrderAndItsLineNumbers()
    {
        QByteArray input;
        QStringList expected;
        for (int index = 0; index < 3000; ++index) {
            const QByteArray line = index % 3 == 0 ? lines::easy : lines::backtracks;
            input += (index == 2500 ? line.mid(1) : QByteArray(line).replace('.', index % 2 == 0 ? '.' : '0')) +
                     (index % 5 == 0 ? "\r\n" : "\n");
            expected << (index == 2500 ? QString("unreadable") : QString(line));
        }
        const Cli run({"convert", "--to", "line", "--threads", "3"}, input);
        QCOMPARE(run.lines, expected);
        QVERIFY(run.errors.contains("2501") || run.errors.contains("2,501"));
    }
};

PASAPAS_TEST(SetterTest)

} // namespace pasapas::test

#include "setter_test.moc"
