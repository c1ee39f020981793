#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace pasapas::test {

class PlayTest : public QObject {
    Q_OBJECT

    static Digit wrongFor(const Game& game, Cell at)
    {
        return game.position().candidates(at).without(game.solutions().first[at]).first();
    }

private slots:
    void opensOnAnEasyGame()
    {
        const Driver driver;
        QVERIFY(driver.game().solutions().unique());
        QVERIFY(driver.text("status").startsWith("Easy"));
    }

    void aWholeGameByKeyboard()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Grid solution = driver.game().solutions().first;
        for (const Cell open : driver.game().playable()) {
            driver.goTo(open);
            driver.type(Digit(1), Qt::ShiftModifier);
            QVERIFY(driver.game().marks(open).notes == DigitSet{Digit(1)});
            driver.key(Qt::Key_Backspace);
            QVERIFY(driver.game().marks(open).notes.empty());
            QVERIFY(driver.text("title") != "Solved!");
            driver.type(solution[open], open.index() % 2 == 0 ? Qt::KeypadModifier : Qt::NoModifier);
        }
        QVERIFY(driver.game().solved());
        QCOMPARE(driver.text("title"), "Solved!");
        QVERIFY(!driver.window().session().clockRunning());
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driver.game().solved() && driver.window().session().clockRunning());
    }

    void aWholeGameByMouse()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Grid solution = driver.game().solutions().first;
        // The ones go in cell first, and the rest digit first.
        for (const Cell open : solution.cellsWith(Digit(1)) & driver.game().playable()) {
            driver.click(open);
            driver.click(Digit(1));
        }
        driver.click("digitFirst");
        for (const Digit digit : DigitSet::upTo(9).without(Digit(1))) {
            driver.click(digit);
            for (const Cell open : solution.cellsWith(digit) & driver.game().playable())
                driver.click(open);
        }
        QCOMPARE(driver.text("title"), "Solved!");
        driver.click("newGame");
        driver.click("startGame");
        QTRY_VERIFY(!driver.game().solved());
        QVERIFY(!driver.game().canUndo() && !driver.shown("undo")->isEnabled());
    }

    void digitFirstByKeyboard()
    {
        const Driver driver;
        const Cell open = driver.game().playable().first();
        driver.type(Digit(7));
        driver.goTo(open);
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.game().entry(open).digit, Digit(7));
    }

    void notesGoIntoSeveralCells()
    {
        const Driver driver;
        const auto open = driver.game().playable().toList();
        driver.click(open[0]);
        driver.click(open[5], Qt::ControlModifier);
        driver.click("note");
        driver.click(Digit(4));
        QVERIFY(driver.board().scene().notes[open[0].index()] == DigitSet{Digit(4)});
        QVERIFY(driver.board().scene().notes[open[5].index()] == DigitSet{Digit(4)});
        QCOMPARE(driver.game().cursor(), 1);
    }

    void writingWorksWhileANumberIsMarked()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_M);
        driver.type(Digit(3));
        const auto ringed = [&] { return driver.board().scene().marks.rings.at(0).cells; };
        QVERIFY(ringed() == driver.game().grid().cellsWith(Digit(3)));
        const Cell free = driver.game().position().places(Digit(3)).first();
        driver.click("write");
        driver.click(free);
        driver.type(Digit(3));
        QVERIFY(ringed().contains(free));
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.board().scene().marks.rings.empty());
    }

    void checkingOneCellSaysNothingOfTheRest()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const auto open = driver.game().playable().toList();
        for (const Cell at : {open.front(), open.back()}) {
            driver.click(at);
            driver.type(wrongFor(driver.game(), at));
        }
        QVERIFY(driver.board().scene().wrong.empty() && driver.board().scene().clashing.empty());
        driver.key(Qt::Key_K);
        QVERIFY(driver.text("verdict").endsWith("is wrong."));
        QVERIFY(driver.board().scene().wrong == CellSet{open.back()});
        driver.choose("play/show-wrong-digits");
        QVERIFY(driver.board().scene().wrong == (CellSet{open.front(), open.back()}));
    }

    void aClashShowsAtOnce()
    {
        const Driver driver;
        const Cell open = driver.game().playable().first();
        const Cell given = (driver.game().rules().peers(open) - driver.game().playable()).first();
        driver.click(open);
        driver.type(driver.game().grid()[given]);
        QVERIFY(driver.board().scene().clashing.contains(CellSet{open, given}));
    }

    void pausingCoversTheBoardAndStopsTheClock()
    {
        const Driver driver;
        driver.click(driver.game().playable().first());
        driver.key(Qt::Key_P);
        driver.type(Digit(1));
        QVERIFY(driver.board().scene().covered && !driver.window().session().clockRunning());
        QVERIFY(driver.game().moves().empty());
        driver.key(Qt::Key_P);
        QVERIFY(!driver.board().scene().covered && driver.window().session().clockRunning());
        driver.choose("play/show-timer");
        QVERIFY(!driver.text("status").contains(u':'));
    }

    void theGameComesBackWithItsHistory()
    {
        Driver driver;
        driver.paste(lines::medium);
        const Cell open = driver.game().playable().first();
        driver.click(open);
        driver.type(Digit(1));
        driver.type(Digit(2));
        driver.reopen();
        QCOMPARE(driver.game().puzzle().givens.line(), lines::medium);
        QCOMPARE(driver.game().entry(open).digit, Digit(2));
        driver.click("undo");
        QCOMPARE(driver.game().entry(open).digit, Digit(1));
    }

    void aFailedSaveIsToldUntilOneWorks()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const Driver driver;
        driver.click(driver.game().playable().first());
        {
            const FullDisk full(0);
            driver.type(Digit(1));
        }
        QVERIFY(driver.text("unsaved").contains("The disk is full."));
        driver.type(Digit(2));
        QVERIFY(driver.shown("unsaved") == nullptr);
    }

    void saysWhatIsWrongWithAPaste()
    {
        const Driver driver;
        const Puzzle before = driver.game().puzzle();
        driver.paste(QString(lines::easy).chopped(1));
        QVERIFY(driver.text("notice").contains("80 cells"));
        QVERIFY(driver.game().puzzle() == before);
        QCOMPARE(driver.the<BoardWidget>("createBoard").scene().digits.line(), lines::easy);
        driver.click("playPage");
        driver.paste(lines::noSolution);
        QVERIFY(driver.text("notice").contains("no solution"));
        driver.paste(lines::severalSolutions);
        QVERIFY(driver.text("notice").contains("more than one solution"));
        driver.paste(lines::easy);
        QVERIFY(driver.shown("notice") == nullptr);
    }
};

PASAPAS_TEST(PlayTest)

} // namespace pasapas::test

#include "play_test.moc"
