#include "core/learn/class_examples.h"
#include "core/logic/grading.h"
#include "core/logic/recording.h"
#include "core/setter/canonical.h"
#include "core/setter/methods.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/print/sets_exercise.h"
#include "ui/print/sheet_sets.h"
#include "ui/print/tree_exercise.h"
#include "ui/shell/print_choices.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>

namespace pasapas::test {

class HandoutTest : public QObject {
    Q_OBJECT

    static Printout madeBy(const Driver& driver)
    {
        std::atomic<int> made = 0;
        return driver.window().findChild<PrintChoices*>()->recipe()({}, made).value();
    }

    static QSet<QString> titlesOf(const Printout& printout)
    {
        QSet<QString> titles;
        for (const WorkedStep& step : printout.solutions.at(0).second)
            titles << step.told.title;
        return titles;
    }

    static void pick(const Driver& driver, const char* list, const QString& item)
    {
        auto& box = driver.the<QComboBox>(list);
        box.setCurrentText(item);
        QCOMPARE(box.currentText(), item);
        emit box.activated(box.currentIndex());
    }

    static QListWidgetItem& tickOf(const Driver& driver, const QString& technique)
    {
        return *driver.the<QListWidget>("printKnown").findItems(technique, Qt::MatchExactly).at(0);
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
        QVERIFY((QSet<QString>{"Basic filler", "Guess", "Dead end", "Backtracking", "Search tree"}).contains(titles));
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

    void theStepsHaveTheirNumbersInWatch()
    {
        const Puzzle puzzle = ClassExample::all().back().puzzle();
        const Recording watched(properStart(puzzle), Method(), stepLimit);
        std::vector<int> deadEnds;
        int next = 1;
        int links = 0;
        std::vector<WorkedStep> steps = WorkedSolution::of(puzzle, {.method = Method()}, {}, {});
        QVERIFY(steps.back().told.title == "Search tree" && steps.back().drawings.size() == 1);
        steps.pop_back();
        for (const WorkedStep& step : steps) {
            // Its sets and the tree so far.
            QVERIFY(step.told.title != "Dead end" || step.drawings.size() == 2);
            QCOMPARE(step.number, next);
            QCOMPARE(step.told.text.plain(), explain(watched.event(next), watched.after(next - 1)).text.plain());
            links += static_cast<int>(
                std::ranges::count_if(step.told.text.spans(), [](const Span& span) { return span.step > 0; }));
            if (step.told.title == "Dead end")
                deadEnds.push_back(next);
            const QString routine = step.routine.plain().replace(QChar::Nbsp, u' ');
            for (++next; routine.contains(QString("(%1)").arg(next)); ++next)
                QVERIFY(routine.contains(
                    QString("(%1) %2").arg(next).arg(summaryOf(watched.event(next), *puzzle.rules, {}).words)));
        }
        QCOMPARE(next, watched.size() + 1);
        QVERIFY(links > 0);
        QVERIFY(std::ranges::includes(deadEnds, std::array{20, 37, 74}));
    }

    void aWorksheetForTheBasicFillerNeedsNothingElse()
    {
        const Driver driver;
        driver.choose("print");
        driver.click("printBooklet");
        pick(driver, "printTechnique", "Basic filler");
        for (const int size : {4, 6, 9}) {
            pick(driver, "boardSize", QString("%1×%1").arg(size));
            const Printout printout = madeBy(driver);
            QCOMPARE(printout.puzzles.size(), 12U);
            for (const Printout::Figure& figure : printout.puzzles) {
                QCOMPARE(figure.scene.rules->size(), size);
                QVERIFY(isSolvedBy({figure.scene.rules, figure.scene.digits}, std::array{Technique::BasicFiller}));
            }
        }
    }

    void aWorksheetUsesOnlyWhatIsTicked()
    {
        using enum Technique;
        const Driver driver;
        driver.choose("print");
        driver.click("printBooklet");
        pick(driver, "printTechnique", "Naked triple");
        QCOMPARE(tickOf(driver, "Naked pair").checkState(), Qt::Checked);
        QCOMPARE(tickOf(driver, "Hidden pair").checkState(), Qt::Unchecked);
        pick(driver, "printTechnique", "Naked pair");
        for (const char* unknown : {"Pointing", "Claiming"})
            tickOf(driver, unknown).setCheckState(Qt::Unchecked);
        for (const Printout::Figure& figure : madeBy(driver).puzzles) {
            const Puzzle puzzle{figure.scene.rules, figure.scene.digits};
            QVERIFY(isSolvedBy(puzzle, std::array{BasicFiller, DeepFiller, NakedPair}));
            QVERIFY(!isSolvedBy(puzzle, std::array{BasicFiller, DeepFiller}));
        }
        pick(driver, "boardSize", "4×4");
        driver.click("preview");
        QVERIFY(driver.text("printNotice").contains("Choose a larger board"));
    }

    void theSheetOfSetsComesWithItsAnswers()
    {
        const Driver driver;
        driver.choose("print");
        driver.click("printSets");
        driver.the<QSpinBox>("printSheets").setValue(2);
        const Printout printout = madeBy(driver);
        QVERIFY(printout.puzzles.empty() && printout.exercises.size() == 2 && printout.filledExercises.size() == 2);

        const auto [blank, filled] = SetsExercise::of(puzzleOf(lines::easy), {}).value();
        const Position position = puzzleOf(lines::easy).start();
        const std::vector<Cell> cells = SetsExercise::cellsFor(position);
        QVERIFY(cells.size() == 3 && blank.parts.size() == 3 && blank.scene.marks.digits.empty());
        QCOMPARE(position.candidates(cells[2]).size(), 2);
        QCOMPARE(filled.scene.marks.digits.size(), 2U);
        for (const auto& marked : filled.scene.marks.digits)
            QVERIFY(solutionOf(puzzleOf(lines::easy)).holds(marked.candidate));
        QVERIFY(!SetsExercise::of({Rules::classic(), solutionOf(puzzleOf(lines::easy))}, {}));
    }

    void theSheetOfATreeComesWithItsAnswers()
    {
        const Driver driver;
        driver.choose("print");
        driver.click("printTree");
        driver.the<QSpinBox>("printSheets").setValue(3);
        const Printout printout = madeBy(driver);
        QVERIFY(printout.puzzles.empty() && printout.exercises.size() == 3 && printout.filledExercises.size() == 3);
        for (std::size_t index = 0; index < 3; ++index) {
            const Scene& blank = printout.exercises[index].scene;
            const Puzzle puzzle{blank.rules, blank.digits};
            const Recording recording(puzzle.start(), {{Technique::BasicFiller}});
            QCOMPARE(Recording(puzzle.start(), Method()).guesses().front(), 1);
            QVERIFY(recording.deadEnds().size() >= 2 && recording.deadEnds().back() <= 19);
            QVERIFY(printout.filledExercises[index].scene.digits == solutionOf(puzzle));
        }
        QVERIFY(!TreeExercise::of(ClassExample::all().front().puzzle(), {}));
    }

    void aBlankTreeGivesNothingAway()
    {
        const Puzzle puzzle = ClassExample::all().back().puzzle();
        const auto tree = std::make_shared<const SearchTree>(Recording(puzzle.start(), Method()));
        QCOMPARE(TreeDrawing({tree, puzzle.rules, 127, {}, true}, {}).labelOf(1, tree->node(1).choice), "B2 = __");
        QImage page(900, 700, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        TreeDrawing({tree, puzzle.rules, 127, {}, true}, {}).paintWhole(painter, Theme::paper(), page.rect());
        const auto* pixels = reinterpret_cast<const QRgb*>(page.constBits());
        for (const QColor& telling : {Theme::paper().placed.ink, Theme::paper().clash.ink})
            QCOMPARE(std::count(pixels, pixels + page.sizeInBytes() / 4, telling.rgb()), 0);
    }

    void theDialogRemembersItsChoices()
    {
        Driver driver;
        driver.choose("print");
        driver.click("printBooklet");
        pick(driver, "printTechnique", "Deep filler");
        pick(driver, "boardSize", "6×6");
        pick(driver, "printPaper", "Letter");
        pick(driver, "printPerPage", "6");
        pick(driver, "printAnswers", "None");
        tickOf(driver, "Cross-hatching").setCheckState(Qt::Unchecked);
        driver.the<QSpinBox>("printCount").setValue(7);
        driver.the<QLineEdit>("printTitle").setText("5è B, \"matí\"");
        driver.click("printName");
        QApplication::activeModalWidget()->close();

        driver.reopen();
        driver.choose("print");
        QCOMPARE(driver.window().findChild<PrintChoices*>()->paper(), QPageSize::Letter);
        QCOMPARE(tickOf(driver, "Cross-hatching").checkState(), Qt::Unchecked);
        QCOMPARE(tickOf(driver, "Basic filler").checkState(), Qt::Checked);
        const Printout printout = madeBy(driver);
        QCOMPARE(printout.options.title, "5è B, \"matí\"");
        QVERIFY(printout.options.nameLine && printout.options.perPage == 6 && printout.answers.empty());
        QVERIFY(printout.puzzles.size() == 7 && printout.puzzles.front().scene.rules->size() == 6);
        QCOMPARE(printout.options.technique, Technique::DeepFiller);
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
