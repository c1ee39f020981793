#include "core/search/counting.h"
#include "core/search/general/implied_sums.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "core/setter/variant.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>
#include <thread>

namespace pasapas::test {

using general::Filter;
using general::FlatSum;

/// The general search and its parts, against trying everything.
class GeneralTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t noLimit = 1'000'000'000;

    /// Fills the cells in order, and asks only the kinds' plain definitions.
    static std::uint64_t countPlainly(const Plan& plan, const Position& bare)
    {
        if (!plainBreaches(plan, bare.grid()).empty())
            return 0;
        if (bare.full())
            return 1;
        std::uint64_t count = 0;
        const Cell next = bare.emptyCells().first();
        for (const Digit digit : bare.candidates(next)) {
            Position further = bare;
            further.place({next, digit});
            count += countPlainly(plan, further);
        }
        return count;
    }

    static Puzzle keepingGivens(Puzzle puzzle, int givens, Random& random)
    {
        while (puzzle.givens.filled().size() > givens)
            puzzle.givens.set(random.pick(puzzle.givens.filled()), std::nullopt);
        return puzzle;
    }

    /// Calls `visit` with each way to fill the cells from one on that meets the sum.
    static void forEachFilling(const Rules& rules, std::span<const FlatSum::Addend> addends, int total,
                               const CellOptions& options, Grid& grid, const std::function<void()>& visit)
    {
        if (addends.empty()) {
            if (total == 0 && repeats(rules, grid).empty())
                visit();
            return;
        }
        const FlatSum::Addend& next = addends.front();
        for (const Digit digit : options[next.cell.index()]) {
            grid.set(next.cell, digit);
            forEachFilling(rules, addends.subspan(1), total - next.weight * digit.value(), options, grid, visit);
        }
    }

    /// A few cells of the first two rows, with weights, options, and a total that their options could make.
    static Balance randomSum(const Rules& rules, CellOptions& options, Random& random)
    {
        std::array<Balance::Term, 3> terms{{{{}, 1}, {{}, -1}, {{}, 2 + random.below(9)}}};
        const int kinds = 1 + random.below(3);
        CellSet free = rules.line(HouseKind::Row, 1) | rules.line(HouseKind::Row, 1 + random.below(2));
        int total = 0;
        for (int count = 1 + random.below(5); count > 0; --count) {
            const Cell cell = random.pick(free);
            free.erase(cell);
            for (int digits = 1 + random.below(6); digits > 0; --digits)
                options[cell.index()].insert(random.pick(rules.digits()));
            Balance::Term& term = terms[random.below(kinds)];
            term.cells.push_back(cell);
            total += term.weight * random.pick(options[cell.index()]).value();
        }
        Balance balance{{terms.begin(), terms.end()}, total + random.below(5) / 4};
        rules.group(balance);
        return balance;
    }

private slots:
    void aSumKeepsEveryDigitThatCanMeetIt()
    {
        Random random(1);
        int narrowed = 0;
        for (int round = 0; round < cases(4000); ++round) {
            const RulesPtr rules = Rules::of(Plan(std::array{6, 9, 16}[round % 3]));
            CellOptions options{};
            const FlatSum sum(*rules, randomSum(*rules, options, random));
            general::Narrowed out;
            const bool alive = sum.narrow(options, out);
            CellOptions left = options;
            for (int index = 0; index < out.count; ++index)
                left[out.cells[index].index()] = out.options[index];
            narrowed += left != options ? 1 : 0;
            Grid grid(*rules);
            forEachFilling(*rules, sum.addends, sum.total, options, grid, [&] {
                DigitSet held;
                for (const Cell cell : grid.filled()) {
                    QVERIFY(alive && left[cell.index()].contains(grid[cell]));
                    held.insert(grid[cell]);
                }
                QVERIFY(held.contains(out.needed));
            });
        }
        QVERIFY(narrowed > cases(4000) / 2);
    }

