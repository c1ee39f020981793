#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace pasapas::test {

class BoardsTest : public QObject {
    Q_OBJECT

    static void pick(const Driver& driver, const char* name, const QString& entry)
    {
        auto& list = driver.the<QComboBox>(name);
        list.setCurrentIndex(list.findText(entry, Qt::MatchStartsWith));
        emit list.activated(list.currentIndex());
    }

private slots:
    void eachKindIsPlayedToItsEndAndKept()
    {
        Driver driver;
        for (int index = 0; const Variant::Kind kind : Variant::named) {
            driver.click("newGame");
            if (kind == Variant::Kind::Sudoku)
                driver.click("otherBoards");
            driver.click(qPrintable(QString("kind%1").arg(index++)));
            pick(driver, "boardSize", kind == Variant::Kind::Magic ? "3" : "4");
            driver.click("startGame");
            QTRY_VERIFY(driver.game().puzzle().rules->size() < 5 && !driver.game().solved());
            const Puzzle puzzle = driver.game().puzzle();
            QCOMPARE(Variant::of(puzzle.rules->plan()).kind(), kind);
            for (const Cell open : driver.game().playable()) {
                driver.click(open);
                driver.click(solutionOf(puzzle)[open]);
            }
            QCOMPARE(driver.text("title"), "Solved!");
        }
    }

    void aHintGoesWithItsBoard()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_H);
        QTRY_VERIFY(driver.shown("hintMore"));
        driver.key(Qt::Key_H);
        driver.key(Qt::Key_H);
        driver.paste("1......24123.3..");
        QCOMPARE(driver.board().scene().digits, driver.game().grid());
        QCOMPARE(driver.text("title"), "Your turn");
    }

    void twoKeysTypeADigitAboveNine()
    {
        Driver driver;
        Random random(1);
        const Puzzle puzzle = puzzleOf(Variant::of(Variant::Kind::Sudoku, 12), random);
        driver.paste(QString::fromStdString(puzzle.line()));
        QTRY_COMPARE(driver.game().puzzle(), puzzle);
        const Cell open = driver.game().playable().first();
        driver.click(open);
        driver.type(Digit(1));
        driver.type(Digit(2));
        QCOMPARE(driver.game().entry(open).digit, Digit(12));
        driver.type(Digit(1));
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.game().entry(open).digit, Digit(1));
        driver.window().close();
        driver.reopen();
        QCOMPARE(driver.game().puzzle(), puzzle);
    }

    void aWrongMagicSquareNamesItsLine()
    {
        const Driver driver;
        driver.click("createPage");
        driver.paste("276951483 rules=magic");
        QTRY_COMPARE(driver.text("text"), "Column 2 adds up to 20, and should add up to 15.");
    }

    void cagesAreDrawnAndChecked()
    {
        const Driver driver;
        driver.click("createPage");
        pick(driver, "boardKind", "Killer");
        driver.click(cell("A1"));
        driver.key(Qt::Key_Right, Qt::ShiftModifier);
        driver.type(Digit(2));
        QCOMPARE(driver.text("title"), "Not a board yet");
        QVERIFY(!driver.shown("playCreated")->isEnabled());
        driver.key(Qt::Key_Delete);
        driver.type(Digit(1));
        driver.type(Digit(7));
        QCOMPARE(driver.board().scene().rules->plan().words(), " cages=17:A1+A2");
    }

    void aSmallBoardTakesAnyFigureInATotal()
    {
        const Driver driver;
        driver.click("createPage");
        driver.paste("................ cages=3:A1+A2");
        driver.click(Cell(4));
        driver.key(Qt::Key_Right, Qt::ShiftModifier);
        driver.type(Digit(7));
        QCOMPARE(driver.board().scene().rules->plan().words(), " cages=3:A1+A2,7:B1+B2");
    }

    void aTotalOfTwoFiguresIsOneEditAndNoFlaw()
    {
        const Driver driver;
        driver.click("createPage");
        pick(driver, "boardKind", "Killer");
        driver.key(Qt::Key_Right, Qt::ShiftModifier);
        driver.type(Digit(1));
        QVERIFY(!driver.shown("obstacleCard"));
        driver.type(Digit(2));
        QCOMPARE(driver.board().scene().rules->plan().words(), " cages=12:A1+A2");
        driver.click("undoGiven");
        QCOMPARE(driver.board().scene().draft.value().words(), "");
        driver.type(Digit(2));
        QVERIFY(driver.shown("obstacleCard"));
    }

    void aRegionOfTheWrongSizeIsNamed()
    {
        const Driver driver;
        driver.click("createPage");
        pick(driver, "boardKind", "Jigsaw");
        driver.click(cell("A3"));
        driver.type(Digit(2));
        QCOMPARE(driver.text("title"), "Not a board yet");
        driver.click(cell("C4"));
        driver.type(Digit(1));
        QVERIFY(driver.shown("playCreated")->isEnabled());
    }

    void z3SolvesTheScriptShown()
    {
        const Driver driver;
        driver.click("createPage");
        driver.paste(lines::easy);
        driver.the<QTabWidget>("tools").setCurrentIndex(driver.the<QTabWidget>("tools").count() - 1);
        QVERIFY(driver.the<QPlainTextEdit>("script").toPlainText().contains("(check-sat)"));
#ifdef Q_OS_UNIX
        QTRY_VERIFY_WITH_TIMEOUT(driver.shown("models") != nullptr, 120'000);
#endif

        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/nowhere");
        driver.paste(lines::medium);
        QTRY_VERIFY(driver.text("z3Verdict").contains("install Z3"));
        qputenv("PATH", path);
    }
};

PASAPAS_TEST(BoardsTest)

} // namespace pasapas::test

#include "boards_test.moc"
