#include "core/setter/generator.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/create/corner_picker.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>

namespace pasapas::test {

class ScanPageTest : public QObject {
    Q_OBJECT

    static void paste(const Driver& driver, const QImage& picture)
    {
        QApplication::clipboard()->setImage(picture);
        driver.key(Qt::Key_V, Qt::ControlModifier);
        driver.settle();
    }

private slots:
    void aPictureOfAnotherBoardIsRefusedAsThat()
    {
        Random random(8);
        for (const Variant& variant :
             {Variant{.jigsaw = true}, Variant{.size = 8}, Variant{.diagonal = true}, Variant{.latin = true}}) {
            const Driver driver;
            paste(driver, Exporter::imageOf(Exporter::pictureOf(Scene(Game(puzzleOf(variant, random))))));
            QVERIFY(driver.text("notice").contains("not a classic 9×9"));
            QVERIFY(driver.shown("playScan") == nullptr);
        }
    }

    void anotherBoardBesideAClassicIsSaidToBeLeftOut()
    {
        Random random(9);
        const Sheet classic{begunPuzzle(random).puzzle};
        const Driver driver;
        paste(driver, sideBySide(drawnDiagonal(random), drawn(classic)));
        QTRY_COMPARE(driver.text("title"), "One solution");
        QVERIFY(driver.text("notice").contains("Not every sudoku in the picture was read"));
        driver.click("playScan");
        QCOMPARE(driver.game().puzzle(), classic.puzzle);
    }

    void aScreenshotIsOneKeyFromAHint()
    {
        Random random(1);
        Sheet sheet = begunPuzzle(random);
        addNotes(sheet, random);
        const Driver driver;
        paste(driver, drawn(sheet));
        QTRY_COMPARE(driver.text("title"), "One solution");
        driver.key(Qt::Key_H);
        driver.settle();
        QCOMPARE(driver.game().puzzle(), sheet.puzzle);
        QCOMPARE(driver.game().grid(), sheet.grid());
        QVERIFY(driver.game().entry(sheet.notes.front().cell).marks.notes.contains(sheet.notes.front().digit));
        QVERIFY(driver.shown("playBoard") != nullptr && driver.text("title") != "Your turn");
    }

    void tabVisitsTheDoubtsAndKeysCorrectThem()
    {
        const Puzzle right =
            puzzleOf(".....8...653.7.....1....75.837...6...6....2.......4.8.329.5..7.4...6..28...74...9");
        Sheet misprinted{right};
        misprinted.puzzle.givens.set(cell("B5"), Digit(6));
        const Driver driver;
        paste(driver, drawn(misprinted));
        QTRY_COMPARE(driver.text("title"), "No solution");
        QCOMPARE(driver.board().cursorCell(), cell("B1"));
        driver.key(Qt::Key_Tab);
        QCOMPARE(driver.board().cursorCell(), cell("B5"));
        driver.type(Digit(7));
        QTRY_COMPARE(driver.text("title"), "One solution");
        driver.key(Qt::Key_G);
        driver.click("playScan");
        QVERIFY(!driver.game().puzzle().givens.at(cell("B5")));
        QCOMPARE(driver.game().grid(), right.givens);
    }

    void correctionsAreUndoneAndLoseNoNotes()
    {
        Random random(1);
        Sheet sheet = begunPuzzle(random);
        addNotes(sheet, random);
        const Driver driver;
        paste(driver, drawn(sheet));
        const Scene before = driver.board().scene();
        driver.click(sheet.notes.front().cell);
        driver.type(Digit(2));
        driver.key(Qt::Key_Delete);
        QVERIFY(driver.board().scene().notes == before.notes);
        driver.key(Qt::Key_Delete);
        QVERIFY(driver.board().scene().notes != before.notes);
        for (int undone = 0; undone < 3; ++undone)
            driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.board().scene().notes == before.notes && driver.board().scene().digits == before.digits);
    }

    void aGivenTakenForAnEntryIsTheFirstMend()
    {
        Random random(4);
        const Puzzle minimal = minimalPuzzleFor(Technique::NakedPair, random);
        const Cell last = minimal.givens.filled().toList().back();
        const Driver driver;
        paste(driver, drawn({minimal}));
        driver.click(last);
        driver.key(Qt::Key_G);
        driver.settle();
        const auto& typos = driver.the<QListWidget>("typos");
        emit driver.the<QListWidget>("typos").activated(typos.model()->index(0, 0));
        QCOMPARE(driver.board().scene().givens, minimal.givens.filled());
        QCOMPARE(driver.board().scene().digits, minimal.givens);
    }

    void aFinishedPuzzleClaimsNoTime()
    {
        Sheet sheet{puzzleOf(lines::easy)};
        const Grid solution = findSolutions(sheet.puzzle).first;
        for (const Cell open : solution.filled() - sheet.puzzle.givens.filled())
            sheet.entries.push_back({open, solution[open]});
        const Driver driver;
        paste(driver, drawn(sheet));
        driver.click("playScan");
        QVERIFY(driver.text("text").contains("came already finished"));
    }

    void thePlayerPicksAmongSeveral()
    {
        Random random(2);
        const std::array sheets{begunPuzzle(random), begunPuzzle(random)};
        QImage both(1440, 720, QImage::Format_RGB32);
        for (const int index : {0, 1})
            QPainter(&both).drawImage(720 * index, 0, drawn(sheets[index]));
        const Driver driver;
        paste(driver, both);
        emit driver.the<QComboBox>("whichPuzzle").activated(1);
        driver.click("playScan");
        QCOMPARE(driver.game().puzzle(), sheets[1].puzzle);
    }

    void whereNoGridIsFoundItsCornersAreDragged()
    {
        Sheet sparse;
        sparse.puzzle.givens.set(cell("C4"), Digit(5));
        const Driver driver;
        const Puzzle before = driver.game().puzzle();
        paste(driver, drawn(sparse));
        QVERIFY(driver.text("scanGuidance").startsWith("No sudoku"));
        auto& picker = driver.the<CornerPicker>("cornerPicker");
        for (const QPoint corner : {QPoint(45, 45), QPoint(675, 45), QPoint(45, 675), QPoint(675, 675)})
            QTest::mouseClick(&picker, Qt::LeftButton, {}, picker.placing().map(corner));
        driver.key(Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.board().scene().digits, sparse.puzzle.givens);
        driver.click(cell("A1"));
        driver.type(Digit(7));
        driver.click("pickCorners");
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.board().scene().digits.at(cell("A1")), Digit(7));
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.shown("playBoard") != nullptr && driver.game().puzzle() == before);
    }
};

PASAPAS_TEST(ScanPageTest)

} // namespace pasapas::test

#include "scan_page_test.moc"
