#include "core/logic/backtracking.h"
#include "core/logic/finder.h"
#include "core/logic/recording.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class WalkTest : public QObject {
    Q_OBJECT

    using enum Technique;

private slots:
    void everyStepIsProved()
    {
        Random random(2);
        const std::vector<Method> methods{{},
                                          {{CrossHatch}},
                                          {{BasicFiller}},
                                          {{DeepFiller}, 7},
                                          {{FullHouse, CrossHatch, BasicFiller, DeepFiller}, 9}};
        int backtracks = 0;
        for (int round = 0; round < 24; ++round) {
            const Puzzle puzzle = minimalPuzzle(random, round % 4 == 0 ? Rules::of(Plan(6)) : Rules::classic());
            for (const Method& method : methods) {
                const auto steps = stepsOf(puzzle.start(), method, 1'000'000);
                QVERIFY2(!firstUnproved(puzzle.start(), steps), puzzle.givens.line().c_str());
                Trail trail(puzzle.start());
                for (const Event& step : steps)
                    trail.follow(step);
                QCOMPARE(trail.position().grid().line(), solutionOf(puzzle).line());
                backtracks += static_cast<int>(std::ranges::count(steps, EventKind::Backtrack, kindOf));
            }
        }
        QVERIFY(backtracks > 100);
    }

    void guessesOnlyWhenStuckAndWhereItShould()
    {
        Trail trail(puzzleOf(lines::backtracks).start());
        for (const Event& step : stepsOf(trail.position(), {})) {
            const Position& position = trail.position();
            if (techniqueOf(step) == DeepFiller || kindOf(step) == EventKind::Guess)
                QVERIFY(findAll(position, BasicFiller).empty());
            if (kindOf(step) == EventKind::Guess) {
                const auto [chosen, digit] = placementsOf(step).front();
                QVERIFY(findAll(position, DeepFiller).empty());
                QCOMPARE(digit, position.candidates(chosen).first());
                const auto key = [&](Cell c) {
                    const CellSet box = position.rules().houseOf(c, HouseKind::Box)->cells;
                    return std::tuple(position.candidates(c).size(), (box & position.emptyCells()).size(), c);
                };
                for (const Cell other : position.emptyCells())
                    QVERIFY(key(chosen) <= key(other));
            }
            trail.follow(step);
        }
    }

    void crossHatchingFinishesADigitFirst()
    {
        Position position = puzzleOf(lines::easy).start();
        Digit current(1);
        for (const Event& step : stepsOf(position, {{CrossHatch}})) {
            QCOMPARE(techniqueOf(step), CrossHatch);
            if (placementsOf(step).front().digit != current)
                for (const Step& left : findAll(position, CrossHatch))
                    QVERIFY(left.placements.front().digit != current);
            current = placementsOf(step).front().digit;
            apply(std::get<Step>(step), position);
        }
        QVERIFY(position.full());
    }

    void plainBacktrackingGuessesEveryDigit()
    {
        const Position start = puzzleOf(lines::easy).start();
        const auto steps = stepsOf(start, {{}});
        QVERIFY(!firstUnproved(start, steps));
        QVERIFY(std::ranges::count(steps, EventKind::Step, kindOf) == 0);
        QCOMPARE(placementsOf(steps.front()).front().cell, start.emptyCells().first());
        QCOMPARE(Recording(start, {{}}).size(), static_cast<int>(steps.size()));
    }

    void randomOrderRepeatsForASeed()
    {
        const Position start = Puzzle().start();
        QVERIFY(stepsOf(start, {.guessSeed = 1}) == stepsOf(start, {.guessSeed = 1}));
        QVERIFY(stepsOf(start, {.guessSeed = 1}) != stepsOf(start, {.guessSeed = 2}));
    }

    void endsWithoutASolution()
    {
        const Position start = puzzleOf(lines::noSolution).start();
        QCOMPARE(Recording(start, Method()).outcome(), Outcome::NoSolution);
        QCOMPARE(kindOf(stepsOf(start, {}).back()), EventKind::DeadEnd);
        QVERIFY(!firstUnproved(start, stepsOf(start, {})));
        const Recording clashing(puzzleOf("11..............").start(), Method());
        QCOMPARE(clashing.outcome(), Outcome::NoSolution);
        QCOMPARE(clashing.size(), 0);
    }
};

PASAPAS_TEST(WalkTest)

} // namespace pasapas::test

#include "walk_test.moc"
