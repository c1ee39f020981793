#include "core/formats/short_links.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class ShortLinksTest : public QObject {
    Q_OBJECT

    /// Of each record, between bars; a question mark for one that is no short link.
    static QString idsIn(const QString& text)
    {
        QStringList ids;
        for (const Reading& reading : PuzzleReader::readAll(text.toUtf8()))
            ids << (shortIdOf(reading).isEmpty() ? "?" : shortIdOf(reading));
        return ids.join('|');
    }

private slots:
    void theIdIsFoundHoweverTheLinkIsWritten_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("ids");
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"https://sudokupad.app/abc123", "abc123"},
            {"sudokupad.app/Ann/my-puzzle/", "Ann/my-puzzle"},
            {"HTTP://Beta.SudokuPad.app/abc?setting-nogrid=1&x=2#top", "abc"},
            {"https://app.crackingthecryptic.com/sudoku/Qm88j7J2dt", "Qm88j7J2dt"},
            {"https://sudokupad.app/sudoku/abc#top", "abc"},
            {"https://sudokupad.app/?setting-x=1&puzzleid=ann%2Fone&y=2", "ann/one"},
            {"app.crackingthecryptic.com/webapp/?puzzleid=abc", "abc"},
            {"https://sudokupad.app/ann/caf%C3%A9%20noir", "ann/café noir"},
            {"https://sudokupad.app/sclater/my-puzzle", "sclater/my-puzzle"},
            {"https://sudokupad.app/ctc-2024", "ctc-2024"},
            {"https://sudokupad.app/scfan/packed", "scfan/packed"},
            {"https://sudokupad.app/packrat", "packrat"},
            {"https://sudokupad.app/sudokufan/killer-x", "sudokufan/killer-x"},
            {"https://sudokupad.app/123456789012345678901234567890", "123456789012345678901234567890"},
            {"Try https://sudokupad.app/abc. It took me 25:10!", "abc"},
            {"Have you seen it (sudokupad.app/abc)?", "abc"},
            {"Prova «https://sudokupad.app/abc», va.", "abc"},
            {"**<https://sudokupad.app/abc>**", "abc"},
            {"[sudokupad.app/abc](https://sudokupad.app/abc)", "abc"},
            {"[12:30] Ann: https://sudokupad.app/abc", "abc"},
            {"Normal sudoku rules apply. Killer cages sum to 10 or 15.\n\nPlay: https://sudokupad.app/abc\n", "abc"},
            {"sudokupad.app/one or sudokupad.app/two,sudokupad.app/three", "one|two|three"},
            {"1. https://sudokupad.app/one\n2. https://sudokupad.app/two\n- sudokupad.app/three\n", "one|two|three"},
            {"title,link\nOne,https://sudokupad.app/one\nTwo,https://sudokupad.app/two\n", "one|two"},
        };
        for (const auto& [text, ids] : cases)
            QTest::newRow(qPrintable(text)) << text << ids;
    }

    void theIdIsFoundHoweverTheLinkIsWritten()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, ids);
        QCOMPARE(idsIn(text), ids);
    }

    void whatIsNoIdIsNotTakenForOne()
    {
        const QString payload = QString("N4IgzgLgTglgx").repeated(8);
        for (const QString& path :
             QStringList{"", "sudoku/", "../secret", "a/../../b", "a/%2e%2E/b", "a/./b", "a//b", "a%0d%0aHost:x",
                         "a%E2%80%AEb", "a%ff", QString(201, 'a'), "scl" + payload, "sudoku/ctc" + payload,
                         "?puzzleid=fpuzzles" + payload, "scf" + payload, "pack" + payload})
            QVERIFY2(ShortLinks::in("https://sudokupad.app/" + path).ids.isEmpty(), qPrintable(path));
        for (const char* link : {"https://notsudokupad.app/abc", "https://sudokupad.app.example.org/abc",
                                 "https://example.org/sudokupad.app/abc", "https://sudokupad.app@example.org/abc"})
            QVERIFY2(ShortLinks::in(link).ids.isEmpty(), link);
        QVERIFY(outcomeOf("https://sudokupad.app/a/../b").contains("neither holds a puzzle nor names one"));
    }

    void aPuzzleAtHandIsPreferredToItsSource()
    {
        const QByteArray easy = lines::easy;
        QCOMPARE(outcomeOf("From https://sudokupad.app/abc\n" + easy), easy);
        QCOMPARE(outcomeOf(easy + " https://sudokupad.app/abc"), easy);
        QCOMPARE(outcomeOf("https://sudokupad.app/" + easy), easy);
    }

    void anotherSitesShortLinkIsToBeOpenedInABrowser()
    {
        for (const char* link : {"https://tinyurl.com/abc", "See bit.ly/abc.", "https://t.co/abc",
                                 "https://f-puzzles.com/?id=abc", "https://crackingthecryptic.com/sudoku?id=12"}) {
            QVERIFY2(outcomeOf(link).contains("Open it in a browser first"), link);
            QCOMPARE(idsIn(link), "?");
        }
    }

    void aFormatThatWeLackIsRefusedByName()
    {
        QVERIFY(outcomeOf("https://swaroopg92.github.io/penpa-edit/#m=solve&p=abc").contains("format of Penpa+"));
        QVERIFY(
            outcomeOf("https://sudokupad.app/pack" + QByteArray("NoIgh").repeated(20)).contains("format of SudokuPad"));
    }
};

PASAPAS_TEST(ShortLinksTest)

} // namespace pasapas::test

#include "short_links_test.moc"
