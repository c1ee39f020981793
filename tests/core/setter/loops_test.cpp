#include "core/board/kinds/kinds.h"
#include "core/search/solver.h"
#include "core/setter/editing.h"
#include "tests/support/mixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

/// Holds each kind that may close into a loop to its rule, as it would be said of a ring with no first cell.
class LoopsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 6;

    static bool keepsRing(const ConstraintKind& kind, const std::vector<Cell>& ring, const Grid& grid)
    {
        const int count = static_cast<int>(ring.size());
        const auto at = [&](int index) { return grid.valueAt(ring[index % count]); };
        const auto box = [&, boxes = Plan(side).boxes()](int index) { return boxes[ring[index % count].index()]; };
        std::set<int> digits;
        std::set<int> totals;
        bool kept = true;
        for (int index = 0; index < count; ++index) {
            digits.insert(at(index));
            std::set<int> classes;
            for (const int value : {at(index), at(index + 1), at(index + 2)})
                classes.insert(&kind == &kinds::modularLine ? value % 3 : (value - 1) / 2);
            if (&kind == &kinds::whisper)
                kept = kept && std::abs(at(index) - at(index + 1)) >= side / 2;
            if (loopPeriodOf(kind) == 3)
                kept = kept && classes.size() == 3;
            int total = 0;
            for (int along = index + 1; box(index) != box(index + 1) && box(along) == box(index + 1); ++along)
                total += at(along);
            if (total > 0)
                totals.insert(total);
        }
        if (&kind == &kinds::renban)
            return std::ssize(digits) == count && *digits.rbegin() - *digits.begin() == count - 1;
        if (&kind == &kinds::nabner)
            return std::ssize(digits) == count &&
                   std::ranges::none_of(digits, [&digits](int digit) { return digits.contains(digit + 1); });
        return &kind == &kinds::regionSumLine ? totals.size() <= 1 : kept;
    }

private slots:
    void aLoopKeepsItsRuleFromWhereverItIsBegun()
    {
        Random random(1);
        const Puzzle blank{Rules::of(Plan(side))};
        std::vector<Grid> grids(cases(1500));
        for (Grid& grid : grids)
            grid = findRandomSolution(blank.start(), random).value();
        for (const ConstraintKind* kind : {&kinds::whisper, &kinds::renban, &kinds::nabner, &kinds::regionSumLine,
                                           &kinds::entropicLine, &kinds::modularLine}) {
            int keptRings = 0;
            for (const auto& indexes :
                 std::vector<std::vector<int>>{{8, 9, 15}, {2, 3, 9, 8}, {7, 8, 9, 14, 13}, {7, 8, 9, 15, 14, 13}}) {
                std::vector<Cell> ring(indexes.begin(), indexes.end());
                for (std::size_t turn = 0; turn < ring.size(); ++turn) {
                    std::ranges::rotate(ring, ring.begin() + 1);
                    Constraint loop{kind, ring};
                    loop.cells.push_back(ring.front());
                    Plan plan(side);
                    plan.add(loop);
                    QVERIFY(!plan.flaw());
                    const RulesPtr rules = Rules::of(plan);
                    for (const Grid& grid : grids) {
                        const bool kept = keepsRing(*kind, ring, grid);
                        keptRings += kept ? 1 : 0;
                        QCOMPARE(plainBreaches(plan, grid).empty(), kept);
                        // With the ring blank, only the primitives say whether its digits may stand.
                        Puzzle open{rules, grid};
                        for (const Cell cell : ring)
                            open.givens.set(cell, std::nullopt);
                        bool found = false;
                        visitSolutions(open.start(), 100, [&](const Grid& one) { found = found || one == grid; });
                        QCOMPARE(found, kept);
                    }
                }
            }
            QVERIFY(keptRings > 0);
        }
    }

    void thirdsSpeakOfEachPairAcrossTheJoinOnce()
    {
        const auto puzzle = Puzzle::fromLine(std::string(81, '.') + " entropic-lines=C3+C4+C5+D5+D4+D3+C3");
        QCOMPARE(puzzle.value().rules->relations().size(), 15U);
    }
};

PASAPAS_TEST(LoopsTest)

} // namespace pasapas::test

#include "loops_test.moc"
