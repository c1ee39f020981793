#include "core/board/kinds/cages.h"
#include "core/scan/scan.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

/// What the rules may and may not do with what was seen.
class ScanTest : public QObject {
    Q_OBJECT

    static CellReading readCell(int value, int rival = 0, float chance = 0, float handwritten = -8)
    {
        CellReading seen{.handwritten = handwritten, .height = 0.5F};
        seen.chances[rival] = chance;
        seen.chances[value] = 1 - chance;
        return seen;
    }

    /// With everything clear.
    static GridReading readingOf(const Puzzle& puzzle)
    {
        constexpr float sure = 8;
        const Plan& plan = puzzle.rules->plan();
        const std::vector<int> boxes = plan.boxes();
        GridReading reading{.size = plan.size};
        for (const Cell cell : plan.cells())
            reading.cells.push_back(readCell(puzzle.givens.valueAt(cell)));
        std::vector<int> cages(reading.cells.size());
        for (const auto& [cells, total] : kinds::cagesOf(plan)) {
            for (const Cell cell : cells)
                cages[cell.index()] = cells.first().index();
            reading.cells[cells.first().index()].total.odds = sure;
            reading.cells[cells.first().index()].total.chances[total] = 1;
        }
        for (int cell = 0; cell < reading.cellCount(); ++cell)
            for (const int down : {0, 1}) {
                const int next = (cell + (down == 1 ? plan.size : 1)) % reading.cellCount();
                reading.cells[cell].walls[down] = {boxes[cell] != boxes[next] ? sure : -sure,
                                                   cages[cell] != cages[next] ? sure : -sure, -sure};
            }
        return reading;
    }

    /// Makes each of its digits very like its copies, and unlike the rest.
    static void addLikeness(GridReading& reading, const Grid& truth)
    {
        for (const Cell cell : truth.filled()) {
            reading.cells[cell.index()].likeness.resize(reading.cells.size());
            for (const Cell other : truth.filled().without(cell))
                reading.cells[cell.index()].likeness[other.index()] = truth[cell] == truth[other] ? 0.99F : 0.85F;
        }
    }

    /// It has givens to spare, so the rules cannot tell that one is missing.
    static Puzzle symmetric()
    {
        Puzzle roomy = puzzle();
        const Grid solution = solutionOf(roomy);
        for (const Cell cell : puzzle().givens.filled())
            roomy.givens.set(Cell(80 - cell.index()), solution[Cell(80 - cell.index())]);
        return roomy;
    }

    /// In that puzzle A6 is a given 8, and A1 is empty.
    static Scan scanWith(const char* name, const CellReading& seen)
    {
        GridReading reading = readingOf(puzzle());
        reading.cells[cell(name).index()] = seen;
        return scanOf(reading);
    }

    static Puzzle puzzle()
    {
        return puzzleOf(".....8...653.7.....1....75.837...6...6....2.......4.8.329.5..7.4...6..28...74...9");
    }

private slots:
    void aHighlightThatGivesAGivenTheGroundOfABlankLeavesItAGiven()
    {
        using Colour = CellReading::Colour;
        const Colour gold{50, 0, 42};
        const Colour green{50, -8, 21};
        const Colour blue{50, -8, -22};
        GridReading reading = readingOf(symmetric());
        reading.medium = Medium::TexturedScreen;
        for (const char* written : {"A2", "B4"})
            reading.cells[cell(written).index()] = readCell(1);
        for (int index = 0; CellReading & seen : reading.cells) {
            const bool given = symmetric().givens.at(Cell(index)).has_value();
            const bool washed = index++ / reading.size == 1;
            seen.ink = {100, 0, 0};
            seen.ground = given ? (washed ? green : gold) : (washed ? blue : green);
        }
        const Scan scan = scanOf(reading);
        QCOMPARE(scan.sheet.puzzle.givens, symmetric().givens);
        QCOMPARE(scan.sheet.entries.size(), 2U);
    }

    void aClearReadingHasNoDoubts()
    {
        const Scan scan = scanWith("A6", readCell(8));
        QCOMPARE(scan.sheet.puzzle, puzzle());
        QVERIFY(scan.doubts.empty());
    }

