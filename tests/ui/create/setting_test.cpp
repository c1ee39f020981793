#include "core/board/kinds/kinds.h"
#include "core/explain/kinds.h"
#include "core/formats/puzzle_reader.h"
#include "core/search/solver.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/create/pen.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace pasapas::test {

class SettingTest : public QObject {
    Q_OBJECT

    static void take(const Driver& driver, const ConstraintKind& kind)
    {
        auto& list = driver.the<QComboBox>("ruleKind");
        list.setCurrentText(Kinds::name(kind));
        emit list.activated(list.currentIndex());
    }

    static void draw(const Driver& driver, const ConstraintKind& kind, std::initializer_list<const char*> names)
    {
        take(driver, kind);
        std::vector<Cell> cells;
        std::ranges::transform(names, std::back_inserter(cells), cell);
        driver.drag(cells);
    }

    static void begin(const Driver& driver)
    {
        driver.click("createPage");
        driver.click("drawRules");
    }

    static QString words(const Driver& driver)
    {
        return QString::fromStdString(driver.board().scene().rules->plan().words());
    }

private slots:
    void eachLayoutIsDrawnWithTheMouseAndUndone()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::thermometer, {"A3", "A2", "B1"});
        QCOMPARE(words(driver), " thermometers=A3+A2+B1");
        draw(driver, kinds::thermometer, {"A3", "A2", "B1"});
        QCOMPARE(words(driver), "");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(words(driver), " thermometers=A3+A2+B1");
        driver.key(Qt::Key_Z, Qt::ControlModifier);

        draw(driver, kinds::odd, {"E5"});
        draw(driver, kinds::ratio, {"C2", "C1"});
        draw(driver, kinds::quadruple, {"G7", "H8"});
        driver.type(Digit(1));
        driver.type(Digit(2));
        draw(driver, kinds::sandwich, {"A9", "B9"});
        driver.type(Digit(1));
        driver.type(Digit(5));
        draw(driver, kinds::clone, {"I1", "I2"});
        driver.click(cell("F4"));
        take(driver, kinds::antiKing);
        driver.click("toggleRule");
        QCOMPARE(words(driver), " rules=anti-king odd=E5 clones=I1+I2+F4+F5 black-dots=C1+C2 "
                                "quadruples=1+2:G7+G8+H7+H8 sandwiches=15:A9+B9");
    }

    void aSignPointsTheWayThatItWasLastDrawn()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::greaterThan, {"A3", "A2", "A1"});
        QCOMPARE(words(driver), " greater-than=A3+A2,A2+A1");
        draw(driver, kinds::greaterThan, {"A1", "A2"});
        QCOMPARE(words(driver), " greater-than=A3+A2,A1+A2");
        draw(driver, kinds::greaterThan, {"A3", "A2"});
        QCOMPARE(words(driver), " greater-than=A1+A2");
    }

    void theKindsThatAreCasesAreDrawnAndNumbered()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::productCage, {"A1", "A2", "A3", "A4", "A5"});
        for (const int figure : {1, 3, 8, 2, 4})
            driver.type(Digit(figure));
        draw(driver, kinds::equalCage, {"C1", "C2"});
        draw(driver, kinds::countingCircle, {"E5"});
        draw(driver, kinds::parityLine, {"G1", "G2", "H2", "H1", "G1"});
        draw(driver, kinds::tenLine, {"G4", "G5", "G6"});
        draw(driver, kinds::xSum, {"A9", "B9"});
        driver.type(Digit(1));
        driver.type(Digit(5));
        draw(driver, kinds::skyscraper, {"I8", "H8"});
        driver.type(Digit(3));
        QCOMPARE(words(driver), " equal-cages=C1+C2 product-cages=13824:A1+A2+A3+A4+A5 counting-circles=E5 "
                                "parity-lines=G1+G2+H2+H1+G1 ten-lines=G4+G5+G6 x-sums=15:A9+B9 skyscrapers=3:I8+H8");
    }

    void everyKindOfCageIsDrawnAlike()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::cage, {"B1", "B2"});
        QCOMPARE(words(driver), " open-cages=B1+B2");
        driver.click(Digit(1));
        driver.click("zero");
        driver.key(Qt::Key_Return);
        QCOMPARE(words(driver), " cages=10:B1+B2");
        driver.drag({cell("A2"), cell("B2")});
        driver.type(Digit(9));
        QCOMPARE(words(driver), " cages=10:B1+B2 extra-cages=9:A2+B2");
        driver.click("undoGiven");
        QCOMPARE(words(driver), " cages=10:B1+B2");
        driver.click("redoGiven");

        driver.click(cell("A2"));
        driver.type(Digit(8));
        driver.click(cell("B1"));
        driver.key(Qt::Key_Delete);
        QCOMPARE(words(driver), " cages=8:A2+B2");
        driver.drag({cell("A2"), cell("B2"), cell("C2")});
        driver.type(Digit(7));
        QCOMPARE(words(driver), " cages=7:A2+B2+C2");
        driver.drag({cell("C2"), cell("B2"), cell("A2")});
        QCOMPARE(words(driver), "");
    }

    void diagonalsAndRegionsAreRulesLikeTheOthers()
    {
        const Driver driver;
        begin(driver);
        for (const ConstraintKind* kind : {&kinds::diagonals, &kinds::risingDiagonal}) {
            take(driver, *kind);
            driver.click("toggleRule");
        }
        QCOMPARE(words(driver), " rules=falling-diagonal");
        draw(driver, Pen::regions, {"A3"});
        driver.type(Digit(2));
        QVERIFY(driver.shown("obstacleCard"));
        draw(driver, kinds::odd, {"E5"});
        draw(driver, Pen::regions, {"C4"});
        driver.type(Digit(1));
        QVERIFY(words(driver).startsWith(" rules=falling-diagonal regions=112222333111222333111122333"));
        driver.click("toggleRule");
        QCOMPARE(words(driver), " rules=falling-diagonal odd=E5");
    }

    void aLineClosesIntoALoopIfItsRuleAllows()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::renban, {"A1", "A2", "B2", "B1", "A1"});
        QCOMPARE(words(driver), " renbans=A1+A2+B2+B1+A1");
        driver.click(cell("B2"));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right})
            driver.key(key, Qt::ShiftModifier);
        driver.key(Qt::Key_Return);
        QCOMPARE(words(driver), "");

        draw(driver, kinds::thermometer, {"A1", "A2", "B2", "A1"});
        QVERIFY(driver.text("ruleProblem").contains("two ends"));
        draw(driver, kinds::modularLine, {"A1", "A2", "B2", "B1", "A1"});
        QVERIFY(driver.text("ruleProblem").contains("This one has 4."));
        draw(driver, kinds::odd, {"A1", "A2", "B2", "A1"});
        draw(driver, kinds::whisper, {"E1", "E2", "E3", "E2", "E1"});
        QCOMPARE(words(driver), " odd=A1,A2,B2 whispers=E1+E2+E3");
    }

    void aLoopFromAFileStaysWhateverItsKind()
    {
        const Driver driver;
        begin(driver);
        driver.paste(QString(81, '.') + " palindromes=C3+C4+D4+D3+C3");
        draw(driver, kinds::odd, {"A1"});
        QCOMPARE(words(driver), " odd=A1 palindromes=C3+C4+D4+D3+C3");
    }

    void aNumberThatARuleCannotHaveIsRefused()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::xv, {"A1", "A2"});
        driver.type(Digit(1));
        QVERIFY(!driver.shown("ruleProblem"));
        driver.key(Qt::Key_0);
        driver.type(Digit(7));
        QVERIFY(driver.shown("ruleProblem"));
        QCOMPARE(words(driver), " xv=10:A1+A2");
    }

    void theCluesThatConflictAreNamedAndLedToADeadEnd()
    {
        const Driver driver;
        begin(driver);
        driver.paste(QString(80, '.') + "5 thermometers=A1+A2+A3+A4+A5+A6+A7,H1+H2 odd=C3 cages=6:A7+B7");
        QTRY_VERIFY(driver.text("text").startsWith("These 2 clues cannot all be kept: Cage (A7) and Thermometer (A1"));
        QVERIFY(driver.text("text").endsWith("No smaller set of clues conflicts."));
        QCOMPARE(driver.board().scene().marks.tints.at(0).cells.size(), 8);
        driver.click("whyConflict");
        QCOMPARE(words(driver), " cages=6:A7+B7 thermometers=A1+A2+A3+A4+A5+A6+A7");
        QVERIFY(driver.board().scene().givens.empty());
        while (driver.shown("nextReason")->isEnabled())
            driver.click("nextReason");
        QCOMPARE(driver.text("title"), "Dead end");
        driver.click("closeReasons");
        QCOMPARE(driver.board().scene().givens.size(), 1);

        driver.click("drawGivens");
        QTRY_VERIFY(driver.shown("whyConflict"));
        driver.click("whyConflict");
        driver.click("clearGivens");
        QCOMPARE(words(driver), "");
        QVERIFY(!driver.shown("nextReason"));
    }

    void theCluesThatTheSolveNeverNeededCanBeTakenOff()
    {
        const Driver driver;
        begin(driver);
        const Puzzle puzzle = puzzleOf(lines::easy);
        const Cell given = puzzle.givens.filled().first();
        driver.paste(QString(lines::easy) + (puzzle.givens[given].value() % 2 == 0 ? " even=" : " odd=") +
                     QString::fromStdString(puzzle.rules->nameOf(given)));
        QTRY_VERIFY(driver.shown("showUnneeded"));
        driver.click("showUnneeded");
        QTRY_VERIFY(driver.shown("takeOffUnneeded"));
        QVERIFY(driver.board().scene().marks.tints.at(0).cells.contains(given));
        driver.click("takeOffUnneeded");
        QTRY_VERIFY(driver.text("text").startsWith("The solve needs every clue."));
        QCOMPARE(driver.board().scene().draft.value().words(), "");
        driver.click("playCreated");
        QCOMPARE(solutionOf(driver.game().puzzle()), solutionOf(puzzle));
    }

    void givensAreFilledInAndThePuzzleIsPlayedUnderItsTitle()
    {
        const Driver driver;
        begin(driver);
        draw(driver, kinds::thermometer, {"A1", "A2", "A3", "A4"});
        driver.settle();
        QTRY_COMPARE(driver.board().scene().notes[0], DigitSet::upTo(6));
        QTest::keyClicks(&driver.the<QLineEdit>("puzzleTitle"), "Fever");
        driver.click("fillGivens");
        driver.settle();
        QTRY_VERIFY(driver.shown("playCreated") != nullptr && driver.shown("playCreated")->isEnabled());
        driver.click("copyLink");
        const Sheet linked =
            std::get<Sheet>(PuzzleReader::readAll(QGuiApplication::clipboard()->text().toUtf8()).at(0));
        driver.click("playCreated");
        QCOMPARE(linked.puzzle, driver.game().puzzle());
        QVERIFY(findSolutions(driver.game().puzzle()).unique());
        QCOMPARE(driver.game().puzzle().rules->plan().words(), " thermometers=A1+A2+A3+A4");
        QCOMPARE(driver.game().record().title, "Fever");
    }
};

PASAPAS_TEST(SettingTest)

} // namespace pasapas::test

#include "setting_test.moc"
