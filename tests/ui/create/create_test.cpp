#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QListWidget>

namespace pasapas::test {

class CreateTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedPuzzleCanBePlayed()
    {
        const Driver driver;
        driver.click("createPage");
        driver.type(Digit(9));
        driver.type(Digit(9));
        QTRY_COMPARE(driver.text("title"), "No solution");
        driver.key(Qt::Key_Backspace);
        QTRY_COMPARE(driver.text("title"), "More than one solution");
        driver.key(Qt::Key_Backspace);
        for (const char symbol : std::string_view(lines::medium))
            driver.key(symbol == '.' ? Qt::Key_Space : static_cast<Qt::Key>(symbol));
        QTRY_COMPARE(driver.text("title"), "One solution");
        QCOMPARE(driver.text("remark"), "Medium (1.5)");
        driver.click("playCreated");
        QCOMPARE(driver.game().puzzle().givens.line(), lines::medium);
        QVERIFY(driver.shown("playBoard") != nullptr);
    }

    void oneClickMendsATypoAndKeepsThePlayersDigits()
    {
        const Driver driver;
        driver.paste("895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5");
        driver.click(cell("A4"));
        driver.type(Digit(4));
        driver.click("findTypo");
        QTRY_COMPARE(driver.text("title"), "4 solutions");
        QVERIFY(driver.shown("solutionPair") != nullptr);
        auto& typos = driver.the<QListWidget>("typos");
        const QListWidgetItem* mend = typos.findItems(QString("to I1\u00a0=\u00a03"), Qt::MatchContains).at(0);
        typos.scrollToItem(mend);
        QTest::mouseClick(typos.viewport(), Qt::LeftButton, {}, typos.visualItemRect(mend).center());
        QTRY_COMPARE(driver.text("title"), "One solution");
        driver.click("playCreated");
        QVERIFY(driver.game().puzzle().givens.holds(candidate("I1", 3)));
        QCOMPARE(driver.game().entry(cell("A4")).digit, Digit(4));
    }
};

PASAPAS_TEST(CreateTest)

} // namespace pasapas::test

#include "create_test.moc"
