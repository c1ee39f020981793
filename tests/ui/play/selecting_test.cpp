#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/digit_button.h"
#include "ui/paint/theme.h"

#include <QCheckBox>

namespace pasapas::test {

/// What clicks and digits do with the everyday tools.
class SelectingTest : public QObject {
    Q_OBJECT

    static QColor backgroundOf(const Driver& driver, Cell at)
    {
        const QRectF rect = driver.board().boardGeometry().rect(at);
        return driver.board().grab().toImage().pixelColor(
            (rect.topLeft() + QPointF(0.12, 0.5) * rect.width()).toPoint());
    }

    /// Cells for all the copies of a digit that repeat nothing, and yet are not those of the solution.
    static std::optional<CellSet> misplacedCopies(const Position& position, const Grid& solution, Digit digit)
    {
        const CellSet placed = position.grid().cellsWith(digit);
        if (placed.size() == position.rules().size())
            return placed == solution.cellsWith(digit) ? std::nullopt : std::optional(placed);
        for (const Cell at : position.places(digit)) {
            Position next = position;
            next.place({at, digit});
            if (const auto found = misplacedCopies(next, solution, digit))
                return found;
        }
        return std::nullopt;
    }

private slots:
    void aSecondOrDoubleClickKeepsTheCell()
    {
        const Driver driver;
        const auto open = driver.game().playable().toList();
        driver.doubleClick(open[0]);
        driver.type(Digit(4));
        QCOMPARE(driver.game().entry(open[0]).digit, Digit(4));
        QVERIFY(driver.shown("keypad") == nullptr);
        for (int clicks = 0; clicks < 3; ++clicks) {
            driver.click(open[1]);
            QCOMPARE(driver.board().selection(), CellSet{open[1]});
        }
        driver.click(Digit(5));
        driver.click(open[2]);
        QCOMPARE(driver.game().entry(open[1]).digit, Digit(5));
        QCOMPARE(driver.game().cursor(), 2);
    }

    void aClickWritesOnlyWithDigitFirst()
    {
        Driver driver;
        const auto open = driver.game().playable().toList();
        driver.click(Digit(3));
        QCOMPARE(driver.text("title"), "Select a cell first");
        driver.click(open[0]);
        QVERIFY(driver.game().moves().empty());

        driver.key(Qt::Key_D);
        driver.reopen();
        QVERIFY(driver.the<QCheckBox>("digitFirst").isChecked());
        driver.click(Digit(3));
        driver.doubleClick(open[0]);
        QCOMPARE(driver.game().entry(open[0]).digit, Digit(3));
        // Taking another digit leaves the cell that was clicked last alone.
        driver.type(Digit(6));
        driver.rightClick(open[1]);
        QCOMPARE(driver.game().entry(open[0]).digit, Digit(3));
        QCOMPARE(driver.game().marks(open[1]).notes, DigitSet{Digit(6)});
    }

    void theKeypadFinishesAGameAndNeverCoversItsCell()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Grid solution = driver.game().solutions().first;
        for (const Cell open : driver.game().playable()) {
            driver.click(open);
            QVERIFY(driver.shown("keypad") == nullptr);
            driver.click(open);
            const QRect keypad = driver.the<QWidget>("keypad").geometry();
            QVERIFY(driver.board().rect().contains(keypad));
            QVERIFY(!driver.board().boardGeometry().rect(open).intersects(keypad));
            driver.click(qPrintable(QString("key%1").arg(solution[open].value())));
        }
        QCOMPARE(driver.text("title"), "Solved!");
    }

    void aDoubleClickOnAKeyLeavesTheSelectionAlone()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Cell open = driver.game().playable().first();
        driver.click(open);
        driver.click(open);
        const QWidget* key = driver.shown("key5");
        QTest::mouseDClick(driver.window().windowHandle(), Qt::LeftButton, {},
                           key->mapTo(&driver.window(), key->rect().center()));
        QCOMPARE(driver.game().grid().at(open), Digit(5));
        QCOMPARE(driver.board().selection(), CellSet{open});
    }

    void theRightButtonJotsNotes()
    {
        const Driver driver;
        const auto open = driver.game().playable().toList();
        driver.click(open[0]);
        driver.click(open[1], Qt::ControlModifier);
        driver.rightClick(open[0]);
        driver.click("key2");
        driver.click("key7");
        QVERIFY(driver.the<DigitButton>("key7").isChecked() && !driver.the<DigitButton>("key8").isChecked());
        QTest::mouseClick(driver.shown("digit9"), Qt::RightButton);
        for (const Cell at : {open[0], open[1]})
            QCOMPARE(driver.game().marks(at).notes, (DigitSet{Digit(2), Digit(7), Digit(9)}));
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.shown("keypad") == nullptr);
        QCOMPARE(driver.board().selection().size(), 2);
    }

    void theSelectedCellsHousesAndCopiesAreShaded()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Grid grid = driver.game().grid();
        const Cell chosen = grid.filled().first();
        driver.click(chosen);
        const Theme& theme = Theme::current();
        for (const Cell at : driver.game().rules().cells())
            QCOMPARE(backgroundOf(driver, at), grid.at(at) == grid.at(chosen)                     ? theme.selection
                                               : driver.game().rules().peers(chosen).contains(at) ? theme.houses
                                                                                                  : theme.surface);
        driver.choose("play/shade-houses");
        QCOMPARE(backgroundOf(driver, driver.game().rules().peers(chosen).first()), theme.surface);
    }

    void aDigitIsTickedOnlyWhenAllItsCopiesAreRight()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Grid solution = driver.game().solutions().first;
        const Digit digit(1);
        const auto writeIn = [&](const CellSet& cells) {
            for (const Cell at : cells& driver.game().playable()) {
                driver.click(at);
                driver.type(digit);
            }
        };
        const CellSet misplaced = misplacedCopies(driver.game().position(), solution, digit).value();
        writeIn(misplaced);
        QVERIFY(driver.board().scene().clashing.empty());
        QCOMPARE(driver.the<DigitButton>("digit1").left(), 0);
        QVERIFY(!driver.the<DigitButton>("digit1").finished());
        driver.choose("restart");
        writeIn(solution.cellsWith(digit));
        QVERIFY(driver.the<DigitButton>("digit1").finished());
    }

    void fillingInNotesKeepsThePlayersOwn()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Position start = driver.game().position();
        const Cell jotted = start.cellsWithCandidates(3).first();
        const Digit kept = start.candidates(jotted).first();
        driver.click(jotted);
        driver.type(kept, Qt::ShiftModifier);
        driver.click("fillNotes");
        QCOMPARE(driver.game().marks(jotted).notes, DigitSet{kept});
        QVERIFY(driver.game().fullyNoted());
        QVERIFY(driver.text("keptNotes").contains("1 cell were kept"));
        driver.click("completeNotes");
        QCOMPARE(driver.game().marks(jotted).notes, start.candidates(jotted));

        driver.type(kept, Qt::ShiftModifier);
        driver.key(Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(driver.game().marks(jotted).notes, start.candidates(jotted).without(kept));
        QVERIFY(driver.shown("keptNotes") == nullptr);
    }
};

PASAPAS_TEST(SelectingTest)

} // namespace pasapas::test

#include "selecting_test.moc"
