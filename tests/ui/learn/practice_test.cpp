#include "core/learn/progress_store.h"
#include "core/logic/finder.h"
#include "core/logic/proof.h"
#include "tests/support/puzzles.h"
#include "tests/support/reasoning.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/learn/practice_page.h"

#include <QAbstractButton>
#include <QTreeWidget>

namespace pasapas::test {

class PracticeTest : public QObject {
    Q_OBJECT

    static Practice& practiceOf(const Driver& driver) { return driver.window().findChild<PracticePage*>()->practice(); }

    static Drill drillOf(const Driver& driver)
    {
        driver.settle();
        return *practiceOf(driver).activity()->drill();
    }

    static bool solved(const Driver& driver)
    {
        driver.settle();
        return practiceOf(driver).activity()->finished();
    }

    static Progress progressOf(const Driver& driver)
    {
        ProgressStore store(driver.progressFile());
        return store.refresh() ? Progress() : store.progress();
    }

    static void practise(const Driver& driver, Technique technique)
    {
        driver.click("learnPage");
        auto& list = driver.the<QTreeWidget>("techniques");
        list.setCurrentItem(list.findItems(Names::technique(technique), Qt::MatchExactly).at(0));
        driver.click("learnStart");
    }

    static void select(const Driver& driver, const CellSet& cells)
    {
        driver.board().select(std::nullopt);
        for (const Cell one : cells)
            driver.click(one, Qt::ControlModifier);
        driver.key(Qt::Key_J);
        driver.settle();
    }

    static void conclude(const Driver& driver)
    {
        const Step step = drillOf(driver).step();
        for (const Candidate removed : step.removals)
            if (!solved(driver))
                driver.clickNote(removed, Qt::RightButton);
        if (step.removals.empty()) {
            driver.click(step.placements.front().cell);
            driver.type(step.placements.front().digit);
        }
    }

    static void solve(const Driver& driver)
    {
        if (const Drill drill = drillOf(driver); drill.owesPattern())
            select(driver, cellsToShow(drill.exercise().position, drill.step()));
        conclude(driver);
        QVERIFY(solved(driver));
    }

private slots:
    void everyTechniqueCanBeShownAndConcluded()
    {
        const Driver driver;
        for (const Technique technique : allTechniques()) {
            if (familyOf(technique) == Family::Net)
                continue;
            practise(driver, technique);
            solve(driver);
            QVERIFY2(driver.text("status").endsWith("Unaided: 1 of 1") && driver.text("title") == "Right!",
                     drillOf(driver).exercise().line().c_str());
        }
    }

    void theResultAloneIsNotEnough()
    {
        const Driver driver;
        practise(driver, Technique::Skyscraper);
        const Drill drill = drillOf(driver);
        conclude(driver);
        QVERIFY(!solved(driver) && driver.text("text").contains("Now show the pattern"));
        driver.click("practiceDraw");
        for (const DrawnLink& link : drawingOf(std::get<Chain>(drill.step().evidence))) {
            driver.click(link.strong ? "strongLink" : "weakLink");
            driver.clickNote(link.from);
            driver.clickNote(link.to);
        }
        driver.click("judgeDrawing");
        QVERIFY(solved(driver) && driver.text("status").endsWith("Unaided: 1 of 1"));
    }

    void strikingAllThatIsNotInTheSolutionIsNotUnaided()
    {
        const Driver driver;
        practise(driver, Technique::Skyscraper);
        const Exercise exercise = drillOf(driver).exercise();
        const Grid solution = solutionOf(exercise.puzzle);
        for (const Cell open : exercise.position.emptyCells())
            for (const Digit digit : exercise.position.candidates(open).without(solution[open])) {
                driver.clickNote({open, digit}, Qt::RightButton);
                QVERIFY(!solved(driver));
            }
        QVERIFY(driver.text("status").endsWith("Unaided: 0 of 1"));
    }

