#include "core/search/solver.h"
#include "core/setter/fewest.h"
#include "core/setter/fewest_trace.h"
#include "core/setter/generator.h"
#include "core/setter/reduction.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class FewestTest : public QObject {
    Q_OBJECT

    static std::multiset<std::string> searchAll(const Puzzle& solved, int clues, const CellSet& kept = {})
    {
        std::multiset<std::string> lines;
        const FewestSearch search(solved, clues, kept);
        for (int part = 0; part < search.partCount(); ++part)
            search.search(part, [&lines](const Puzzle& puzzle) { lines.insert(puzzle.line()); });
        return lines;
    }

    static void tryEveryChoice(const Puzzle& solved, int left, const CellSet& chosen, CellSet rest,
                               std::multiset<std::string>& lines)
    {
        if (left == 0 && findSolutions(givingOnly(solved, chosen)).unique())
            lines.insert(givingOnly(solved, chosen).line());
        for (const Cell next : left > 0 ? rest : CellSet()) {
            rest.erase(next);
            tryEveryChoice(solved, left - 1, chosen | CellSet{next}, rest, lines);
        }
    }

    static bool avoidable(const Puzzle& solved, const CellSet& cells)
    {
        return findSolutions(givingOnly(solved, solved.rules->cells() - cells)).unique();
    }

    static Puzzle solvedOf(const Puzzle& puzzle) { return {puzzle.rules, solutionOf(puzzle)}; }

private slots:
    void everySetIsUnavoidableAndMinimal()
    {
        Random random(1);
        std::size_t count = 0;
        for (const Variant& variant : everyKind()) {
            const Puzzle solved = solvedOf(puzzleOf(variant, random));
            for (const auto& [cells, other] : findUnavoidable(solved, 9)) {
                ++count;
                QVERIFY(differences(other, solved.givens) == cells && clashes(*solved.rules, other).empty());
                for (const Cell given : cells)
                    QVERIFY(avoidable(solved, cells.without(given)));
            }
        }
        QVERIFY(count > 50);
    }

    void noSetIsMissed()
    {
        // Any other solution differs from this one in some set, and it may be a small one.
        const Puzzle solved = solvedOf(puzzleOf(lines::medium));
        const std::vector<Unavoidable> sets = findUnavoidable(solved);
        Random random(2);
        int small = 0;
        for (int round = 0; round < 200; ++round) {
            CellSet givens;
            while (givens.size() < 27)
                givens.insert(random.pick(solved.rules->cells()));
            const auto unhit = findUnhit(solved, givens);
            QCOMPARE(unhit.has_value(), findSolutions(givingOnly(solved, givens)).several());
            if (unhit && unhit->cells.size() <= defaultUnavoidableSize) {
                ++small;
                QCOMPARE(std::ranges::count(sets, unhit->cells, &Unavoidable::cells), 1);
            }
        }
        QVERIFY(small > 100);
    }

    void theSearchFindsWhatTryingEveryChoiceDoes()
    {
        Random random(3);
        const auto compare = [](const Puzzle& solved, int clues, const CellSet& kept) {
            std::multiset<std::string> expected;
            tryEveryChoice(solved, clues - kept.size(), kept, solved.rules->cells() - kept, expected);
            QCOMPARE(searchAll(solved, clues, kept), expected);
        };
        for (const char* grid : {"1234341221434321", "1234341223414123"})
            for (const int clues : {3, 4, 5})
                compare(puzzleOf(grid), clues, {});
        for (const int size : {6, 9, 9}) {
            const Puzzle puzzle = minimalPuzzle(random, Rules::of(Plan(size)));
            CellSet kept = puzzle.givens.filled();
            for (int dropped = 0; dropped < (size == 6 ? 3 : 2); ++dropped)
                kept.erase(random.pick(kept));
            compare(solvedOf(puzzle), puzzle.givens.filled().size(), kept);
        }
    }

    void aDeepSearchFindsThePuzzleThatItCameFrom()
    {
        Random random(5);
        const Puzzle puzzle = minimalPuzzle(random, Rules::of(Plan(6)));
        const auto found = searchAll(solvedOf(puzzle), puzzle.givens.filled().size(), {puzzle.givens.filled().first()});
        QCOMPARE(found.count(puzzle.line()), 1U);
        QVERIFY(searchAll(solvedOf(puzzle), 7).empty());
    }

    void theWatchedSearchShowsThatFourAreNeeded()
    {
        for (const char* grid : {"1234341221434321", "1234341223414123"}) {
            const FewestTrace trace = FewestTrace::of(puzzleOf(grid));
            QCOMPARE(trace.moments.back().clues.size(), 4);
            QVERIFY(findSolutions(givingOnly(puzzleOf(grid), trace.moments.back().clues)).unique());
        }
    }

    void aReducedPuzzleIsMinimal()
    {
        Random random(4);
        const Puzzle puzzle = generate({.symmetry = Symmetry::Rotate}, random).value();
        QVERIFY(!redundantGivens(puzzle).empty());
        const Puzzle least = reduced(puzzle, Symmetry::None);
        QVERIFY(findSolutions(least).unique() && redundantGivens(least).empty() &&
                differences(least.givens, puzzle.givens).empty());
        const Puzzle symmetric = reduced(puzzle, symmetryOf(puzzle));
        QVERIFY(symmetric != puzzle && findSolutions(symmetric).unique());
        QCOMPARE(symmetryOf(symmetric), Symmetry::Rotate);
    }
};

PASAPAS_TEST(FewestTest)

} // namespace pasapas::test

#include "fewest_test.moc"