    void impliedSumsHoldInTheSolution()
    {
        Random random(2);
        int withOuties = 0;
        for (const Variant& variant : everyKind()) {
            const Puzzle puzzle = puzzleOf(variant, random);
            const Grid solution = solutionOf(puzzle);
            for (const Filter& filter : impliedSums(*puzzle.rules, Filter::allOf(*puzzle.rules))) {
                const auto& sum = std::get<FlatSum>(filter.form);
                int total = 0;
                for (const FlatSum::Addend& addend : sum.addends)
                    total += addend.weight * solution[addend.cell].value();
                QCOMPARE(total, sum.total);
                withOuties += sum.addends.back().weight < 0 ? 1 : 0;
            }
        }
        QVERIFY(withOuties > 0);
    }

    void countsWhatThePlainDefinitionsAllow()
    {
        Random random(3);
        std::set<std::uint64_t> seen;
        for (const KindList& kinds : kindsAndMixtures(cases(60), random)) {
            Puzzle puzzle = keepingGivens(solvedWith(kinds, random), 6, random);
            const Position start = puzzle.start();
            // One more given, which may well be wrong.
            const Cell extra = random.pick(start.emptyCells());
            puzzle.givens.set(extra, random.pick(start.candidates(extra)));
            const std::uint64_t expected = countPlainly(puzzle.rules->plan(), {Rules::of(Plan(6)), puzzle.givens});
            QVERIFY2(findSolutions(puzzle, noLimit).count == expected, puzzle.line().c_str());
            QVERIFY2(countSolutions(puzzle.start(), noLimit, 3) == expected, puzzle.line().c_str());
            seen.insert(std::min<std::uint64_t>(expected, 2));
        }
        QCOMPARE(seen.size(), 3U);
    }

    void manyFiltersShareSlots()
    {
        const Puzzle puzzle = puzzleOf(std::string(81, '.') + " rules=anti-knight,anti-king,nonconsecutive");
        QVERIFY(Filter::allOf(*puzzle.rules).size() > 128);
        std::set<std::string> grids;
        const Solutions found = visitSolutions(puzzle.start(), noLimit, [&](const Grid& grid) {
            QVERIFY(plainBreaches(puzzle.rules->plan(), grid).empty());
            grids.insert(grid.line());
        });
        // The known number of grids for the Miracle Sudoku's rules.
        QVERIFY(found.count == 72 && grids.size() == 72);
    }

    void aLongCountIsTheSameOnAnyThreads()
    {
        Random random(4);
        const Puzzle classic = keepingGivens({Rules::classic(), randomSolution(Rules::classic(), random)}, 25, random);
        // Its cages have implied sums, which arrive in the middle of the count.
        const Puzzle killer =
            puzzleOf("1" + std::string(35, '.') + " cages=9:B1+B2+C2,11:B3+B4+C4,8:D1+E1,10:E4+E5+F5");
        for (const Puzzle& puzzle : {classic, killer, Puzzle{Rules::of(Plan(5, true))}}) {
            const std::uint64_t expected = findSolutions(puzzle, noLimit).count;
            QVERIFY2(expected > 1000, puzzle.line().c_str());
            for (const int threads : {1, 4}) {
                QCOMPARE(countSolutions(puzzle.start(), noLimit, threads), expected);
                QCOMPARE(countSolutions(puzzle.start(), expected - 1, threads), expected - 1);
                QCOMPARE(countSolutions(puzzle.start(), 1, threads), 1U);
            }
        }
        QCOMPARE(countSolutions(puzzleOf(lines::noSolution).start(), noLimit, 4), 0U);
    }

    void anEndlessCountStopsAtItsLimitOrWhenAsked()
    {
        for (const int size : {9, 16}) {
            const Position blank = Puzzle{Rules::of(Plan(size))}.start();
            QCOMPARE(countSolutions(blank, 5000, 4), 5000U);
            std::optional<std::uint64_t> count = 0;
            {
                const std::jthread counter([&](const std::stop_token& stop) {
                    count = countSolutions(blank, std::numeric_limits<std::uint64_t>::max(), 4, stop);
                });
                // Gives it time to get under way.
                findSolutions(blank, 20'000);
            }
            QVERIFY(!count);
        }
    }
};

PASAPAS_TEST(GeneralTest)

} // namespace pasapas::test

#include "general_test.moc"
