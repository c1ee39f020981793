#include "core/board/position.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void namesCellsAndHouses()
    {
        const Rules& rules = *Rules::classic();
        QCOMPARE(rules.nameOf(rules.cellAt(1, 8)), "B9");
        QCOMPARE(rules.cellNamed("r2c9"), rules.cellNamed("b9"));
        QVERIFY(!rules.cellNamed("J1"));
        QCOMPARE(Rules::nameOf(*rules.houseOf(cell("B9"), HouseKind::Box)), "box 3");
        QCOMPARE(rules.peers(cell("E5")).size(), 20);
    }

    void servesEverySize()
    {
        for (const auto& [rows, columns] : {std::pair(2, 2), {2, 3}, {2, 4}, {3, 4}, {4, 4}}) {
            const RulesPtr rules = Rules::of(Plan(rows * columns));
            const int size = rows * columns;
            QCOMPARE(rules->cells().size(), size * size);
            for (const House& each : rules->houses())
                QCOMPARE(each.cells.size(), size);
            QCOMPARE(rules->houseOf(rules->cellAt(0, columns), HouseKind::Box)->number, 2);
            QCOMPARE(rules->houseOf(rules->cellAt(size - 1, size - 1), HouseKind::Box)->number, size);
        }
    }

    void setsSpanTheLargestBoard()
    {
        const CellSet cells{Cell(0), Cell(64), Cell(255)};
        QCOMPARE(cells.toList(), (std::vector{Cell(0), Cell(64), Cell(255)}));
        QVERIFY(!cells.only());
        QCOMPARE((cells - CellSet{Cell(0), Cell(64)}).only(), Cell(255));
        QCOMPARE(DigitSet::upTo(16).size(), 16);
        QCOMPARE(DigitSet{Digit(16)}.only(), Digit(16));
        QCOMPARE(Digit(16).symbol(), 'G');
    }

    void placingMatchesStartingAfresh()
    {
        const Puzzle puzzle = puzzleOf(lines::medium);
        const Grid solution = solutionOf(puzzle);
        Position position = puzzle.start();
        for (const Cell empty : position.emptyCells()) {
            position.place({empty, solution[empty]});
            QVERIFY(position == Position(puzzle.rules, position.grid()));
        }
        QVERIFY(position.full());
    }

    void findsClashes()
    {
        Puzzle puzzle;
        for (const char* name : {"A1", "A9", "E5"})
            puzzle.givens.set(cell(name), Digit(5));
        QVERIFY(clashes(*puzzle.rules, puzzle.givens) == (CellSet{cell("A1"), cell("A9")}));
        QVERIFY(puzzle.start().clashing());
    }
};

PASAPAS_TEST(BoardTest)

} // namespace pasapas::test

#include "board_test.moc"
