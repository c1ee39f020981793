#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "core/setter/variant.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class SolverTest : public QObject {
    Q_OBJECT

    /// Too simple to be wrong.
    static std::uint64_t countPlainly(const Position& position)
    {
        if (position.full())
            return 1;
        std::uint64_t count = 0;
        const Cell next = position.emptyCells().first();
        for (const Digit digit : position.candidates(next)) {
            Position further = position;
            further.place({next, digit});
            count += countPlainly(further);
        }
        return count;
    }

private slots:
    void countsTheGridsOfFourByFour()
    {
        QCOMPARE(findSolutions(puzzleOf("................").start(), 1000).count, 288U);
    }

    void countsTheOtherBoards()
    {
        const auto count = [](const Variant& board) {
            return findSolutions(Puzzle{Rules::of(board.plan())}.start(), 1'000'000).count;
        };
        QCOMPARE(count({.size = 4, .latin = true}), 576U);
        QCOMPARE(count({.size = 3, .latin = true, .diagonal = true}), 0U);
        QCOMPARE(count({.size = 5, .latin = true, .diagonal = true}), 960U);
        QCOMPARE(count({.size = 4, .diagonal = true}), 48U);
        QCOMPARE(count({.size = 3, .magic = true}), 8U);
    }

    void tellsNoneOneAndSeveral()
    {
        QVERIFY(findSolutions(puzzleOf(lines::noSolution).start()).none());
        QVERIFY(findSolutions(puzzleOf("11..............").start()).none());
        QVERIFY(findSolutions(puzzleOf(lines::backtracks).start()).unique());
        QVERIFY(findSolutions(puzzleOf(lines::severalSolutions).start()).several());
    }

    void agreesWithPlainCounting()
    {
        Random random(1);
        const RulesPtr rules = Rules::of(Plan(6));
        std::set<std::uint64_t> seen;
        for (int round = 0; round < 150; ++round) {
            Position position(rules, Grid(*rules));
            for (int given = 0; given < 10; ++given)
                if (const Cell at = random.pick(position.emptyCells()); !position.candidates(at).empty())
                    position.place({at, random.pick(position.candidates(at))});
            const std::uint64_t expected = countPlainly(position);
            QCOMPARE(findSolutions(position, 1'000'000).count, expected);
            seen.insert(std::min<std::uint64_t>(expected, 2));
        }
        QCOMPARE(seen.size(), 3U);
    }

    void fillsTheLargestBoard()
    {
        const RulesPtr rules = Rules::of(Plan(16));
        const Position filled(rules, findSolutions(Puzzle{rules}, 1).first);
        QVERIFY(filled.full() && !filled.clashing());
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(findSolutions(Puzzle().start(), 1'000'000'000, stop.get_token()).count, 0U);
    }
};

PASAPAS_TEST(SolverTest)

} // namespace pasapas::test

#include "solver_test.moc"
