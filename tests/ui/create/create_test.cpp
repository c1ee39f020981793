#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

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
        QCOMPARE(driver.text("remark"), "Medium");
        driver.click("playCreated");
        QCOMPARE(driver.game().puzzle().givens.line(), lines::medium);
        QVERIFY(driver.shown("playBoard") != nullptr);
    }
};

PASAPAS_TEST(CreateTest)

} // namespace pasapas::test

#include "create_test.moc"
