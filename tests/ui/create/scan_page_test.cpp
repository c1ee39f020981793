#include "core/board/kinds/cages.h"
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
#include <QTimer>

namespace pasapas::test {

class ScanPageTest : public QObject {
    Q_OBJECT

    static void paste(const Driver& driver, const QImage& picture)
    {
        QApplication::clipboard()->setImage(picture);
        driver.key(Qt::Key_V, Qt::ControlModifier);
        driver.settle();
    }

    static Cell shown(const Driver& driver, const char* name) { return *driver.board().scene().rules->cellNamed(name); }

private slots:
    void ourOwnPicturesOfOtherBoardsComeBack()
    {
        Random random(8);
        for (const Variant& variant : {Variant{.jigsaw = true}, Variant{.size = 8}, Variant{.diagonal = true},
                                       Variant{.latin = true}, Variant{.killer = true}}) {
            const Puzzle puzzle = puzzleOf(variant, random);
            const Driver driver;
            paste(driver, Exporter::imageOf(Exporter::pictureOf(Scene(Game(puzzle)))));
            QTRY_COMPARE(driver.text("title"), "One solution");
            driver.click("playScan");
            QCOMPARE(driver.board().scene().notes, Scene(puzzle).notes);
            QCOMPARE(Variant::of(driver.game().puzzle().rules->plan()), variant);
            QCOMPARE(solutionOf(driver.game().puzzle()), solutionOf(puzzle));
        }
    }

    void unreadMarksOpenInCreateOverThePictureWithNoVerdict()
    {
        Random random(9);
        const Driver driver;
        paste(driver, drawnWithThermometers(random));
        QVERIFY(driver.shown("createBoard") != nullptr && !driver.board().scene().traced.isNull());
        QCOMPARE(driver.text("title"), "Not all of it was read");
        QVERIFY(!driver.the<QToolButton>("playCreated").isEnabled() && driver.shown("tools") == nullptr);
        driver.drag({cell("B2"), cell("B3"), cell("B4")});
        driver.settle();
        QVERIFY(driver.shown("obstacleCard") == nullptr && !driver.board().scene().traced.isNull());
        QCOMPARE(driver.board().scene().rules->plan().words(), " thermometers=B2+B3+B4");
        driver.click("putPictureAway");
        QVERIFY(driver.board().scene().traced.isNull());
    }

    void aTracingHasNoVerdictUntilARuleIsDrawnEvenAfterARestart()
    {
        Random random(9);
        Driver driver;
        paste(driver, drawnWithThermometers(random));
        driver.drag({cell("B2"), cell("B3"), cell("B4")});
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        driver.reopen();
        driver.click("createPage");
        QCOMPARE(driver.text("title"), "Not all of it was read");
        QVERIFY(!driver.the<QToolButton>("playCreated").isEnabled());
        driver.click("putPictureAway");
        QVERIFY(driver.shown("obstacleCard") == nullptr && driver.the<QToolButton>("playCreated").isEnabled());
    }

    void correctionsWaitInCreateHoweverThePictureIsLeft()
    {
        Random random(1);
        const Sheet sheet{begunPuzzle(random).puzzle};
        const Cell empty = (sheet.puzzle.rules->cells() - sheet.grid().filled()).first();
        Driver driver;
        const std::array<std::function<void()>, 3> ways{[&] { driver.click("learnPage"); },
                                                        [&] { paste(driver, drawn(sheet)); },
                                                        [&] {
                                                            driver.window().close();
                                                            driver.reopen();
                                                        }};
        for (int digit = 0; const auto& leave : ways) {
            paste(driver, drawn(sheet));
            driver.click(empty);
            driver.type(Digit(++digit));
            const Grid corrected = driver.board().scene().digits;
            leave();
            driver.click("createPage");
            QCOMPARE(driver.board().scene().digits, corrected);
        }
    }

    void noPageClosesBackToAPictureThatHasGone()
    {
        Random random(1);
        const Driver driver;
        paste(driver, drawn(begunPuzzle(random)));
        driver.key(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(driver.shown("scanBoard") == nullptr);
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.shown("playBoard") != nullptr);
    }

    void aPictureThatIsPlayedOrClosedLeavesTheDraftAlone()
    {
        Random random(1);
        const Sheet sheet = begunPuzzle(random);
        const Driver driver;
        for (const bool played : {true, false}) {
            paste(driver, drawn(sheet));
            driver.click(sheet.entries.front().cell);
            driver.key(Qt::Key_Delete);
            played ? driver.click("playScan") : driver.clickAndConfirm("closeScan");
            driver.click("createPage");
            QVERIFY(driver.board().scene().digits.filled().empty());
        }
    }

