#include "core/search/solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/learn/first_activities.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/screens.h"
#include "ui/learn/search_activities.h"
#include "ui/learn/solve_activity.h"
#include "ui/learn/tour.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace pasapas::test {

class LessonTest : public QObject {
    Q_OBJECT

    static const Activity& activityOf(const Driver& driver)
    {
        return driver.window().findChild<LessonPage*>()->activity();
    }

    static const Drill& drillOf(const Driver& driver)
    {
        const auto& solving = dynamic_cast<const SolveActivity&>(activityOf(driver));
        if (!QTest::qWaitFor([&solving] { return solving.drill() != nullptr; }, 120'000))
            qFatal("No exercise came");
        return *solving.drill();
    }

    static void answer(const Driver& driver, Candidate candidate)
    {
        driver.click(candidate.cell);
        driver.click(candidate.digit);
    }

    static void answerWith(const Driver& driver, const Step& step)
    {
        if (driver.shown("inkStrike") != nullptr)
            driver.click(step.placements.empty() ? "inkStrike" : "inkWrite");
        for (const Candidate claimed : step.placements.empty() ? step.removals : step.placements)
            if (!activityOf(driver).finished())
                answer(driver, claimed);
    }

    /// One thing that a learner might do on this screen.
    static void work(const Driver& driver, int turn)
    {
        const Activity& activity = activityOf(driver);
        const Scene& scene = driver.board().scene();
        const Position position(scene.rules, scene.digits);
        if (dynamic_cast<const SolveActivity*>(&activity) != nullptr) {
            answerWith(driver, Step(drillOf(driver).step()));
        } else if (const auto* tour = dynamic_cast<const Tour*>(&activity)) {
            const Cue cue = tour->cue();
            for (const Cell wanted : cue.anyOne ? CellSet{cue.cells.first()} : cue.cells)
                driver.click(wanted);
            for (const Digit wanted : cue.digits)
                driver.click(wanted);
        } else if (dynamic_cast<const CompleteActivity*>(&activity) != nullptr) {
            answer(driver, {position.emptyCells().first(), Digit(turn % 4 + 1)});
        } else if (driver.shown("lessonOffer") != nullptr) {
            const QString before = driver.text("text");
            driver.click("lessonOffer");
            QTRY_VERIFY_WITH_TIMEOUT(
                dynamic_cast<const CostActivity*>(&activity) == nullptr || driver.text("text") != before, 120'000);
        }
    }

private slots:
    void everyLessonIsWalkedToItsEnd_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* code : {"ca", "es", "en"})
            QTest::newRow(code) << code;
    }

    void everyLessonIsWalkedToItsEnd()
    {
        QFETCH(QString, language);
        const Driver driver;
        driver.choose(qPrintable("language-" + language));
        driver.click("learnPage");
        driver.the<QTabWidget>("learnTabs").setCurrentIndex(1);
        driver.click("learnStart");
        while (driver.shown("lessonNext") != nullptr) {
            for (int turn = 0; !activityOf(driver).finished(); ++turn) {
                QVERIFY2(turn < 100, qPrintable(driver.text("lessonTitle")));
                work(driver, turn);
            }
            const QString words = driver.text("text");
            QVERIFY2(words.size() > 20 && !words.contains('{') && !words.contains('|'), qPrintable(words));
            QCOMPARE(driver.window().size(), QSize(1280, 690));
            driver.click("lessonNext");
        }
        QVERIFY(driver.text("status").contains(QRegularExpression("40 .. 40")));
    }

    void eachTechniqueHasItsOwnExample()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme))
            for (const Screens::Maker& make : Screens::of(Lessons::of(technique), technique))
                QVERIFY(!make()->show({}).told.title.isEmpty());
    }

    void aTourGivesItsReasonAndKeepsTheNameForLast()
    {
        const Driver driver;
        driver.click("learnPage");
        driver.the<QTabWidget>("learnTabs").setCurrentIndex(1);
        auto& list = driver.the<QTreeWidget>("lessons");
        list.setCurrentItem(list.topLevelItem(2)->child(0));
        driver.click("learnStart");
        const Cue cue = dynamic_cast<const Tour&>(activityOf(driver)).cue();
        const Cell wrong = (driver.board().scene().rules->cells() - cue.cells).first();
        driver.click(wrong);
        QVERIFY(driver.text("text").endsWith("Not that one. " + cue.refusals[wrong.index()].plain().simplified()));
        driver.click(cue.cells.first());
        QVERIFY(driver.text("text").endsWith("Yes. Find 1 more."));
        for (int screen = 0; screen < 2; ++screen) {
            driver.settle();
            QVERIFY(!(driver.text("title") + driver.text("remark") + driver.text("text")).contains("X-Wing"));
            driver.click("lessonNext");
        }
        QCOMPARE(driver.text("title"), "Its name: X-Wing");
        QVERIFY(driver.shown("notice") != nullptr);
        driver.click("lessonClose");
        QCOMPARE(list.topLevelItem(2)->text(1), "0 of 6");
    }

    void aTreeThatIsStillGrowingDoesNotSayThatNoGuessIsNeeded()
    {
        const auto guessing = Screens::of(Lessons::of(std::nullopt), {}).at(1)();
        QVERIFY(guessing->show({}).told.text.plain().contains("stuck"));
        QCOMPARE(guessing->show({}).tree->recording.outcome(), Outcome::Unfinished);
    }

    void aCellWhereTheDigitFailsGetsItsReasonAndNoYes()
    {
        const auto activity = Screens::of(Lessons::of(std::nullopt), {}).front()();
        auto& tour = dynamic_cast<Tour&>(*activity);
        while (tour.cue().verdicts.empty())
            tour.takeOffer();
        const Cell cell = tour.cue().cells.first();
        tour.tap(cell);
        const Explanation told = tour.show({}).told;
        QVERIFY(told.conclusion.plain().contains("cannot be") && !told.conclusion.plain().contains("Yes"));
        QVERIFY(told.highlights.crosses == CellSet{cell} && !told.highlights.gone.empty());
    }

    void aNameOpensItsLessonAndClosingReturns()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_H);
        QTRY_VERIFY(driver.shown("hintMore"));
        driver.key(Qt::Key_H);
        const QString hint = driver.text("text");
        const QString name = driver.text("title");
        QTest::mouseClick(driver.shown("title"), Qt::LeftButton, {}, {10, driver.shown("title")->height() / 2});
        QCOMPARE(driver.the<QComboBox>("featured").currentText(), name);
        driver.click("lessonClose");
        QCOMPARE(driver.text("text"), hint);

        driver.click("watchPage");
        QTRY_VERIFY(driver.shown("next")->isEnabled());
        driver.click("next");
        driver.key(Qt::Key_L);
        QVERIFY(driver.text("lessonTitle").endsWith("filler"));
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.text("status").startsWith("Step 1 of"));
    }
};

PASAPAS_TEST(LessonTest)

} // namespace pasapas::test

#include "lesson_test.moc"
