#include "core/learn/daily.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QCalendarWidget>
#include <QListWidget>
#include <QTabWidget>
#include <QTreeWidget>

namespace pasapas::test {

class TrackingTest : public QObject {
    Q_OBJECT

    static void finish(const Driver& driver)
    {
        driver.choose("playPage");
        driver.key(Qt::Key_Escape);
        driver.click("write");
        const Grid solution = solutionOf(driver.game().puzzle());
        for (const Cell open : driver.game().playable() - driver.game().grid().filled()) {
            driver.click(open);
            driver.type(solution[open]);
        }
    }

private slots:
    void askingAgainIsTheSameHint()
    {
        Driver driver;
        driver.paste(lines::easy);
        for (int round = 0; round < 3; ++round) {
            driver.key(Qt::Key_H);
            driver.settle();
            driver.key(Qt::Key_Escape);
            driver.reopen();
        }
        QCOMPARE(driver.game().record().hints, 1);
        for (int press = 0; press < 5; ++press) {
            driver.key(Qt::Key_H);
            driver.settle();
        }
        QCOMPARE(driver.game().record().hints, 2);
    }

    void eachKindOfHelpIsOwnedUp_data()
    {
        QTest::addColumn<QString>("aid");
        for (const char* aid : {"", "frames", "check", "singles", "solver"})
            QTest::addRow("aid %s", aid) << aid;
    }

    void eachKindOfHelpIsOwnedUp()
    {
        QFETCH(const QString, aid);
        Driver driver;
        driver.paste(lines::easy);
        driver.settle();
        const Cell open = driver.game().playable().first();
        driver.click(open);
        driver.type(driver.game().solutions().first[open]);
        driver.choose("fillNotes");
        if (aid == "frames") {
            driver.click("mark");
            for (const Digit digit : DigitSet::upTo(9))
                driver.click(digit);
        } else if (aid == "check") {
            driver.key(Qt::Key_K);
        } else if (aid == "singles") {
            driver.choose("fillSingles");
            driver.choose("undo");
        } else {
            driver.choose("watchPage");
            driver.settle();
            if (aid == "solver")
                driver.click("next");
        }
        if (aid != "singles")
            driver.reopen();
        QCOMPARE(driver.game().record().aids.join(','), aid);
        finish(driver);
        QCOMPARE(driver.text("text").contains("all by yourself"), aid.isEmpty());
    }

    void aMissedDayIsPlayedFromTheCalendar()
    {
        const Driver driver;
        const QDate missed = QDate::currentDate().addDays(-1);
        const auto openCalendar = [&driver] {
            driver.click("learnPage");
            driver.the<QTabWidget>("learnTabs").setCurrentIndex(2);
        };
        openCalendar();
        QVERIFY(driver.text("streak").startsWith("Streak: 0 days"));
        auto& calendar = driver.the<QCalendarWidget>("calendar");
        QVERIFY(calendar.maximumDate() <= QDate::currentDate());
        calendar.setSelectedDate(missed);
        driver.click("learnStart");
        QTRY_COMPARE(driver.game().record().daily, missed);
        QCOMPARE(driver.game().puzzle(), dailyPuzzle(missed, Grade::Easy));
        finish(driver);
        openCalendar();
        QVERIFY(driver.text("streak").contains("Longest: 1 day"));
    }

    void aFinishedDailyIsReviewedReplayedAndCounted()
    {
        Driver driver;
        driver.choose("daily-easy");
        QTRY_VERIFY(driver.game().record().daily.isValid());
        QCOMPARE(driver.game().puzzle(), dailyPuzzle(driver.game().record().daily, Grade::Easy));
        const Grid solution = solutionOf(driver.game().puzzle());
        driver.key(Qt::Key_H);
        QTRY_VERIFY(driver.shown("hintMore"));
        driver.key(Qt::Key_H);
        const Cell first = driver.game().playable().first();
        driver.click(first);
        driver.type(DigitSet::upTo(9).without(solution[first]).first());
        driver.choose("new-easy");
        QTRY_VERIFY(!driver.game().canUndo());
        driver.choose("daily-easy");
        QTRY_VERIFY(driver.game().canUndo());
        for (const Cell open : driver.game().playable()) {
            driver.click(open);
            driver.type(solution[open]);
        }
        QVERIFY(driver.text("text").contains("1 wrong digit "));
        driver.choose("undo");
        driver.choose("redo");

        driver.click("review");
        driver.settle();
        driver.click("nextGuess");
        QVERIFY(driver.text("status").startsWith("Move 1 of") && driver.text("text").contains("was wrong"));
        driver.click("last");
        QCOMPARE(driver.board().scene().digits, solution);
        driver.click("reviewClose");
        auto& hinted = driver.the<QListWidget>("hinted");
        QTest::mouseClick(hinted.viewport(), Qt::LeftButton, {}, {20, 8});
        QVERIFY(driver.text("status").startsWith("Practice"));
        driver.settle();
        QVERIFY(driver.text("practiceGoal").contains("position 1 of 1"));
        QCOMPARE(driver.board().scene().digits, driver.game().puzzle().givens);
        driver.click("practiceNext");
        QVERIFY(driver.text("practiceGoal").contains("in a row"));

        driver.reopen();
        driver.click("learnPage");
        driver.the<QTabWidget>("learnTabs").setCurrentIndex(3);
        QCOMPARE(driver.the<QTreeWidget>("times").topLevelItem(0)->text(1), "1");
        QCOMPARE(driver.the<QTreeWidget>("times").topLevelItem(0)->text(4), "–");
        QCOMPARE(driver.the<QTreeWidget>("skills").topLevelItem(0)->text(3), "Needs practice");
        driver.clickAndConfirm("resetProgress");
        QCOMPARE(driver.the<QTreeWidget>("times").topLevelItem(0)->text(1), "0");
        QVERIFY(!readFile(driver.progressFile()).contains("easy"));
    }

    void coloursAndTheBookmarkAreKeptAndUndone()
    {
        Driver driver;
        driver.paste(lines::backtracks);
        const Position start = driver.game().position();
        const Cell open = start.cellsWithCandidates(2).first();
        const Digit wrong = start.candidates(open).without(solutionOf(driver.game().puzzle())[open]).first();
        driver.key(Qt::Key_T);
        QCOMPARE(driver.board().scene().marks.tints.at(0).cells, start.cellsWithCandidates(2));
        driver.goTo(open);
        driver.key(Qt::Key_C);
        driver.key(Qt::Key_Return);
        driver.key(Qt::Key_C);
        driver.type(wrong);
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_B);
        driver.type(wrong);

        driver.reopen();
        QCOMPARE(driver.board().scene().supposed, CellSet{open});
        QCOMPARE(driver.game().record().mistakes, 0);
        driver.key(Qt::Key_B, Qt::ShiftModifier);
        QCOMPARE(driver.game().position(), start);
        QCOMPARE(driver.board().scene().colours[0], CellSet{open});
        QCOMPARE(driver.board().scene().colouredNotes.begin()->second, 1);
        driver.key(Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(driver.game().entry(open), Entry());
        driver.choose("undo");
        QCOMPARE(driver.game().marks(open).colours.to_ulong(), 1UL);

        driver.choose("review");
        driver.settle();
        QVERIFY(!driver.the<QAbstractButton>("nextGuess").isEnabled());
        for (int move = 0; move < 3; ++move)
            driver.click("next");
        QVERIFY(driver.text("text").startsWith("You tried"));
    }
};

PASAPAS_TEST(TrackingTest)

} // namespace pasapas::test

#include "tracking_test.moc"
