#include "core/scan/scan.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

/// What the rules may and may not do with what was seen.
class ScanTest : public QObject {
    Q_OBJECT

    static CellReading readCell(int value, int rival = 0, float chance = 0, float handwritten = -8)
    {
        CellReading seen{.handwritten = handwritten, .notes = {}, .height = 0.5F};
        seen.chances[rival] = chance;
        seen.chances[value] = 1 - chance;
        return seen;
    }

    /// In that puzzle A6 is a given 8, and A1 is empty.
    static Scan scanWith(const char* name, const CellReading& seen)
    {
        GridReading reading;
        for (const Cell each : puzzle().rules->cells())
            reading.cells[each.index()] = readCell(puzzle().givens.valueAt(each));
        reading.cells[cell(name).index()] = seen;
        return scanOf(reading);
    }

    static Puzzle puzzle()
    {
        return puzzleOf(".....8...653.7.....1....75.837...6...6....2.......4.8.329.5..7.4...6..28...74...9");
    }

private slots:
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
};

PASAPAS_TEST(ScanTest)

} // namespace pasapas::test

#include "scan_test.moc"
