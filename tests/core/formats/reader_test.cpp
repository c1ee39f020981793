#include "core/formats/puzzle_reader.h"
#include "core/game/sheets.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <sstream>
#include <thread>

namespace pasapas::test {

class ReaderTest : public QObject {
    Q_OBJECT

    static QStringList rows(const char* line = lines::medium)
    {
        QStringList nine;
        for (int row = 0; row < 9; ++row)
            nine << QString(line).mid(row * 9, 9);
        return nine;
    }

    static QString table(const QString& before, const QString& between, const QString& after, const QString& blank)
    {
        QString text;
        for (const QString& row : rows())
            text += before + row.split(QString(), Qt::SkipEmptyParts).replaceInStrings(".", blank).join(between) +
                    after + '\n';
        return text;
    }

    static QString outcome(const QByteArray& bytes)
    {
        QStringList records;
        for (const Reading& reading : PuzzleReader::readAll(bytes)) {
            const auto* sheet = std::get_if<Sheet>(&reading);
            records << (sheet != nullptr ? lineOf(sheet->puzzle.givens) : std::get<ReadError>(reading).message());
        }
        return records.join('\n');
    }

    static Sheet only(const QString& text)
    {
        const auto readings = PuzzleReader::readAll(text.toUtf8());
        return readings.size() == 1 ? std::get<Sheet>(readings.front()) : Sheet();
    }

private slots:
    void readsOnePuzzleHoweverItIsLaidOut_data()
    {
        const QString line = lines::medium;
        const QString zeros = QString(line).replace('.', '0');
        const QString solution = lineOf(solutionOf(puzzleOf(lines::medium)));
        const QString grid = rows().join('\n') + '\n';
        QTest::addColumn<QString>("text");
        QTest::newRow("line among a hash and a rating") << "00f3a9c1d2e4 " + zeros + "  3.4";
        QTest::newRow("line with a comment") << line + " #Medium 12";
        QTest::newRow("line in groups") << rows().join(' ');
        QTest::newRow("line of 81 fields")
            << line.split(QString(), Qt::SkipEmptyParts).replaceInStrings(".", "").join('\t');
        QTest::newRow("CSV with the solution first") << "solution,puzzle\n" + solution + ",\"" + zeros + "\"\n";
        QTest::newRow("link") << "https://example.org/play/?s=" + zeros + "&d=3";
        for (const char* blank : {"0", "_", "*", "x", "-", "·"}) {
            QTest::addRow("line with %s", blank) << QString(line).replace('.', blank);
            QTest::addRow("grid with %s", blank) << table("", " ", "", blank);
        }
        QTest::newRow("tabs with empty cells") << table("", "\t", "", "");
        QTest::newRow("semicolons, padded") << "Diari;;;;;;;;\n" + table("", ";", "", "") + ";;;;;;;;\n";
        const QRegularExpression digit("(\\d)");
        QTest::newRow("a data frame") << table("", ",", "", "").replace(digit, "\\1.0");
        QTest::newRow("decimal commas") << table("", ";", "", "0").replace(digit, "\\1,00");
        QTest::newRow("a data frame in one row")
            << table("", ",", ",", "").remove('\n').chopped(1).replace(digit, "\\1.0");
        QTest::newRow("a row of totals below") << table("", ",", "", "") + "Total,5,,,,,,,\n";
        QTest::newRow("a table of bars") << table("| ", " | ", " |", " ");
        QTest::newRow("box drawing") << "┌───┬───┐\n" + table("│ ", " │ ", " │", "·") + "└───┴───┘\n";
        QTest::newRow("double spaced") << table("", " ", "\n", ".");
        QTest::newRow("title and date") << "Sudoku nº 1234, difícil\n25.12.2026\n" + grid;
        QTest::newRow("coordinates") << "  1 2 3 4 5 6 7 8 9\n" + table("A ", " ", "", ".");
        QTest::newRow("rules of nine dashes")
            << rows().mid(0, 3).join('\n') + "\n---------\n" + rows().mid(3).join('\n');
        QTest::newRow("a grid, then its line") << grid + line + "\nSER = 2.3";
        QTest::newRow("a grid, then its solution") << grid + '\n' + rows(qPrintable(solution)).join('\n');
        QString wide = grid;
        for (QChar& symbol : wide)
            symbol = symbol == '\n' ? symbol : QChar(symbol.unicode() + 0xFEE0);
        QTest::newRow("full width") << wide;
        QTest::newRow("JSON rows") << "[\n" + table("[", ", ", "],", "0").chopped(2) + "\n]";
        QTest::newRow("JSON wrapped, with strings")
            << "{\"board\": [" + table("[\"", "\",\"", "\"],", "").chopped(2) + "],\n\"answer\": \"" + solution + "\"}";
        QTest::newRow("JSON line") << "{\"id\": 7, \"puzzle\": \"" + zeros + "\"}";
        QTest::newRow("OpenSudoku") << "\n<?xml version='1.0'?><opensudoku version='2'><folder name='a'><game data='" +
                                           zeros + "'/></folder></opensudoku>";
        QTest::newRow("Solo") << "solo.html#3x3:e8c6_5_3a7e1d7_5a8_3_7c6c6d2g4a8a3_2_9a5b7a4c6b2_8c7_4c9";
    }

