#include "core/formats/puzzle_reader.h"
#include "core/formats/writers/writer.h"
#include "core/game/saved_game.h"
#include "core/game/sheets.h"
#include "core/setter/generator.h"
#include "tests/fuzz/reader.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class OtherBoardsTest : public QObject {
    Q_OBJECT

    static QString outcome(const QString& text)
    {
        QStringList records;
        for (const Reading& reading : PuzzleReader::readAll(text.toUtf8())) {
            const auto* sheet = std::get_if<Sheet>(&reading);
            records << (sheet != nullptr ? QString::fromStdString(sheet->puzzle.line())
                                         : std::get<ReadError>(reading).message());
        }
        return records.join('\n');
    }

private slots:
    void aTinyBoardAfterAFourByFourKeepsItsRules()
    {
        const QByteArrayList puzzles{"1......2.3....4.", "......... rules=latin", "1234341223414123",
                                     "276951438 rules=magic"};
        QByteArrayList read;
        for (const Reading& reading : PuzzleReader::readAll(puzzles.join('\n')))
            read << QByteArray::fromStdString(std::get<Sheet>(reading).puzzle.line());
        QCOMPARE(read, puzzles);
    }

    void theNextLineIsNoPartOfTheRules()
    {
        const QString two =
            QString(lines::easy) + " black-dots=C1+C2\n" + lineOf(solutionOf(puzzleOf(lines::easy))) + " odd=D7";
        QCOMPARE(outcome(two), two);
    }

    void sixteenIsReadInEveryAlphabet()
    {
        Random random(2);
        const RulesPtr rules = Rules::of(Plan(16));
        Grid grid = randomSolution(rules, random);
        for (int blanks = 0; blanks < 120; ++blanks)
            grid.set(random.pick(grid.filled()), std::nullopt);
        const auto spelt = [&](const QString& alphabet, const QString& between, const QString& rowEnd) {
            QString text;
            for (const Cell at : rules->cells()) {
                const auto digit = grid.at(at);
                text += !digit               ? "."
                        : alphabet.isEmpty() ? QString::number(digit->value())
                                             : alphabet.mid(digit->index(), 1);
                text += rules->columnOf(at) == 15 ? rowEnd : between;
            }
            return text;
        };
        for (const char* alphabet : {"123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"})
            for (const char* rowEnd : {"", "\n", "\r\n"})
                QCOMPARE(outcome(spelt(alphabet, "", rowEnd)), lineOf(grid));
        for (const char* between : {" ", ",", "\t"})
            QCOMPARE(outcome(spelt("", between, "\n")), lineOf(grid));
    }

    void everyKindComesBackFromOurFormats()
    {
        Random random(2);
        for (const Variant& variant : everyKind()) {
            const Sheet sheet{puzzleOf(variant, random)};
            for (const Format format : {Format::Line, Format::Grid})
                QCOMPARE(outcome(writeSheet(sheet, format)), QString::fromStdString(sheet.puzzle.line()));
            QVERIFY(!canHold(Format::OpenSudoku, sheet.puzzle));
            QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(gameOf(sheet)))).puzzle(), sheet.puzzle);
        }
    }

    void aMalformedBoardIsNamed()
    {
        QVERIFY(outcome("................ cages=3:A1+A2,5:A2+A3").contains("A2"));
        QVERIFY(outcome("................ rules=knight").contains("knight"));
        QVERIFY(outcome("rules=latin\n---+---\n").contains("no grid"));
    }

    void damagedTextNeverBreaksTheReader()
    {
        Random random(3);
        const QByteArray noise = "\n\n .0169AGZ-+|=:,";
        for (const Variant& variant : everyKind()) {
            const Sheet sheet{puzzleOf(variant, random)};
            for (int round = 0; round < 40; ++round) {
                QByteArray bytes = writeSheet(sheet, round % 2 == 0 ? Format::Line : Format::Grid).toUtf8();
                for (int edits = 1 + random.below(3); edits > 0; --edits)
                    bytes.replace(random.below(static_cast<int>(bytes.size())), random.below(3),
                                  noise.mid(random.below(static_cast<int>(noise.size())), 1));
                QVERIFY2(survivesReading(bytes), bytes);
            }
        }
    }
};

PASAPAS_TEST(OtherBoardsTest)

} // namespace pasapas::test

#include "other_boards_test.moc"
