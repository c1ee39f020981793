#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/unneeded.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class UnneededTest : public QObject {
    Q_OBJECT

private slots:
    void withoutThemAllTheSolveIsNoHarder()
    {
        Random random(1);
        int found = 0;
        for (const KindList& kinds : kindsAndMixtures(cases(15), random)) {
            Puzzle puzzle = puzzleWith(kinds, random);
            const Grid solution = solutionOf(puzzle);
            const Cell extra = random.pick(puzzle.rules->cells());
            puzzle.givens.set(extra, solution[extra]);
            const auto unneeded = findUnneeded(puzzle);
            if (!unneeded)
                continue;
            found += static_cast<int>(unneeded->clues.size());
            const Puzzle lean = withOnly(puzzle, cluesLess(cluesOf(puzzle), unneeded->clues));
            QVERIFY(findSolutions(lean).unique());
            Position whole = properStart(puzzle);
            Position without = properStart(lean);
            QVERIFY(rankOf(deduceAll(without, allTechniques()).value()) <=
                    rankOf(deduceAll(whole, allTechniques()).value()));
            QCOMPARE(without.grid(), solution);
        }
        QVERIFY(found > 0);
    }

    void ofTwoCluesThatSayTheSameOneStays()
    {
        // Only A1 tells apart the two ways to fill the rectangle A1, A2, C1, C2.
        const Puzzle puzzle = puzzleOf("..343412..434321 odd=A1,C2");
        const Unneeded unneeded = findUnneeded(puzzle).value();
        const Puzzle lean = withOnly(puzzle, cluesLess(cluesOf(puzzle), unneeded.clues));
        QVERIFY(findSolutions(lean).unique() && !unneeded.cut);
        QCOMPARE(lean.rules->plan().constraints().size(), 1U);
    }

    void aSpentBudgetCallsNothingUnneeded() { QVERIFY(!findUnneeded(puzzleOf(lines::backtracks), Budget(0))); }
};

PASAPAS_TEST(UnneededTest)

} // namespace pasapas::test

#include "unneeded_test.moc"
