#include "core/learn/class_examples.h"
#include "core/logic/grading.h"
#include "core/setter/canonical.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/print/sheet_sets.h"
#include "ui/shell/print_choices.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace pasapas::test {

class HandoutTest : public QObject {
    Q_OBJECT

    static Printout madeBy(const Driver& driver)
    {
        std::atomic<int> made = 0;
        return driver.window().findChild<PrintChoices*>()->recipe()({}, made);
    }

    static QSet<QString> titlesOf(const Printout& printout)
    {
        QSet<QString> titles;
        for (const WorkedStep& step : printout.solutions.at(0).second)
            titles << step.told.title;
        return titles;
    }

private slots:
    void aWorkedSolutionFollowsTheTicksInWatch()
    {
        const Driver driver;
        driver.paste(QString::fromStdString(examplePuzzle(Technique::XyWing).line()));
        driver.choose("watchPage");
        driver.click("deep-filler");
        driver.choose("print");
        const QSet<QString> titles = titlesOf(madeBy(driver));
        QVERIFY(titles.contains("Guess") && titles.contains("Basic filler"));
        QVERIFY((QSet<QString>{"Basic filler", "Guess", "Dead end", "Backtracking"}).contains(titles));
        driver.the<QComboBox>("printMethods").setCurrentIndex(1);
        QVERIFY(!titlesOf(madeBy(driver)).contains("Dead end"));
    }

    void everyWorkingReachesTheSolution()
    {
        const Puzzle puzzle = ClassExample::all().back().puzzle();
        for (const Working& working : {Working{.method = Method()}, Working{.shortest = true}}) {
            const WorkedStep last = WorkedSolution::of(puzzle, working, {}, {}).back();
            CellSet told = last.scene.digits.filled();
            for (const Span& span : last.routine.spans())
                told |= span.cells;
            QVERIFY(told == puzzle.rules->cells());
            for (const Cell cell : last.scene.digits.filled())
                QCOMPARE(last.scene.digits[cell], solutionOf(puzzle)[cell]);
        }
    }

    void aSolveTooLongForPaperSaysSo()
    {
        const auto steps =
            WorkedSolution::of(puzzleOf(lines::defeatsPlainBacktracking), {.method = Method{.techniques = {}}}, {}, {});
        QCOMPARE(steps.size(), 301U);
        QCOMPARE(steps.back().told.title, "Too long for paper");
    }

    void aClassSetIsOnePuzzleInDisguiseWithItsKey()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("print");
        driver.click("printClassSet");
        driver.the<QSpinBox>("printPupils").setValue(6);
        driver.the<QLineEdit>("printTitle").setText("<b>5è B</b>");
        const Printout printout = madeBy(driver);
        QVERIFY(printout.options.nameLine && printout.options.title == "<b>5è B</b>");
        QVERIFY(printout.puzzles.size() == 6 && printout.answers.size() == 6);
        std::set<std::string> met;
        for (std::size_t pupil = 0; pupil < 6; ++pupil) {
            const Puzzle puzzle{Rules::classic(), printout.puzzles[pupil].scene.digits};
            QVERIFY(met.insert(puzzle.line()).second);
            QCOMPARE(canonicalOf(puzzle), canonicalOf(puzzleOf(lines::easy)));
            QCOMPARE(printout.answers[pupil].scene.digits, solutionOf(puzzle));
            QCOMPARE(printout.answers[pupil].caption, printout.puzzles[pupil].caption);
        }
        driver.the<QComboBox>("printAnswers").setCurrentIndex(2);
        const Printout key = madeBy(driver);
        QVERIFY(key.puzzles.empty() && key.answers.at(5).scene.digits == printout.answers[5].scene.digits);
    }

    void aWorksheetNeedsItsTechnique()
    {
        const Driver driver;
        driver.choose("print");
        driver.click("printBooklet");
        driver.the<QComboBox>("printTechnique").setCurrentText("Pointing");
        driver.the<QSpinBox>("printCount").setValue(2);
        const Printout printout = madeBy(driver);
        QCOMPARE(printout.puzzles.size(), 2U);
        for (const Printout::Figure& figure : printout.puzzles) {
            Position position = properStart({Rules::classic(), figure.scene.digits});
            QCOMPARE(deduceAll(position, allTechniques()), Technique::Pointing);
            QVERIFY(figure.caption.endsWith("Pointing"));
        }
        driver.the<QComboBox>("printTechnique").setCurrentText("Backtracking");
        for (const Printout::Figure& figure : madeBy(driver).puzzles) {
            Position position = properStart({figure.scene.rules, figure.scene.digits});
            deduceAll(position, Method().techniques);
            QVERIFY(!position.full() && figure.caption.endsWith("Backtracking"));
        }
    }
};

PASAPAS_TEST(HandoutTest)

} // namespace pasapas::test

#include "handout_test.moc"
