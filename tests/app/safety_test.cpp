#include "tests/app/cli.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>
#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace pasapas::test {

/// The command line loses no file, obeys no text, and ends.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aLongSearchOfAPuzzleWithSeveralSolutionsSaysSo()
    {
        for (const char* command : {"hint", "diagnose", "explain"}) {
            const Cli run({command, "--lang", "en", "--effort", "1", littleKillers()});
            QVERIFY2(
                run.status == 1 &&
                    (run.output + run.errors).contains(QRegularExpression("[Mm]ore than one solution|\\d solutions")),
                command);
        }
    }

    void aTornGameIsCompletedFromItsJournal()
    {
        const QTemporaryDir folder;
        const QByteArray whole = readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-2.pasapas");
        writeFile(folder.filePath("a"), whole.chopped(20));
        QCOMPARE(Cli({"solve", folder.filePath("a")}).status, 2);
        writeFile(folder.filePath("a.journal"), "100\n" + whole.sliced(100));
        QCOMPARE(Cli({"convert", "--to", "grid", folder.filePath("a")}).output,
                 Cli({"convert", "--to", "grid"}, whole).output);
    }

    void printReplacesNoInputAndNoOtherFile()
    {
        const QTemporaryDir folder;
        // It would pass for a PDF, so only being the input saves it.
        const QByteArray text = QByteArray("%PDF-\n") + lines::easy + '\n';
        const QString input = folder.filePath("a.pdf");
        const QString hard = folder.filePath("hard.pdf");
        writeFile(input, text);
        std::filesystem::create_hard_link(input.toStdString(), hard.toStdString());
        QStringList names{input, hard};
#ifdef Q_OS_UNIX
        names << folder.filePath("soft.pdf");
        QVERIFY(QFile::link(input, names.last()));
#endif
        for (const QString& name : names) {
            const Cli run({"print", "--output", name, input});
            QCOMPARE(run.status, 2);
            QVERIFY(run.errors.contains("also an input"));
        }
        QProcess redirected;
        redirected.setStandardInputFile(input);
        redirected.start(PASAPAS_CLI, {"print", "--output", hard});
        QVERIFY(redirected.waitForFinished());
#ifdef Q_OS_UNIX
        QVERIFY(redirected.readAllStandardError().contains("also an input"));
#endif
        QCOMPARE(readFile(hard), text);

        writeFile(input, "notes");
        QVERIFY(Cli({"print", "--output", input, lines::easy}).errors.contains("not a PDF"));
        QCOMPARE(readFile(input), "notes");
    }

    void printsToStandardOutputAndToAPipe()
    {
        const Cli run({"print", "--output", "-"}, lines::easy);
        QVERIFY(run.output.startsWith("%PDF-") && run.output.trimmed().endsWith("%%EOF"));
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QByteArray path = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(mkfifo(path.constData(), S_IRUSR | S_IWUSR), 0);
        // Open for writing too, so that neither end waits for the other. One small page fits in the pipe.
        const int reader = open(path.constData(), O_RDWR | O_NONBLOCK);
        QCOMPARE(Cli({"print", "--output", folder.filePath("pipe"), "1..............."}).status, 0);
        QByteArray head(5, ' ');
        QCOMPARE(read(reader, head.data(), head.size()), head.size());
        close(reader);
        QCOMPARE(head, "%PDF-");
#endif
    }

    void letsNoControlCharacterThrough()
    {
        const QString nasty = QString("x\x1b]0;y\a\x7f\b") + QChar(0x9B) + QChar(0x202E) + QChar(0x2066) + "é";
        const QRegularExpression control(R"([\x00-\x09\x0B-\x1F\x7F-\x{9F}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
        const QByteArray titled = "#D" + nasty.toUtf8() + '\n' + lines::easy + '\n';
        for (const Cli& run : {Cli({nasty}), Cli({"solve", nasty + "\t\r"}), Cli({"solve", "--threads", nasty}),
                               Cli({"convert", "--to", "sdk"}, titled)}) {
            QVERIFY(!(run.output + run.errors).contains(control));
            QVERIFY((run.output + run.errors).contains("é"));
        }
    }

    void explainEndsOnASparseImpossibleBoard()
    {
        const Cli run({"explain", "--json", QString(81, u'.') + " cages=15:G7+G8+G9,15:H7+H8+H9,16:I7+I8+I9"});
        QCOMPARE(run.record(-1)["result"], "no-solution");
        QCOMPARE(run.status, 1);
    }
};

PASAPAS_TEST(SafetyTest)

} // namespace pasapas::test

#include "safety_test.moc"
