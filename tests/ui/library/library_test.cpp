#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QListView>
#include <QPushButton>

namespace pasapas::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static QListView& model(const Driver& driver, int rows)
    {
        if (!QTest::qWaitFor(
                [&] {
                    return driver.shown("shelf") != nullptr &&
                           driver.the<QListView>("shelf").model()->rowCount() == rows;
                },
                20000))
            qFatal("The list never had %d rows", rows);
        return driver.the<QListView>("shelf");
    }

    static QString detail(const QListView& list, int row)
    {
        return list.model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
    }

private slots:
    void startingAGameKeepsTheOneBefore()
    {
        const Driver driver;
        driver.paste(lines::medium);
        driver.click(cell("A1"));
        driver.type(Digit(2));
        driver.paste(lines::easy);
        driver.click("myGames");
        const QListView& list = model(driver, 3);
        for (int row = 0; row < 3 && !driver.board().scene().digits.holds(candidate("A1", 2)); ++row)
            driver.key(Qt::Key_Down);
        QVERIFY(detail(list, list.currentIndex().row()).startsWith("52 cells to go"));
        driver.click("choose");
        QCOMPARE(driver.game().puzzle().givens.line(), lines::medium);
        QVERIFY(driver.game().canUndo() && driver.shown("playBoard") != nullptr);
    }

    void deletingTheGameInHandLeavesANewOne()
    {
        const Driver driver;
        const Puzzle deleted = driver.game().puzzle();
        driver.click("myGames");
        model(driver, 1);
        driver.clickAndConfirm("deleteGame");
        model(driver, 0);
        driver.click("playPage");
        QVERIFY(driver.game().puzzle() != deleted);
        QCOMPARE(GameStore::list(driver.gamesFolder()).size(), 1U);
    }

    void aCollectionIsRatedMarkedAndMended()
    {
        const Driver driver;
        QString nearlyDone = lineOf(solutionOf(puzzleOf(lines::easy)));
        const Digit last(nearlyDone[0].digitValue());
        nearlyDone[0] = '.';
        driver.paste(nearlyDone + '\n' + lines::medium + '\n' + QString(lines::easy).chopped(1));
        const QListView& list = model(driver, 3);
        QVERIFY(driver.text("notice").startsWith("1 record could not be read"));
        QTRY_VERIFY(detail(list, 1).startsWith("Medium ("));
        driver.click("choose");
        driver.click(cell("A1"));
        driver.type(last);
        driver.click("collection");
        QTRY_VERIFY(detail(list, 0).contains("Solved"));
        QVERIFY(detail(list, 2).startsWith("Line 3:"));
        driver.key(Qt::Key_End);
        driver.click("choose");
        QCOMPARE(driver.the<BoardWidget>("createBoard").scene().digits.line(), lines::easy);
    }
};

PASAPAS_TEST(LibraryTest)

} // namespace pasapas::test

#include "library_test.moc"
