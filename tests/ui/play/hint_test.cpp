#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/card/step_card.h"

#include <QRegularExpression>
#include <QToolButton>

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
        driver.click(cell("C3"));
        driver.type(Digit(8));
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "There is a mistake");
        QVERIFY(!driver.text("text").contains("A1"));
        driver.click("hintMore");
        QVERIFY(driver.text("text").contains("A1"));
        driver.click("hintMore");
        QVERIFY(!driver.board().scene().marks.digits.empty() || !driver.board().scene().marks.candidates.empty());
        QCOMPARE(driver.the<QToolButton>("hintGoBack").text(), "Go back to before the mistake, taking out 2 digits");
        driver.click("hintGoBack");
        QVERIFY(driver.game().grid() == driver.game().puzzle().givens);
        driver.click("undo");
        QCOMPARE(driver.game().entry(cell("A1")).digit, Digit(5));
        QCOMPARE(driver.game().entry(cell("C3")).digit, Digit(8));
    }

    void pressingHAboutAMistakeKeepsTheRightDigits()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Grid solution = driver.game().solutions().first;
        const auto open = driver.game().playable().toList();
        driver.click(open[0]);
        driver.type(driver.game().position().candidates(open[0]).without(solution[open[0]]).first());
        const CellSet right{open[10], open[20], open[30]};
        for (const Cell at : right) {
            driver.click(at);
            driver.type(solution[at]);
        }
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "There is a mistake");
        while (driver.shown("hintCard") != nullptr)
            driver.key(Qt::Key_H);
        QCOMPARE(driver.game().grid().filled() & driver.game().playable(), right);
    }

    void everyBoxThatAHintNamesShowsItsNumber()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        int named = 0;
        while (!driver.game().solved()) {
            driver.key(Qt::Key_H);
            QVERIFY(QTest::qWaitFor([&] { return driver.shown("hintCard") != nullptr; }, 20000));
            for (; driver.shown("hintCard") != nullptr; driver.key(Qt::Key_H)) {
                if (driver.the<StepCard>("hintCard").link() > 0)
                    continue;
                for (const auto& match : QRegularExpression("[Bb]ox\\W(\\d)").globalMatch(driver.text("text"))) {
                    ++named;
                    QVERIFY(std::ranges::any_of(driver.board().scene().marks.named, [&](HouseId id) {
                        return driver.game().rules().house(id).number == match.captured(1).toInt();
                    }));
                }
            }
        }
        QVERIFY(named > 10);
    }

    void aRemovalShownIsNotTaughtAgain()
    {
        Driver driver;
        driver.paste(lineOf(examplePosition(Technique::Pointing).grid()));
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "Where to look");
        for (int presses = 0; presses < 40 && driver.shown("hintMore") != nullptr; ++presses)
            driver.click("hintMore");
        QVERIFY(!driver.game().lessons().empty() && driver.game().moves().empty());
        driver.reopen();
        driver.key(Qt::Key_H);
        QTRY_COMPARE(driver.text("title"), "Where to look");
        driver.key(Qt::Key_H);
        driver.key(Qt::Key_H);
        QCOMPARE(driver.board().scene().marks.digits.size(), 1U);
        QVERIFY(driver.shown("hintOutline") == nullptr);
    }

    void whyNotAsksAndWritesNothing()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Cell asked = driver.game().playable().first();
        const Digit wrong =
            driver.game().position().candidates(asked).without(driver.game().solutions().first[asked]).first();
        driver.click(asked);
        driver.click("whyNot");
        driver.type(wrong);
        QTRY_VERIFY(driver.text("text").contains("cannot be"));
        QVERIFY(driver.game().moves().empty());
        driver.click("hintMore");
        for (int presses = 0; presses < 200 && driver.shown("hintApply") == nullptr; ++presses)
            driver.click("hintMore");
        driver.click("hintApply");
        QVERIFY(driver.game().marks(asked).struck == DigitSet{wrong});
    }

    void aHintCanBeAimedAtACell()
    {
        const Driver driver;
        driver.paste(lines::medium);
        const Cell aim = driver.game().playable().toList().back();
        driver.click(aim);
        driver.key(Qt::Key_H, Qt::ShiftModifier);
        QTRY_VERIFY(driver.shown("hintCard") != nullptr);
        while (driver.shown("hintCard") != nullptr)
            driver.key(Qt::Key_H);
        QCOMPARE(driver.game().entry(aim).digit, driver.game().solutions().first[aim]);
    }

    void listsWhatElseThereIs()
    {
        const Driver driver;
        driver.paste(lines::medium);
        driver.key(Qt::Key_E);
        QTRY_VERIFY(driver.shown("choices") != nullptr);
        const Candidate first = driver.board().scene().marks.digits.at(0).candidate;
        driver.key(Qt::Key_Down);
        const Candidate second = driver.board().scene().marks.digits.at(0).candidate;
        driver.click("hintApply");
        QVERIFY(driver.game().grid().holds(second) && !driver.game().grid().holds(first));
    }
};

PASAPAS_TEST(HintTest)

} // namespace pasapas::test

#include "hint_test.moc"