    void oneWithUnreadMarksBesideAClassicCanOnlyBeTraced()
    {
        Random random(9);
        const Sheet classic{begunPuzzle(random).puzzle};
        const Driver driver;
        paste(driver, sideBySide(drawnWithThermometers(random), drawn(classic)));
        QCOMPARE(driver.text("title"), "Not all of it was read");
        QVERIFY(!driver.the<QToolButton>("playScan").isEnabled());
        emit driver.the<QComboBox>("whichPuzzle").activated(1);
        QTRY_COMPARE(driver.text("title"), "One solution");
        driver.click("traceScan");
        QCOMPARE(driver.board().scene().digits, classic.puzzle.givens);
        QVERIFY(driver.shown("createBoard") != nullptr && !driver.board().scene().traced.isNull());
    }

    void cagesAndTotalsAreCorrected()
    {
        const Driver driver;
        paste(driver, drawn({puzzleOf("................ cages=7:A1+A2+B2,7:A3+A4,6:B1+C1+C2,7:B3+B4+C3,"
                                      "6:C4+D3+D4,7:D1+D2")}));
        const auto cages = [&driver] { return kinds::cagesOf(*driver.board().scene().draft); };
        const std::vector<Cage> read = cages();
        QCOMPARE(read.size(), 6U);
        driver.click("correctCages");
        driver.drag({shown(driver, "B1"), shown(driver, "B2"), shown(driver, "C2"), shown(driver, "C1")});
        QCOMPARE(driver.text("title"), "Not a board yet");
        QVERIFY(!driver.the<QToolButton>("playScan").isEnabled());
        driver.type(Digit(1));
        driver.key(Qt::Key_0);
        QVERIFY(driver.text("scanGuidance").contains("the totals are 4 too high"));
        driver.click(shown(driver, "A2"));
        driver.type(Digit(3));
        QCOMPARE(cages(), kinds::cagesOf(puzzleOf("................ cages=3:A1+A2,7:A3+A4,10:B1+B2+C1+C2,7:B3+B4+C3,"
                                                  "6:C4+D3+D4,7:D1+D2")
                                             .rules->plan()));
    }

    void aKillerOpensOnItsCagesAndNoCorrectionIsLostUnasked()
    {
        Random random(3);
        const Puzzle killer = puzzleOf(Variant{.size = 6, .killer = true}, random);
        const Plan& plan = killer.rules->plan();
        const Cage first = std::ranges::max(kinds::cagesOf(plan), {}, [&plan](const Cage& cage) {
            return cage.total - plan.totalsOf(cage.cells.size()).first;
        });
        const Driver driver;
        paste(driver, drawn({killer}));
        driver.click(first.cells.first());
        for (const QChar figure : QString::number(first.total - 1))
            driver.key(static_cast<Qt::Key>(figure.unicode()));
        QCOMPARE(driver.board().scene().digits, killer.givens);
        QVERIFY(driver.text("scanGuidance").contains("1 too low"));
        int asked = 0;
        for (const char* way : {"closeScan", "hintScan"}) {
            auto& button = driver.the<QAbstractButton>(way);
            QTimer::singleShot(0, [&asked] { asked += QApplication::activeModalWidget()->close() ? 1 : 0; });
            button.click();
        }
        QCOMPARE(asked, 2);
        driver.click("pickCorners");
        driver.click("readWithin");
        driver.settle();
        QVERIFY(!driver.text("scanGuidance").contains("too low"));
        driver.click("undoScanned");
        QVERIFY(driver.text("scanGuidance").contains("1 too low"));
    }

    void regionsAndDiagonalsAreCorrected()
    {
        Random random(5);
        const Driver driver;
        paste(driver, drawn({puzzleOf(Variant{.size = 6}, random)}));
        driver.click("correctRegions");
        driver.drag({shown(driver, "A3"), shown(driver, "A4")});
        QCOMPARE(driver.text("title"), "Not a board yet");
        driver.click(shown(driver, "B3"));
        driver.type(Digit(2));
        driver.click("diagonalsBox");
        QCOMPARE(driver.board().scene().rules->plan().words(),
                 " rules=diagonal regions=111122112222333444333444555666555666");
        for (int undone = 0; undone < 3; ++undone)
            driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.board().scene().rules->plan().plain());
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
        driver.clickAndConfirm("closeScan");
        QVERIFY(driver.shown("playBoard") != nullptr && driver.game().puzzle() == before);
    }
};

PASAPAS_TEST(ScanPageTest)

} // namespace pasapas::test

#include "scan_page_test.moc"