    void readsOnePuzzleHoweverItIsLaidOut()
    {
        QFETCH(const QString, text);
        const QString windows = QString(text).replace("\n", "\r\n");
        QCOMPARE(outcome(text.toUtf8()), lines::medium);
        QCOMPARE(outcome("\xEF\xBB\xBF" + windows.toUtf8()), lines::medium);
        QCOMPARE(outcome(QString(text).replace('\n', '\r').toUtf8()), lines::medium);
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(outcome(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(windows)), lines::medium);
    }

    void aRowOfDashesIsBlankWhereDashesAre()
    {
        const char* line = lines::defeatsPlainBacktracking;
        QCOMPARE(outcome(rows(line).join('\n').replace('.', '-').toUtf8()), line);
        QCOMPARE(outcome(rows(line).join('\n').replace('.', '_').toUtf8()), line);
    }

    void namesTheLineAndTheCauseAndGoesOn_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto withRow = [](const QString& row) {
            QStringList nine = rows();
            nine[3] = row;
            nine.removeAll(QString());
            return nine.join('\n');
        };
        const QString solution = lineOf(solutionOf(puzzleOf(lines::medium)));
        QTest::newRow("80 cells") << QString(lines::medium).chopped(1)
                                  << "Line 1: The puzzle has 80 cells, and it needs 81.";
        QTest::newRow("82 cells beside a solution")
            << QString(lines::medium) + "1," + solution << "Line 1: The puzzle has 82 cells, and it needs 81.";
        QTest::newRow("a stray letter") << QString(lines::medium).replace(40, 1, 'l')
                                        << "Line 1: Cell 41 is “l”, which is neither a digit nor a blank.";
        QTest::newRow("a row of eight") << withRow("837...6.") << "Line 4: This row has 8 cells, and it needs 9.";
        QTest::newRow("a letter in a row")
            << withRow("8 3 7 . . . G . .") << "Line 4: Cell 7 is “G”, which is neither a digit nor a blank.";
        QTest::newRow("a word in a table") << table("", ",", "", "").replace("8,3,7,,,", "8,3,7,,n/a,")
                                           << "Line 4: Cell 5 is “n”, which is neither a digit nor a blank.";
        QTest::newRow("eight rows") << withRow("") << "Line 1: The grid that starts here has 8 rows, and it needs 9.";
        QTest::newRow("ten rows") << withRow("837...6..\n837...6..")
                                  << "Line 1: The grid that starts here has 10 rows, and it needs 9.";
    }