    void theRulesSettleADoubtfulGivenAndItStaysInDoubt()
    {
        const Scan scan = scanWith("A6", readCell(7, 8, 0.05F));
        QCOMPARE(scan.sheet.puzzle, puzzle());
        QCOMPARE(scan.doubts, CellSet{cell("A6")});
    }

    void aClearMisprintIsKeptAndShown()
    {
        const Scan scan = scanWith("A6", readCell(7, 8, 0.0001F));
        QVERIFY(scan.sheet.puzzle.givens.holds(candidate("A6", 7)));
        QVERIFY(scan.doubts.contains(cell("A6")));
    }

    void thePlayerIsNeverCorrected()
    {
        const int right = solutionOf(puzzle())[cell("A1")].value();
        const Scan scan = scanWith("A1", readCell(6, right, 0.4F, 9));
        QCOMPARE(scan.sheet.puzzle, puzzle());
        QCOMPARE(scan.sheet.entries, std::vector{candidate("A1", 6)});
        QCOMPARE(scan.doubts, CellSet{cell("A1")});
    }

    void aPageWithNoClearHandwritingHasNone()
    {
        GridReading reading = readingOf(puzzle());
        for (const char* name : {"A6", "B1", "D1"})
            reading.cells[cell(name).index()].handwritten = 3;
        const Scan scan = scanOf(reading);
        QCOMPARE(scan.sheet.puzzle, puzzle());
        QVERIFY(scan.sheet.entries.empty() && scan.doubts.empty());
    }

    void aClearEightTeachesWhatABlurredOneIs()
    {
        // With no rule to help: it has too few givens for one solution.
        Puzzle sparse = puzzle();
        for (const Cell cell : puzzle().givens.filled())
            if (cell.index() > 54)
                sparse.givens.set(cell, std::nullopt);
        GridReading reading = readingOf(sparse);
        reading.cells[cell("A6").index()] = readCell(6, 8, 0.2F);
        QCOMPARE(scanOf(reading).sheet.puzzle.givens[cell("A6")], Digit(6));
        addLikeness(reading, sparse.givens);
        const Scan scan = scanOf(reading);
        QCOMPARE(scan.sheet.puzzle, sparse);
        QVERIFY(scan.doubts.contains(cell("A6")));
    }

    void symmetryFindsAFaintGivenAndItIsInDoubt()
    {
        GridReading reading = readingOf(symmetric());
        reading.cells[cell("I4").index()] = readCell(0, 7, 0.1F);
        const Scan scan = scanOf(reading);
        QCOMPARE(scan.sheet.puzzle, symmetric());
        QCOMPARE(scan.doubts, CellSet{cell("I4")});
    }

    void theRulesSettleADoubtfulTotalAndItStaysInDoubt()
    {
        Random random(1);
        const Puzzle killer = puzzleOf(Variant{.killer = true}, random);
        const Cage cage = kinds::cagesOf(killer.rules->plan()).back();
        GridReading reading = readingOf(killer);
        TotalReading& total = reading.cells[cage.cells.first().index()].total;
        total.chances[cage.total] = 0.02F;
        total.chances[cage.total + 1] = 0.98F;
        const Scan scan = scanOf(reading);
        QVERIFY(std::ranges::is_permutation(kinds::cagesOf(scan.sheet.puzzle.rules->plan()),
                                            kinds::cagesOf(killer.rules->plan())));
        QCOMPARE(scan.doubts, CellSet{cage.cells.first()});
    }

    void anyOneFaintWallIsMadeUpFor()
    {
        Random random(2);
        for (const Variant& variant : {Variant{.size = 6, .jigsaw = true}, Variant{.size = 6, .killer = true}}) {
            const Puzzle right = puzzleOf(variant, random);
            for (int side = 0; side < 2 * right.rules->cellCount(); ++side) {
                GridReading reading = readingOf(right);
                reading.cells[side / 2].walls[side % 2][variant.killer ? 1 : 0] *= -0.25F;
                const Scan scan = scanOf(reading);
                QVERIFY(!scan.draft && !scan.unreadMarks);
                QCOMPARE(kinds::cagesOf(scan.sheet.puzzle.rules->plan()).size(),
                         kinds::cagesOf(right.rules->plan()).size());
                QCOMPARE(solutionOf(scan.sheet.puzzle), solutionOf(right));
            }
        }
    }
};

PASAPAS_TEST(ScanTest)

} // namespace pasapas::test

#include "scan_test.moc"
