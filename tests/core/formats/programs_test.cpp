#include "tests/core/formats/outcome.h"
#include "tests/fuzz/reader.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <sstream>

namespace pasapas::test {

class ProgramsTest : public QObject {
    Q_OBJECT

    /// Generated puzzles as each program writes them, with the record or a part of the refusal that each must give.
    static void addSeeds()
    {
        const QString folder = PASAPAS_SOURCE_DIR "/tests/fuzz/seeds/";
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        for (const QByteArray& row : readFile(folder + "expected.tsv").trimmed().split('\n')) {
            const QByteArrayList fields = row.trimmed().split('\t');
            QTest::newRow(fields[0]) << readFile(folder + fields[0]) << QString(fields[1]);
        }
    }

private slots:
    void readsOrRefusesByName_data() { addSeeds(); }

    void readsOrRefusesByName()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        const QString outcome = outcomeOf(bytes);
        if (expected.contains('.'))
            QCOMPARE(outcome, expected);
        else
            QVERIFY2(outcome.contains(expected) && !outcome.contains('\n'), qPrintable(outcome));
    }

    void mutationsAreReadOrRefused_data() { addSeeds(); }

    void mutationsAreReadOrRefused()
    {
        QFETCH(const QByteArray, bytes);
        Random random(13);
        const auto anywhere = [&] { return random.below(static_cast<int>(bytes.size())); };
        for (int round = 0; round < 40; ++round) {
            const QByteArray changed =
                QByteArray(bytes).replace(anywhere(), random.below(3), bytes.mid(anywhere(), random.below(3)));
            QVERIFY2(survivesReading(changed), changed.constData());
        }
    }

    void xmlIsStreamed()
    {
        const QByteArray game = "<game data='" + QByteArray(lines::easy) + "'/>\n";
        std::istringstream input(("<opensudoku>\n" + game.repeated(10'000) + "</opensudoku>").toStdString());
        PuzzleReader reader(input);
        QVERIFY(std::holds_alternative<Sheet>(reader.next().value()));
        QVERIFY(input.tellg() > 0 && input.tellg() < 100'000);
        QVERIFY(outcomeOf("<opensudoku><!--" + QByteArray(2'000'000, 'a')).contains("longer than 1,000,000"));
    }

    void namesWhatIsNotText()
    {
        const QByteArray zip = "PK\x03\x04" + QByteArray(26, '\0');
        const std::vector<std::pair<QByteArray, const char*>> files{
            {zip + "xl/workbook.xml", "a spreadsheet."},
            {zip + "mimetypeapplication/vnd.oasis.opendocument.spreadsheet", "a spreadsheet."},
            {zip + "word/document.xml", "a word-processor"},
            {zip + "SudokuData", "HoDoKu"},
            {zip + "a.txt\n" + lines::easy, "a ZIP"},
            {"\xD0\xCF\x11\xE0", "a spreadsheet or"},
            {"{\\rtf1 " + QByteArray(lines::easy), "a word-processor"},
            {"1234ftypheic", "a picture"},
            {"<?xml version='1.0'?>\n<!-- <a> -->\n<svg/>", "a picture"},
        };
        for (const auto& [bytes, name] : files)
            QVERIFY2(outcomeOf(bytes).startsWith("This is") && outcomeOf(bytes).contains(name), name);
    }
};

PASAPAS_TEST(ProgramsTest)

} // namespace pasapas::test

#include "programs_test.moc"
