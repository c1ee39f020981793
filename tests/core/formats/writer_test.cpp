#include "core/formats/puzzle_reader.h"
#include "core/formats/writers/writer.h"
#include "core/game/saved_game.h"
#include "core/game/sheets.h"
#include "tests/fuzz/reader.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class WriterTest : public QObject {
    Q_OBJECT

    static Sheet halfPlayed(Random& random)
    {
        Game game(minimalPuzzle(random));
        game.fillNotes();
        for (int moves = random.below(4) * random.below(20); moves > 0 && !game.solved(); --moves) {
            const Cell at = random.pick(game.position().emptyCells());
            const Digit digit = random.pick(game.position().candidates(at));
            if (digit == game.solutions().first[at])
                game.write({at}, digit);
            else
                game.toggleNote({at}, digit);
        }
        return sheetOf(game);
    }

private slots:
    void everyFormatReadsBackWithAllThatItHolds()
    {
        Random random(10);
        for (int round = 0; round < 25; ++round) {
            const std::array sheets{halfPlayed(random), halfPlayed(random)};
            for (const Format format : writtenFormats()) {
                const QString text =
                    openingOf(format) + recordOf(sheets[0], format) + recordOf(sheets[1], format) + closingOf(format);
                const auto readings = PuzzleReader::readAll(text.toUtf8());
                QVERIFY2(readings.size() == 2, qPrintable(text));
                const bool candidates =
                    format == Format::PencilMarks || format == Format::Ss || format == Format::Hodoku;
                const bool digits = candidates || format == Format::Sdk || format == Format::OpenSudoku;
                for (const int index : {0, 1}) {
                    const auto& back = std::get<Sheet>(readings[index]);
                    QVERIFY2(back.puzzle == sheets[index].puzzle, qPrintable(text));
                    QVERIFY2(!digits || back.grid() == sheets[index].grid(), qPrintable(text));
                    QVERIFY2(!candidates || back.position() == sheets[index].position(), qPrintable(text));
                }
            }
        }
    }

    void aSukakuAndItsTitleSurviveSaving()
    {
        const Sheet sheet{.puzzle = {.excluded = {candidate("A1", 2), candidate("I9", 9)}}, .title = "a \"b\"\n#Ac"};
        const Game saved = std::get<Game>(SavedGame::read(SavedGame::write(gameOf(sheet))));
        QVERIFY(saved.puzzle() == sheet.puzzle && saved.record().title == sheet.title);
        QVERIFY(std::get<Sheet>(PuzzleReader::readAll(writeSheet(sheet, Format::Sukaku).toUtf8()).at(0)).puzzle ==
                sheet.puzzle);
        QCOMPARE(std::get<Sheet>(PuzzleReader::readAll(writeSheet(sheet, Format::Sdk).toUtf8()).at(0)).author, "");
    }

    void mutatedFilesAreReadOrRefused()
    {
        Random random(11);
        const Sheet sheet = halfPlayed(random);
        std::vector<QByteArray> files{SavedGame::write(gameOf(sheet))};
        for (const Format format : writtenFormats())
            files.push_back(writeSheet(sheet, format).toUtf8());
        const QByteArray likely = "0123456789.|-+:\n\t;,u\"[]{}<>#IE \xFF";
        for (const QByteArray& file : files)
            for (int round = 0; round < 150; ++round) {
                QByteArray bytes = file;
                for (int edits = 1 + random.below(4); edits > 0; --edits)
                    bytes.replace(random.below(static_cast<int>(bytes.size())), random.below(3),
                                  QByteArray(random.below(3), likely[random.below(static_cast<int>(likely.size()))]));
                QVERIFY2(survivesReading(bytes), bytes.constData());
            }
    }
};

PASAPAS_TEST(WriterTest)

} // namespace pasapas::test

#include "writer_test.moc"
