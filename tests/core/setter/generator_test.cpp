#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void givesOneSolutionOfTheGradeAsked()
    {
        Random random(5);
        for (const Grade grade : allGrades)
            for (const Symmetry symmetry : allSymmetries) {
                const Puzzle puzzle = generate({.grade = grade, .symmetry = symmetry}, random).value();
                QVERIFY(findSolutions(puzzle.start()).unique());
                QCOMPARE(gradeOf(puzzle), grade);
                Position position = puzzle.start();
                deduceAll(position, Method().techniques);
                QCOMPARE(position.full(), grade <= Grade::Medium);
                for (const CellSet& orbit : orbits(*puzzle.rules, symmetry))
                    QVERIFY(puzzle.givens.filled().contains(orbit) || !puzzle.givens.filled().intersects(orbit));
            }
    }

    void aSeedGivesTheSamePuzzleEverywhere()
    {
        Random seeds(1);
        Random random(seeds.next());
        QCOMPARE(generate({}, random).value().givens.line(), lines::easy);
    }

    void givesNothingOnceStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        Random random(1);
        QVERIFY(!generate({}, random, stop.get_token()));
    }
};

PASAPAS_TEST(GeneratorTest)

} // namespace pasapas::test

#include "generator_test.moc"
