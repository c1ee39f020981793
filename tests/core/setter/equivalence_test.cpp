#include "core/search/solver.h"
#include "core/setter/canonical.h"
#include "core/setter/repeats.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class EquivalenceTest : public QObject {
    Q_OBJECT

    /// Every order of the lines that keeps the boxes.
    static std::vector<std::vector<int>> lineOrders(std::vector<int> order, int together)
    {
        std::vector<std::vector<int>> orders;
        do {
            if (std::ranges::all_of(
                    order, [&](int at) { return order[at] / together == order[at - at % together] / together; }))
                orders.push_back(order);
        } while (std::ranges::next_permutation(order).found);
        return orders;
    }

    static std::string leastByTryingAll(const Puzzle& puzzle)
    {
        const Rules& rules = *puzzle.rules;
        const Transformation same = Transformation::identity(rules);
        const auto columnOrders = lineOrders(same.columns, stackWidth(rules));
        std::string least = "~";
        for (const auto& rows : lineOrders(same.rows, bandHeight(rules)))
            for (const auto& columns : columnOrders)
                for (const bool transposed : {false, canTranspose(rules)}) {
                    std::string line = Transformation{transposed, rows, columns, same.digits}.appliedTo(puzzle).line();
                    std::map<char, char> labels{{'.', '.'}};
                    for (char& symbol : line)
                        symbol = labels.try_emplace(symbol, static_cast<char>('0' + labels.size())).first->second;
                    least = std::min(least, line);
                }
        return least;
    }

private slots:
    void theGridsOfFourByFourFallIntoTwoClasses()
    {
        const RulesPtr rules = Rules::of(Plan(4));
        std::map<std::string, int> classes;
        visitSolutions(Puzzle{rules}.start(), 1000, [&](const Grid& grid) {
            ++classes[canonicalOf({rules, grid}).line()];
        });
        QCOMPARE(classes, (std::map<std::string, int>{{"1234341221434321", 96}, {"1234341223414123", 192}}));
    }

    void theCanonicalFormIsTheLeastOfAll()
    {
        Random random(2);
        for (const int size : {4, 4, 4, 4, 4, 4, 6, 6, 6}) {
            const Puzzle puzzle = minimalPuzzle(random, Rules::of(Plan(size)));
            QCOMPARE(canonicalOf(puzzle).line(), leastByTryingAll(puzzle));
            const Puzzle solved{puzzle.rules, solutionOf(puzzle)};
            QCOMPARE(canonicalOf(solved).line(), leastByTryingAll(solved));
        }
    }

    void aDisguiseIsSeenThroughAndNamed()
    {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            Puzzle puzzle = minimalPuzzle(random, Rules::of(Plan(std::array{9, 9, 6, 8}[round % 4])));
            if (round % 10 == 0)
                puzzle.givens = solutionOf(puzzle);
            const Transformation how = Transformation::random(*puzzle.rules, random);
            const Puzzle disguised = how.appliedTo(puzzle);
            QCOMPARE(solutionOf(disguised), how.appliedTo({puzzle.rules, solutionOf(puzzle)}).givens);
            QCOMPARE(how.inverse().appliedTo(disguised), puzzle);
            QCOMPARE(canonicalOf(disguised), canonicalOf(puzzle));
            QCOMPARE(transformationBetween(puzzle, disguised).value().appliedTo(puzzle), disguised);
        }
    }

    void turnsAndMirrorsKeepAPuzzleButAStraySwapDoesNot()
    {
        const Puzzle puzzle = puzzleOf(lines::easy);
        const Transformation turn = Transformation::turn(*puzzle.rules);
        QCOMPARE(turn.sourceOf(cell("A9")), cell("A1"));
        QCOMPARE(turn.then(turn).then(turn), turn.inverse());
        QVERIFY(transformationBetween(puzzle, Transformation::mirror(*puzzle.rules).then(turn).appliedTo(puzzle)));
        Transformation stray = Transformation::identity(*puzzle.rules);
        std::swap(stray.columns[2], stray.columns[3]);
        QVERIFY(!transformationBetween(puzzle, stray.appliedTo(puzzle)));
    }

    void repeatsAreNoticed()
    {
        Random random(4);
        Repeats repeats;
        const Puzzle puzzle = puzzleOf(lines::easy);
        QVERIFY(!repeats.add(1, puzzleOf(lines::medium)) && !repeats.add(2, puzzle) && !repeats.add(3, Puzzle()));
        QCOMPARE(repeats.add(4, Transformation::random(*puzzle.rules, random).appliedTo(puzzle))->number, 2);
    }
};

PASAPAS_TEST(EquivalenceTest)

} // namespace pasapas::test

#include "equivalence_test.moc"
