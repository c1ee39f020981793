#include "core/setter/diagnosis.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void aProperPuzzleHasNoTypos()
    {
        const Diagnosis diagnosis = diagnose(puzzleOf(lines::easy));
        QVERIFY(diagnosis.solutions.unique() && diagnosis.typos.empty());
    }

    void showsAClash()
    {
        const Puzzle puzzle = TypoFix{{}, candidate("A1", 2)}.appliedTo(puzzleOf(lines::easy));
        QVERIFY(diagnose(puzzle).culprits == clashes(*puzzle.rules, puzzle.givens));
    }

    void theCulpritsAreAMinimalSet()
    {
        const Puzzle puzzle = puzzleOf(lines::noSolution);
        const CellSet culprits = diagnose(puzzle).culprits;
        Puzzle core;
        for (const Cell culprit : culprits)
            core.givens.set(culprit, puzzle.givens[culprit]);
        QVERIFY(findSolutions(core.start()).none());
        for (const Cell culprit : culprits)
            QVERIFY(!findSolutions(TypoFix{Candidate{culprit, {}}, {}}.appliedTo(core).start()).none());
    }

    void severalSolutionsAreShownAndSettled()
    {
        for (Puzzle puzzle : {puzzleOf(lines::severalSolutions), Puzzle()}) {
            const Diagnosis diagnosis = diagnose(puzzle);
            const Position other(puzzle.rules, diagnosis.other);
            QVERIFY(other.full() && !other.clashing() && diagnosis.other != diagnosis.solutions.first);
            for (const Candidate given : diagnosis.settling)
                puzzle.givens.set(given.cell, given.digit);
            QVERIFY(findSolutions(puzzle.start()).unique() && solutionOf(puzzle) == diagnosis.solutions.first);
        }
    }

    void aSpentBudgetClaimsNothingThatItHasNotShown()
    {
        const Puzzle puzzle = puzzleOf(lines::severalSolutions);
        const Diagnosis whole = diagnose(puzzle);
        QVERIFY(!whole.cut && diagnose(puzzle, Budget(1)).cut);
        for (std::int64_t work = Budget::microsecond; work < Budget::second; work *= 4) {
            const Diagnosis some = diagnose(puzzle, Budget(work));
            QVERIFY(!some.solutions.none() && !some.solutions.unique());
            QVERIFY(some.cut ? some.settling.empty() : some.settling == whole.settling);
            QVERIFY(some.cut ? some.typos.size() <= whole.typos.size() : some.typos.size() == whole.typos.size());
        }
    }

    void eachKindOfTypoIsFoundAndEveryMendWorks()
    {
        Random random(12);
        const Puzzle puzzle = generate({Grade::Hard, Symmetry::Rotate}, random).value();
        const Grid solution = solutionOf(puzzle);
        std::array<int, 4> tried{};
        for (const Cell given : puzzle.givens.filled()) {
            const Candidate right{given, solution[given]};
            const Cell next =
                puzzle.rules->cellAt(puzzle.rules->rowOf(given), std::abs(puzzle.rules->columnOf(given) - 1));
            const Candidate moved{next, right.digit};
            const std::array<TypoFix, 4> slips{TypoFix{right, Candidate{given, Digit(right.digit.value() % 9 + 1)}},
                                               {right, {}},
                                               {{}, moved},
                                               {right, moved}};
            for (std::size_t kind = 0; kind < (puzzle.givens.at(next) ? 2 : 4); ++kind) {
                const Puzzle typed = slips[kind].appliedTo(puzzle);
                if (tried[kind] == 2 || findSolutions(typed.start()).unique())
                    continue;
                ++tried[kind];
                const std::vector<TypoFix> typos = diagnose(typed).typos;
                QCOMPARE(std::ranges::count(typos, TypoFix{slips[kind].in, slips[kind].out}), 1);
                for (const TypoFix& mend : typos)
                    QVERIFY(findSolutions(mend.appliedTo(typed).start()).unique());
            }
        }
        QCOMPARE(std::ranges::count(tried, 2), 4);
    }
};

PASAPAS_TEST(DiagnosisTest)

} // namespace pasapas::test

#include "diagnosis_test.moc"
