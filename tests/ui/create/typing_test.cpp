#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>

namespace pasapas::test {

/// Copying a puzzle from a newspaper.
class TypingTest : public QObject {
    Q_OBJECT

    struct Typist {
        Driver driver{};
        int keystrokes = 0;

        void press(char symbol, Qt::KeyboardModifiers held = {})
        {
            ++keystrokes;
            driver.key(symbol == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(symbol), held);
        }

        void type(std::string_view symbols, Qt::KeyboardModifiers held = {})
        {
            for (const char symbol : symbols)
                press(symbol, held);
        }

        void begin()
        {
            press('N', Qt::ControlModifier);
            QVERIFY(becomesActive(QApplication::activeModalWidget()));
            press('Y', Qt::AltModifier);
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr && driver.shown("createBoard") != nullptr);
            driver.window().activateWindow();
            QVERIFY(becomesActive(&driver.window()));
        }

        std::string board() const { return driver.board().scene().digits.line(); }
    };

    /// The medium puzzle with four digits in pen, of which the second is wrong.
    static Grid begunOnPaper()
    {
        const Puzzle puzzle = puzzleOf(lines::medium);
        const Grid solution = solutionOf(puzzle);
        const std::vector<Cell> open = (puzzle.rules->cells() - puzzle.givens.filled()).toList();
        Grid paper = puzzle.givens;
        for (const Cell written : {open[0], open[20], open.back()})
            paper.set(written, solution[written]);
        paper.set(open[7], Digit(solution[open[7]].value() % 9 + 1));
        return paper;
    }

    static void checkTheGameIsAsOnPaper(const Driver& driver)
    {
        QVERIFY(driver.shown("playBoard") != nullptr);
        QCOMPARE(driver.game().puzzle(), puzzleOf(lines::medium));
        QCOMPARE(driver.game().grid(), begunOnPaper());
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "There is a mistake");
        driver.choose("undo");
        QCOMPARE(driver.game().grid(), puzzleOf(lines::medium).givens);
    }

private slots:
    void aPuzzleTakesAKeyForEachCellAndThreeMore()
    {
        Typist typist;
        typist.begin();
        QTRY_VERIFY(typist.driver.text("text").contains("Backspace goes back"));
        const Grid paper = begunOnPaper();
        const std::string cells = paper.line();
        for (int index = 0; index < 81; ++index) {
            const bool inPen = cells[index] != lines::medium[index];
            typist.press(cells[index] == '.' ? " 0."[index % 3] : cells[index],
                         inPen ? Qt::ShiftModifier : Qt::NoModifier);
        }
        QCOMPARE(typist.driver.board().scene().digits, paper);
        QCOMPARE(typist.driver.board().scene().givens, puzzleOf(lines::medium).givens.filled());
        QTRY_COMPARE(typist.driver.text("title"), "One solution");
        typist.press('\n');
        QCOMPARE(typist.keystrokes, 84);
        checkTheGameIsAsOnPaper(typist.driver);
    }

    void theKeypadAloneDoesItInTwoReadings()
    {
        Typist typist;
        typist.begin();
        for (const char symbol : std::string_view(lines::medium))
            typist.press(symbol == '.' ? ',' : symbol, Qt::KeypadModifier);
        QTRY_VERIFY(typist.driver.text("afterwards").contains("By hand"));
        typist.press('+', Qt::KeypadModifier);
        const std::string cells = begunOnPaper().line();
        for (int index = 0; index < 81; ++index)
            if (lines::medium[index] == '.')
                typist.press(cells[index] == '.' ? '0' : cells[index], Qt::KeypadModifier);
        typist.driver.key(Qt::Key_Enter, Qt::KeypadModifier);
        checkTheGameIsAsOnPaper(typist.driver);
    }

    void handwritingLeavesThePrintAloneAndIsKept()
    {
        Typist typist;
        Driver& driver = typist.driver;
        typist.begin();
        typist.type("1 2 ");
        driver.click(cell("A1"));
        driver.click("drawEntries");
        driver.click(Digit(3));
        driver.click(Digit(4));
        driver.key(Qt::Key_Backspace);
        driver.key(Qt::Key_Backspace);
        QVERIFY(typist.board().starts_with("1.2.."));
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        driver.click(cell("A3"));
        typist.press('9');
        driver.reopen();
        driver.click("createPage");
        QVERIFY(typist.board().starts_with("132.."));
        QCOMPARE(driver.board().scene().givens, (CellSet{cell("A1"), cell("A3")}));
    }

    void aDigitCanChangeHands()
    {
        Typist typist;
        typist.begin();
        typist.press('5');
        typist.driver.key(Qt::Key_Left);
        typist.press('5', Qt::ShiftModifier);
        QVERIFY(typist.board().starts_with("5.") && typist.driver.board().scene().givens.empty());
        typist.driver.key(Qt::Key_Left);
        typist.press('6');
        typist.driver.key(Qt::Key_Backspace);
        QCOMPARE(typist.board(), std::string(81, '.'));
    }

    void theLastCellIsLikeTheOthers()
    {
        Typist typist;
        typist.begin();
        typist.driver.click(cell("I8"));
        typist.type("123 ");
        QVERIFY(typist.board().ends_with(".12"));
        QVERIFY(typist.driver.text("notice").startsWith("There are no more cells"));
        typist.driver.key(Qt::Key_Backspace);
        QVERIFY(typist.board().ends_with(".1."));
        typist.press('4');
        QVERIFY(typist.board().ends_with(".14"));
    }

    void typingGoesOnFromWhatWasUndone()
    {
        Typist typist;
        typist.begin();
        typist.type("1\n23");
        typist.type("ZZ", Qt::ControlModifier);
        typist.driver.choose("redoGiven");
        typist.press('4');
        QVERIFY(typist.board().starts_with("1.24."));
        typist.press('\n', Qt::ControlModifier);
        QVERIFY(typist.driver.game().puzzle().givens.line().starts_with("1.24."));
    }

    void yesterdaysDraftMakesWayAndCanComeBack()
    {
        Typist typist;
        typist.driver.click("createPage");
        typist.driver.paste("1............... cages=3:A1+A2");
        typist.begin();
        QCOMPARE(typist.board(), std::string(81, '.'));
        QVERIFY(typist.driver.text("notice").startsWith("Undo brings back"));
        typist.press('7');
        QVERIFY(typist.driver.board().scene().givens.contains(cell("A1")));
        typist.type("ZZ", Qt::ControlModifier);
        QCOMPARE(typist.board(), "1...............");
    }
};

PASAPAS_TEST(TypingTest)

} // namespace pasapas::test

#include "typing_test.moc"