    void aWrongAnswerGetsItsReasonAndIsTakenBack()
    {
        const Driver driver;
        practise(driver, Technique::Pointing);
        const Exercise exercise = drillOf(driver).exercise();
        const Cell open = exercise.position.emptyCells().first();
        driver.click("write");
        driver.click(open);
        driver.type(exercise.position.candidates(open).without(solutionOf(exercise.puzzle)[open]).first());
        QTRY_COMPARE(driver.text("title"), "Not so");
        QVERIFY(driver.text("text").contains("can also be") && driver.text("practiceGoal").contains("So far: 0."));
        QCOMPARE(driver.board().scene().digits, exercise.position.grid());
        QVERIFY(!driver.the<QAbstractButton>("undo").isEnabled());
        solve(driver);
        QVERIFY(driver.text("status").endsWith("Unaided: 0 of 1"));
    }

    void aNetIsShownByTryingItOut()
    {
        const Driver driver;
        Step net;
        do {
            practise(driver, Technique::ForcingChain);
            net = drillOf(driver).step();
        } while (!std::holds_alternative<Supposition>(lineOf(net).argument));
        const auto trial = std::get<Supposition>(lineOf(net).argument);
        driver.key(Qt::Key_Z);
        driver.key(Qt::Key_B);
        std::vector written{trial.supposed};
        for (const Line& line : trial.inside)
            written.push_back(placementsOf(line).front());
        for (const Candidate next : written)
            if (!drillOf(driver).patternShown()) {
                driver.board().select(next.cell);
                driver.type(next.digit);
            }
        QVERIFY(drillOf(driver).patternShown());
        driver.clickNote(trial.supposed);
        QVERIFY(solved(driver) && driver.text("status").endsWith("Unaided: 1 of 1"));
    }

    void helpComesInStages()
    {
        const Driver driver;
        practise(driver, Technique::CrossHatch);
        drillOf(driver);
        driver.key(Qt::Key_H);
        QCOMPARE(driver.text("title"), "Where to look");
        driver.key(Qt::Key_H);
        QVERIFY(driver.board().scene().marks.digits.empty() && !solved(driver));
        driver.key(Qt::Key_H);
        QVERIFY(driver.text("status").endsWith("Unaided: 0 of 1"));
    }

    void anExerciseWithCagesSaysWhatItIs()
    {
        const Driver driver;
        practise(driver, Technique::CageCombination);
        drillOf(driver);
        QVERIFY(driver.text("practiceGoal").contains("add up"));
    }

    void placementSkipsAheadAndThePathGoesOn()
    {
        const Driver driver;
        driver.click("learnPage");
        QCOMPARE(driver.text("pathNext"), "Lesson: The rules and the names");
        driver.click("placementTest");
        while (practiceOf(driver).activity() != nullptr) {
            QVERIFY(driver.shown("practiceOffer") == nullptr);
            if (rankOf(drillOf(driver).step().technique) <= rankOf(Technique::XWing))
                solve(driver);
            driver.click("practiceNext");
        }
        QVERIFY(driver.text("text").contains("up to this one: X-Wing"));
        driver.click("followPath");
        QCOMPARE(driver.text("lessonTitle"), Lessons::title(Lessons::of(Technique::Swordfish)));
        for (int screen = 0; screen < 3; ++screen)
            driver.click("lessonNext");
        QCOMPARE(driver.text("status"), "Practice: Swordfish");
        for (int round = 0; round < Progress::Skill::toMaster; ++round) {
            QVERIFY(driver.shown("followPath") == nullptr);
            driver.click("practiceNext");
            solve(driver);
        }
        QVERIFY(driver.text("practiceGoal").contains("tomorrow") && driver.shown("followPath") != nullptr);
        driver.click("practiceClose");
        QCOMPARE(driver.text("pathNext"), "Lesson: Skyscraper");

        driver.click("mixedDrill");
        const Technique wanted = drillOf(driver).step().technique;
        QVERIFY(
            !(driver.text("status") + driver.text("remark") + driver.text("text")).contains(Names::technique(wanted)));
        const int before = progressOf(driver).skillAt(wanted).unaided;
        solve(driver);
        QCOMPARE(progressOf(driver).skillAt(wanted).unaided, before + 1);
    }
};

PASAPAS_TEST(PracticeTest)

} // namespace pasapas::test

#include "practice_test.moc"
