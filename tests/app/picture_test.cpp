#include "tests/app/cli.h"
#include "tests/support/pictures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace pasapas::test {

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void scanPrintsTheRecordAndOtherCommandsReadPicturesToo()
    {
        Random random(1);
        Sheet sheet = begunPuzzle(random);
        addNotes(sheet, random);
        const QByteArray picture = encoded(drawn(sheet), "png");
        const Cli scan({"scan", "--json"}, picture);
        QCOMPARE(scan.status, 0);
        QCOMPARE(scan.record(0)["givens"].toString(), lineOf(sheet.puzzle.givens));
        QCOMPARE(scan.record(0)["entries"].toString().count('.'), 81 - 12);
        const auto [noted, digit] = sheet.notes.front();
        const QString name = QString::fromStdString(sheet.puzzle.rules->nameOf(noted));
        QCOMPARE(scan.record(0).value("notes")[name][0].toInt(), digit.value());
        QCOMPARE(Cli({"solve"}, picture).lines, QStringList{lineOf(solutionOf(sheet.puzzle))});
    }

    void doubtsGoToStandardError()
    {
        const Cli scan({"scan", "--lang", "en"},
                       encoded(drawn({puzzleOf("66" + std::string(lines::easy).substr(2))}), "png"));
        QVERIFY2(scan.errors.contains("Check these cells against the picture: A1, A2"), qPrintable(scan.errors));
    }

    void aKillerComesWithItsRules()
    {
        Random random(3);
        const Puzzle killer = puzzleOf(Variant{.size = 6, .killer = true}, random);
        const QByteArray picture = encoded(drawn({killer}), "png");
        const Cli scan({"scan", "--json"}, picture);
        QCOMPARE(scan.record(0)["givens"].toString(), lineOf(killer.givens));
        QVERIFY(scan.record(0)["rules"].toString().startsWith("cages="));
        QCOMPARE(Cli({"solve"}, Cli({"scan"}, picture).output.toUtf8()).lines, QStringList{lineOf(solutionOf(killer))});
    }

    void unreadMarksAreReportedInPlaceOfAVerdictAndNoSolutionStandsInForThem()
    {
        Random random(9);
        const QImage marked = drawnWithThermometers(random);
        const Puzzle classic = begunPuzzle(random).puzzle;
        const Cli both({"solve", "--lang", "en"}, encoded(sideBySide(marked, drawn({classic})), "png"));
        QCOMPARE(both.lines, (QStringList{"unreadable", lineOf(solutionOf(classic))}));
        QVERIFY2(both.status == 2 && both.errors.contains("has marks"), qPrintable(both.errors));

        const QImage solution = drawn({classic.withGivens(solutionOf(classic))});
        const Cli scan({"scan", "--lang", "en"}, encoded(sideBySide(marked, solution), "png"));
        QVERIFY2(scan.lines.isEmpty() && scan.status == 2 && scan.errors.contains("has marks"),
                 qPrintable(scan.errors));
    }

    void noPuzzleIsBadInput()
    {
        const Cli scan({"scan", "--json", "--lang", "en"}, encoded(drawn({}), "png"));
        QCOMPARE(scan.status, 2);
        QVERIFY(scan.output.isEmpty() && scan.errors.contains("No sudoku"));
    }
};

PASAPAS_TEST(PictureTest)

} // namespace pasapas::test

#include "picture_test.moc"
