#include "core/formats/json/json_text.h"
#include "core/game/saved_game.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class JsonTest : public QObject {
    Q_OBJECT

    static QString rowsOf(const QString& line, const QString& between, const QString& blank)
    {
        QStringList rows;
        for (int row = 0; row < 9; ++row)
            rows << '[' +
                        line.mid(row * 9, 9)
                            .split(QString(), Qt::SkipEmptyParts)
                            .replaceInStrings(".", blank)
                            .join(between) +
                        ']';
        return '[' + rows.join(between + '\n') + ']';
    }

    /// PUZZLE and SOLVED stand for their lines, in quotes.
    static QString outcome(QString text)
    {
        text.replace("PUZZLE", '"' + QString(lines::easy) + '"');
        text.replace("SOLVED", '"' + lineOf(solutionOf(puzzleOf(lines::easy))) + '"');
        return outcomeOf(text.toUtf8()).replace(lines::easy, "PUZZLE");
    }

private slots:
    void blanksAndPrints()
    {
        for (const char* blank : {"-1", "null", "\"?\"", "None", "''"})
            QCOMPARE(outcome(rowsOf(lines::easy, ", ", blank)), "PUZZLE");
        QCOMPARE(outcome(rowsOf(lines::easy, " ", "0")), "PUZZLE");
        QCOMPARE(outcome("[12:03] Anna: try this\nPUZZLE"), "PUZZLE");
        QCOMPARE(outcome("{\n" + rowsOf(lines::easy, ",", "0").mid(1).chopped(1).replace('[', '{').replace(']', '}') +
                         "\n}"),
                 "PUZZLE");
        QCOMPARE(outcome(rowsOf(lines::easy, ",", "0").replace("]", ",]")), "PUZZLE");
        QCOMPARE(outcome("{\"a\": \"" + QString(lines::easy).replace(QRegularExpression("(.{9})"), "\\1\\n") + "\"}"),
                 "PUZZLE");
    }

    void aSolutionIsNotThePuzzle()
    {
        QCOMPARE(outcome("{\"answer\": SOLVED, \"quiz\": PUZZLE}"), "PUZZLE");
        QCOMPARE(outcome("[SOLVED, PUZZLE]"), "PUZZLE");
        QCOMPARE(outcome("{\"puzzle\": PUZZLE, \"more\": {\"solution\": SOLVED}}"), "PUZZLE");
        QVERIFY(outcome("{\"puzzle\": \"eJwz\", \"full\": SOLVED}").contains("“puzzle” cannot be read"));
        QVERIFY(outcome("{\"solution\": SOLVED}").contains("no puzzle beside it"));
        QCOMPARE(outcome("{\"grid\": SOLVED}").size(), 81);
    }

    void rulesBesideTheGridAreReadOrRefused()
    {
        for (const QString rule : {"\"diagonal\": true", "\"rules\": \"rules=diagonal\"",
                                   "\"meta\": {\"type\": \"Sudoku X\"}", "\"constraints\": [\"diagonal\"]"})
            QCOMPARE(outcome("{\"grid\": PUZZLE, " + rule + '}'), "PUZZLE rules=diagonal");
        QCOMPARE(outcome("{\"grid\": PUZZLE, \"variant\": \"classic\", \"cages\": [], \"type\": \"daily\"}"), "PUZZLE");
        QCOMPARE(outcome("{\"grid\": PUZZLE, \"title\": \"Birdcage\"}"), "PUZZLE");
        QCOMPARE(outcome("{\"tag\": \"Arrows\", \"line\": \"................ odd=A1\"}"), "................ odd=A1");
        QVERIFY(outcome("{\"grid\": PUZZLE, \"thermos\": [[1, 2]]}").contains("“thermos”"));
        QVERIFY(outcome("{\"grid\": PUZZLE, \"type\": \"killer\"}").contains("“killer”"));
        QVERIFY(outcome("Here it is:\n{\n\"all\": [PUZZLE],\n\"antiKnight\": true\n}").contains("“antiKnight”"));
    }

    void aMaskIsNotThePuzzle()
    {
        const QString mask = QString(lines::easy).replace(QRegularExpression("\\d"), "1");
        QCOMPARE(outcome("{\"solution\": SOLVED, \"shown\": " + rowsOf(mask, ",", "0") + '}'), "PUZZLE");
        QCOMPARE(outcome("{\"puzzle\": PUZZLE, \"mask\": " + rowsOf(mask, ",", "0") + '}'), "PUZZLE");
        QVERIFY(outcome("{\"board\": PUZZLE, \"fixed\": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}").contains("not clear which"));
    }

    void everyRecordIsReadOrReportedInItsPlace()
    {
        QCOMPARE(outcome("[{\"p\": PUZZLE}, {\"p\": \"lost\"}, {\"p\": PUZZLE}]"),
                 "PUZZLE\nLine 1: The puzzle in “p” cannot be read.\nPUZZLE");
        QCOMPARE(outcome("{\"p\": PUZZLE}\n{\"p\": 7}"), "PUZZLE\nLine 2: This record has no puzzle that can be read.");
        QCOMPARE(outcome("{\"9\": \"1...2...3...4...\", \"10\": PUZZLE, \"10\": PUZZLE}"),
                 "1...2...3...4...\nPUZZLE\nPUZZLE");
        QCOMPARE(outcome("{\"puzzle\": [[1,0,0],[0,0,0],[0,0,2]], \"regions\": [[1,1,2],[1,2,2],[3,3,3]]}"),
                 "1.......2 regions=112122333");
    }

    void aBadLineAmongGoodOnesStopsNothing()
    {
        QCOMPARE(outcome("{\"a\": PUZZLE}\n{\"a\": [\n{\"a\": PUZZLE}"),
                 "PUZZLE\nLine 2: The JSON is cut short or malformed here.\nPUZZLE");
        QVERIFY(
            outcome("{\"a\": PUZZLE}\n{\"a\":" + QString(2000, '[') + QString(2000, ']') + '}').contains("64 levels"));
    }

    void onlyOurOwnGamesMayPassTheLimit()
    {
        const QByteArray padding(JsonText::sizeLimit, ' ');
        QVERIFY(outcomeOf("{\"a\":" + padding + "1}").contains("longer than 16,000,000"));
        QCOMPARE(outcomeOf(SavedGame::write(Game(puzzleOf(lines::easy)))
                               .insert(1, padding.left(9))
                               .replace("\"moves\"", padding + "\"moves\"")),
                 lines::easy);
    }
};

PASAPAS_TEST(JsonTest)

} // namespace pasapas::test

#include "json_test.moc"
