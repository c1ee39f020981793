#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace pasapas::test {

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void aHintComesInThreeStages()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("remark"), "hint 1 of 3");
        QVERIFY(driver.board().scene().marks.digits.empty() && driver.shown("hintApply") == nullptr);
        driver.click("hintMore");
        QCOMPARE(driver.text("remark"), "hint 2 of 3");
        driver.key(Qt::Key_H);
        const Candidate shown = driver.board().scene().marks.digits.at(0).candidate;
        QVERIFY(driver.game().moves().empty());
        driver.click("hintApply");
        QVERIFY(driver.game().grid().holds(shown) && driver.game().solutions().first.holds(shown));
        QVERIFY(driver.shown("hintCard") == nullptr);
    }

    void hintsAloneFinishAHardPuzzle()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        for (int digits = driver.game().playable().size(); digits > 0; --digits) {
            driver.key(Qt::Key_H);
            QVERIFY(QTest::qWaitFor([&] { return driver.shown("hintCard") != nullptr; }, 20000));
            while (driver.shown("hintCard") != nullptr)
                driver.key(Qt::Key_H);
        }
        QVERIFY(driver.game().solved());
    }

    void aWrongDigitComesFirst()
    {
        const Driver driver;
        driver.paste("..49.8.7.7..64...86.....91...34...9...........8...53...35.....18...59..3.6.3.74..");
        driver.click(cell("A1"));
        driver.type(Digit(5));
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "There is a mistake");
        QVERIFY(!driver.text("text").contains("A1"));
        driver.click("hintMore");
        QVERIFY(driver.text("text").contains("A1"));
        driver.click("hintApply");
        QVERIFY(!driver.game().entry(cell("A1")).digit);
    }
};

PASAPAS_TEST(HintTest)

} // namespace pasapas::test

#include "hint_test.moc"