    void namesTheLineAndTheCauseAndGoesOn()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        QCOMPARE(outcome((text + "\n\n" + rows(lines::easy).join('\n')).toUtf8()), message + '\n' + lines::easy);
        const Grid salvage = std::get<ReadError>(PuzzleReader::readAll(text.toUtf8()).at(0)).salvage.value().givens;
        QCOMPARE(lineOf(salvage).left(27), QString(lines::medium).left(27));
    }

    void passesOverProse()
    {
        QCOMPARE(
            outcome("shopping list: 2 lemons, 6 eggs\n2026-12-25\n--------------------------------\n555 123 456\n"),
            "");
    }

    void repeatedLinesAreEachAPuzzle()
    {
        QCOMPARE(PuzzleReader::readAll(QByteArray(lines::easy).append('\n').repeated(3)).size(), 3U);
    }

    void aLongRowOfCandidatesIsNoPuzzleLine()
    {
        const QString row = QString("123456789 ").repeated(9) + '\n';
        QVERIFY(only(row.repeated(9)).puzzle.givens.filled().empty());
    }

    void keepsThePlayersWorkApartFromTheGivens()
    {
        const Sheet moves = only(rows().join('\n') + "\n\nI002\nI014\nI010\nE020042\n");
        QVERIFY(moves.entries == std::vector{candidate("A1", 2)});
        QVERIFY(moves.struck == (std::vector{candidate("A3", 4), candidate("A3", 2)}));
        QCOMPARE(gameOf(moves).entry(cell("A1")).digit, Digit(2));

        const Sheet marks =
            only("u2 79 4 1239 139 8 1349 1369 346\n" + table("", " ", "", "123456789").section('\n', 1));
        QVERIFY(marks.entries == std::vector{candidate("A1", 2)} && marks.puzzle.givens.holds(candidate("A3", 4)));
        QVERIFY(marks.position().candidates(cell("A2")) == (DigitSet{Digit(7), Digit(9)}));

        QVERIFY(only("+2" + QString(lines::medium).mid(1)).entries == std::vector{candidate("A1", 2)});

        const Sheet solo = only(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :5:zzzb1\n"
            "STATEPOS:1:3\nMOVE    :6:R2,0,7\nMOVE    :6:P0,1,3\nMOVE    :6:R5,5,5\n");
        QVERIFY(solo.entries == std::vector{candidate("A3", 7)} && solo.notes == std::vector{candidate("B1", 3)});

        const Sheet bits = only("<opensudoku><game data='version: 3&#10;4|0|0|7|0|1|0|5|1|" +
                                QString("0|0|1|").repeated(78) + "'/></opensudoku>");
        QVERIFY(bits.puzzle.givens.holds(candidate("A1", 4)) && bits.entries == std::vector{candidate("A2", 7)});
        QVERIFY(bits.notes == (std::vector{candidate("A3", 1), candidate("A3", 3)}));
    }

    void aSukakusCandidatesAreItsGivens()
    {
        const Sheet sheet = only("1.3......" + QString("123456789").repeated(80));
        QVERIFY(sheet.puzzle.start().candidates(cell("A1")) == (DigitSet{Digit(1), Digit(3)}));
        QVERIFY(!sheet.puzzle.positionOf(sheet.puzzle.givens, true).uniqueGivens());
        const QString solution = lineOf(solutionOf(puzzleOf(lines::easy)));
        QCOMPARE(only("1.3......" + QString("123456789").repeated(80) + '\t' + solution).puzzle, sheet.puzzle);
        Game game = gameOf(sheet);
        game.write({cell("A1")}, Digit(2));
        QVERIFY(game.position().clashing());
    }

    void readsTextThatIsNotUnicode()
    {
        const auto readings =
            PuzzleReader::readAll("#AN\xFAria\n#D<b>Hard</b>\n" + rows().join('\n').toUtf8().replace('.', '\xB7'));
        QCOMPARE(lineOf(std::get<Sheet>(readings.at(0)).puzzle.givens), lines::medium);
        QCOMPARE(std::get<Sheet>(readings.at(0)).title, "<b>Hard</b>");
        QCOMPARE(std::get<Sheet>(readings.at(0)).author, "");
        QVERIFY(std::get<Sheet>(readings.at(0)).titleLost && !only("#ANúria\n" + rows().join('\n')).titleLost);
        QVERIFY(outcome(QStringEncoder(QStringEncoder::Utf16BE)(rows().join("\r\n"))).contains("UTF-8"));
    }

    void refusesBeyondItsLimits()
    {
        QVERIFY(outcome(QByteArray(200'000, '1') + '\n' + lines::easy)
                    .endsWith(QString("100,000 characters.\n") + lines::easy));
        QVERIFY(outcome(QByteArray(100, '[') + QByteArray(100, ']')).contains("64 levels"));
        QVERIFY(outcome(QByteArray(100'000, '[')).contains("64 levels"));
        QVERIFY(outcome("<opensudoku>" + QByteArray("<a>").repeated(100)).contains("64 levels"));
        QCOMPARE(outcome("{\n\"a\": [1,\n"), "Line 2: The JSON is cut short or malformed here.");
    }

    void readsNoFurtherThanItMust()
    {
        std::istringstream input(QByteArray(lines::easy).append('\n').repeated(10'000).toStdString());
        PuzzleReader reader(input);
        QVERIFY(reader.next());
        QVERIFY(input.tellg() < 20'000);
    }

    /// See scripts/windows-libraries for how such a thread can crash.
    void threadsThatHaveReadEndCleanly()
    {
        const QByteArray text = table("| ", " | ", " |", ".").toUtf8();
        constexpr int rounds = 50;
        constexpr int together = 8;
        std::atomic<int> right = 0;
        for (int round = 0; round < rounds; ++round) {
            std::array<std::jthread, together> readers;
            for (std::jthread& reader : readers)
                reader = std::jthread([&] { right += outcome(text) == lines::medium ? 1 : 0; });
        }
        QCOMPARE(right, rounds * together);
    }
};

PASAPAS_TEST(ReaderTest)

} // namespace pasapas::test

#include "reader_test.moc"
