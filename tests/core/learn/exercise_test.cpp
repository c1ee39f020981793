#include "core/learn/bank.h"
#include "core/learn/daily.h"
#include "core/learn/drill.h"
#include "core/learn/lessons.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/recording.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class ExerciseTest : public QObject {
    Q_OBJECT

    static void check(const Exercise& exercise, Technique technique)
    {
        const Solutions solutions = findSolutions(exercise.puzzle);
        QVERIFY(solutions.unique() && findSolutions(exercise.position).first == solutions.first);
        const auto step = exercise.easiestStep();
        QVERIFY2(step && step->technique == technique && proves(exercise.position, *step), exercise.line().c_str());
    }

private slots:
    void initTestCase()
    {
        for (const Technique technique : allTechniques())
            if (const std::string key(keyOf(technique)); bankOf(key).size() < 4)
                QFAIL(("Run scripts/positions: there are too few exercises for " + key).c_str());
    }

    void eachStoredPositionShowsWhatItsLessonSays()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
            QCOMPARE(std::ranges::count(Lessons::of(technique).techniques, technique), 1);
            const std::vector<Exercise> bank = bankOf(keyOf(technique));
            QVERIFY(bank.size() >= 4);
            for (const Exercise& exercise : bank)
                check(exercise, technique);
        }
        QCOMPARE(gradeOf(bankOf("rules").at(0).puzzle), Grade::Easy);
        const Position stuck = bankOf("guessing").at(0).position;
        QVERIFY(!stuck.full() && findSolutions(stuck).unique() && !findFirst(stuck, Method().techniques));
        for (int before = 1; const Exercise& board : bankOf("cost")) {
            const int plain = Recording(board.position, {.techniques = {}}).size();
            QVERIFY(plain > 10 * before && plain > Recording(board.position, Method()).size());
            before = plain;
        }
    }

    void practiceGivesNewPositionsWhereItIsTheEasiestMove()
    {
        Random random(1);
        for (const Technique technique : deductionsUpTo(Grade::Extreme)) {
            const Exercise exercise = nextExercise(technique, random);
            check(exercise, technique);
            QVERIFY(nextExercise(technique, random, exercise).line() != exercise.line());
            QCOMPARE(Exercise::fromLine(exercise.line()).value().position, exercise.position);
        }
    }

    void anyInstanceCountsAndOtherAnswersAreToldApart()
    {
        using enum Drill::Verdict;
        for (const Technique technique :
             {Technique::CrossHatch, Technique::Pointing, Technique::NakedPair, Technique::XyChain}) {
            const std::vector<Exercise> bank = bankOf(keyOf(technique));
            const Drill fresh(std::ranges::max(bank, {},
                                               [technique](const Exercise& exercise) {
                                                   return findAll(exercise.position, technique).size();
                                               }),
                              technique);
            QVERIFY(fresh.steps().size() > 1);
            for (const Step& step : fresh.steps()) {
                Drill drill = fresh;
                Drill::Verdict verdict = Partly;
                for (const Candidate claimed : step.placements.empty() ? step.removals : step.placements)
                    verdict = verdict == Partly ? drill.judge({claimed, !step.placements.empty()}) : verdict;
                QCOMPARE(verdict, Solved);
            }
            const Grid solution = solutionOf(fresh.exercise().puzzle);
            int others = 0;
            for (const Cell open : fresh.exercise().position.emptyCells()) {
                QCOMPARE(Drill(fresh).judge({{open, solution[open]}, false}), Wrong);
                QCOMPARE(Drill(fresh).judge({{open, DigitSet::upTo(9).without(solution[open]).first()}, true}), Wrong);
                others += Drill(fresh).judge({{open, solution[open]}, true}) == Other ? 1 : 0;
            }
            QVERIFY(others > 0);
            QCOMPARE(Drill(fresh).judge({{fresh.exercise().puzzle.givens.filled().first(), Digit(1)}}), Void);
        }
    }

    void theDailyPuzzleDependsOnTheDateAlone()
    {
        const QDate day(2027, 1, 1);
        QCOMPARE(lineOf(dailyPuzzle(day, Grade::Hard).value().givens),
                 ".1....6543..1..2....7...3..75..19...............45..39..5...1....8..2..3934....7.");
        QVERIFY(dailyPuzzle(day.addDays(1), Grade::Hard) != dailyPuzzle(day, Grade::Hard));
        for (const Grade grade : allGrades)
            QCOMPARE(gradeOf(dailyPuzzle(day, grade).value()), grade);
    }
};

PASAPAS_TEST(ExerciseTest)

} // namespace pasapas::test

#include "exercise_test.moc"
