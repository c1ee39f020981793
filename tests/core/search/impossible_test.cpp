#include "core/search/solver.h"
#include "core/search/totals.h"
#include "core/setter/diagnosis.h"
#include "core/setter/variant.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

/// Sparse boards on which a plain search never ends.
class ImpossibleTest : public QObject {
    Q_OBJECT

    /// The digits 1 to 4 have three places in the first box.
    static Puzzle pigeonhole(bool diagonal)
    {
        Puzzle puzzle{Rules::of(Variant{.size = 16, .diagonal = diagonal}.plan())};
        const auto give = [&puzzle](int row, int column, int digit) {
            puzzle.givens.set(puzzle.rules->cellAt(row, column), Digit(digit));
        };
        for (int digit = 1; digit <= 4; ++digit) {
            give(0, 3 + digit, digit);
            give(1, 7 + digit, digit);
            give(3 + digit, 0, digit);
            give(7 + digit, 1, digit);
        }
        give(3, 3, 16);
        return puzzle;
    }

    static Puzzle killer(const char* cages) { return puzzleOf(std::string(81, '.') + " cages=" + cages); }

    static CellOptions optionsOf(const Position& position)
    {
        CellOptions options{};
        for (const Cell cell : position.rules().cells())
            options[cell.index()] =
                position.grid().at(cell) ? DigitSet{position.grid()[cell]} : position.candidates(cell);
        return options;
    }

private slots:
    void aCageAsLargeAsAHouseNeedsEveryDigit()
    {
        Puzzle puzzle = puzzleOf(std::string(81, '.') + " open-cages=B2+B3+B4+C2+C3+C4+D2+D3+D4");
        for (const char* outside : {"B5", "C1", "D8"})
            puzzle.givens.set(cell(outside), Digit(1));
        QVERIFY(findSolutionsWithin(puzzle.start(), 1).none());
    }

    void aSearchThatGivesUpClaimsNothing()
    {
        const Solutions found = findSolutionsWithin(puzzleOf(std::string(81, '.') + " rules=anti-knight").start(), 1);
        QVERIFY(!found.settled && !found.none() && !found.unique() && !found.several());
    }

    void findsAPigeonhole()
    {
        for (const bool diagonal : {false, true})
            QVERIFY(findSolutions(pigeonhole(diagonal)).none());
    }

    void findsTotalsThatContradictHouses()
    {
        const Puzzle box = killer("15:G7+G8+G9,15:H7+H8+H9,16:I7+I8+I9");
        QVERIFY(totalsDisagree(*box.rules, optionsOf(box.start())));
        const Diagnosis diagnosis = diagnose(box);
        QVERIFY(diagnosis.solutions.none() && diagnosis.culprits.empty() && diagnosis.typos.empty());
    }

    void findsTotalsOutOfBounds()
    {
        // Twelve cells of two rows come to 78 at most.
        const Puzzle rows = killer("20:H1+H2+I1,20:H3+I2+I3,20:H4+H5+I4,19:H6+I5+I6");
        QVERIFY(!totalsDisagree(*rows.rules, optionsOf(rows.start())));
        QVERIFY(!relaxed(*rows.rules, optionsOf(rows.start()), 256));
    }

    void neverRulesOutASolution()
    {
        Random random(5);
        for (const Variant& variant : everyKind()) {
            const Puzzle puzzle = puzzleOf(variant, random);
            const Grid solution = solutionOf(puzzle);
            const CellOptions options = optionsOf(puzzle.start());
            QVERIFY(!totalsDisagree(*puzzle.rules, options));
            const auto left = relaxed(*puzzle.rules, options, 100);
            QVERIFY(left);
            for (const Cell cell : puzzle.rules->cells())
                QVERIFY((*left)[cell.index()].contains(solution[cell]));
        }
    }
};

PASAPAS_TEST(ImpossibleTest)

} // namespace pasapas::test

#include "impossible_test.moc"
