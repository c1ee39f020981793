#include "core/setter/canonical.h"
#include "core/setter/reduction.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/board_strip.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTabWidget>

namespace pasapas::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static void open(const Driver& driver, const char* line, int tab)
    {
        driver.click("createPage");
        driver.paste(line);
        driver.the<QTabWidget>("tools").setCurrentIndex(tab);
    }

    static const BoardStrip& stripOf(const Driver& driver, const char* name)
    {
        return dynamic_cast<BoardStrip&>(driver.the<QWidget>(name));
    }

    static Puzzle shownBy(const Driver& driver)
    {
        return {driver.board().scene().rules, driver.board().scene().digits};
    }

private slots:
    void eachChangeKeepsThePuzzleAndIsUndone()
    {
        const Driver driver;
        open(driver, lines::medium, 1);
        const Puzzle puzzle = puzzleOf(lines::medium);
        const auto check = [&](const char* button) {
            driver.click(button);
            QVERIFY(shownBy(driver) != puzzle && transformationBetween(puzzle, shownBy(driver)));
            QCOMPARE(stripOf(driver, "disguisePair").figures().size(), 2U);
            driver.click("undoGiven");
            QCOMPARE(shownBy(driver), puzzle);
        };
        for (int part = 0; part < 5; ++part) {
            check("swap");
            QTest::keyClick(driver.shown("swapWhat"), Qt::Key_Down);
        }
        for (const char* button : {"transpose", "turn", "mirror", "shuffle", "canonical"})
            check(button);
    }

    void anotherPuzzleIsCompared()
    {
        const Driver driver;
        open(driver, lines::medium, 1);
        const Puzzle puzzle = puzzleOf(lines::medium);
        driver.the<QLineEdit>("otherPuzzle")
            .setText(lineOf(Transformation::mirror(*puzzle.rules).appliedTo(puzzle).givens));
        QCOMPARE(driver.text("text"), "Put the columns in the order 9 8 7 6 5 4 3 2 1.");
        driver.the<QLineEdit>("otherPuzzle").setText(lines::easy);
        QCOMPARE(driver.text("title"), "Different puzzles");
    }

    void theSetThatNoGivenHitsComesFirst()
    {
        const Driver driver;
        open(driver, lines::severalSolutions, 2);
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("title"), "No given hits this set", 60'000);
        const auto& pair = stripOf(driver, "fillings").figures();
        QCOMPARE(differences(pair.at(0).first.digits, pair.at(1).first.digits), pair.at(1).first.digits.filled());
        driver.paste(lines::easy);
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("title"), "An unavoidable set", 60'000);
    }

    void redundantGivensGo()
    {
        const Driver driver;
        open(driver, lines::easy, 3);
        QTRY_VERIFY(driver.text("title").endsWith("redundant givens"));
        driver.click("reduce");
        QTRY_COMPARE(driver.text("title"), "Minimal");
        QCOMPARE(solutionOf(shownBy(driver)), solutionOf(puzzleOf(lines::easy)));
    }

    void aSearchListsItsPuzzlesOrIsCancelled()
    {
        const Driver driver;
        open(driver, "1234341221434321", 3);
        QTRY_VERIFY(driver.shown("startSearch"));
        driver.click("startSearch");
        QTRY_VERIFY(driver.text("searchOutcome").contains("found 12 puzzles"));
        driver.the<QListWidget>("foundPuzzles").setCurrentRow(3);
        QCOMPARE(shownBy(driver).givens.filled().size(), 4);

        driver.paste(lines::easy);
        QTRY_VERIFY(driver.shown("reduce"));
        driver.the<QSpinBox>("clueCount").setValue(18);
        driver.click("startSearch");
        QTRY_VERIFY(driver.shown("cancel"));
        driver.click("cancel");
        QVERIFY(driver.text("searchOutcome").contains("stopped"));
    }

    void theSmallSearchIsWatchedToItsEnd()
    {
        const Driver driver;
        open(driver, "1234341223414123", 3);
        QTRY_VERIFY(driver.shown("watchSearch"));
        driver.click("watchSearch");
        QCOMPARE(driver.text("traceTally"), "Sets hit: 0 of 26");
        while (driver.shown("traceNext")->isEnabled())
            driver.click("traceNext");
        QCOMPARE(driver.text("title"), "It takes 4 givens");
        QCOMPARE(driver.text("traceTally"), "Sets hit: 26 of 26");
    }

    void aHiddenToolIsNotToldAboutAnotherBoard()
    {
        const Driver driver;
        open(driver, "1234341223414123", 1);
        driver.click("shuffle");
        driver.the<QTabWidget>("tools").setCurrentIndex(0);
        driver.paste(lines::easy);
        driver.choose("darkTheme");
        driver.the<QTabWidget>("tools").setCurrentIndex(1);
        QVERIFY(driver.text("text").startsWith("A band is"));
    }

    void aCancelledStudyGivesNoVerdict()
    {
        const Driver driver;
        open(driver, lines::easy, 2);
        driver.the<QSpinBox>("setSize").setValue(20);
        QTRY_VERIFY(driver.shown("cancel"));
        driver.click("cancel");
        QCOMPARE(driver.text("title"), "Stopped");
    }

    void aMalformedDraftIsKeptButNotExported()
    {
        Driver driver;
        driver.paste("1............... cages=3:A1+A2,20:B1+B2");
        driver.choose("copy");
        QVERIFY(driver.text("notice").startsWith("Mend the"));
        driver.reopen();
        driver.click("createPage");
        QCOMPARE(driver.board().scene().draft.value().words(), " cages=3:A1+A2,20:B1+B2");
        QCOMPARE(driver.board().scene().digits.at(Cell(0)), Digit(1));
    }

    void aCollectionShowsItsRepeats()
    {
        const Driver driver;
        const Puzzle puzzle = puzzleOf(lines::easy);
        driver.paste(
            QStringList{lines::medium, lines::easy, lines::backtracks, lineOf(canonicalOf(puzzle).givens)}.join('\n'));
        QTRY_VERIFY(driver.shown("nextRepeat"));
        driver.click("nextRepeat");
        QVERIFY(driver.the<QListView>("shelf")
                    .currentIndex()
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .contains("The same as puzzle 2"));
    }
};

PASAPAS_TEST(ToolsTest)

} // namespace pasapas::test

#include "tools_test.moc"
