#include "core/board/narrowing.h"
#include "core/board/partial_grid.h"
#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <numeric>

namespace pasapas::test {

/// The primitive "one of these cases", and the kinds that came with it.
class CasesTest : public QObject {
    Q_OBJECT

    /// Clues were laid on a random grid, and its digits taken away while it kept one solution.
    static std::vector<const char*> madePuzzles()
    {
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): long lines are split.
        return {
            "..1......5...........6.....1.......6 counting-circles=A4,B1,C5,D1,D6,E3,F1",
            ".5...........46...2......2...5...... equal-cages=F5+F6,A5+A4,B2+B1,F3+F2+E2,C6+D6+E6",
            "3.1......5.........1....6........... greater-than=C1+D1,E5+E4,E2+D2,B6+A6,C3+B3,E6+D6,A2+A3,C4+C5,F3+F2,F"
            "6+F5,D4+D3,B2+B1",
            "...4.............12.3.....4.3.1..... parity-lines=E6+D6+D5+C5,B1+C1+D1+D2+C2,C4+D4+E4+F4+F3,B3+A3+A4+B4",
            "..1.........5.6...2....4............ product-cages=18:D4+C4,2:B5+C5,40:B4+A4+A3+B3,2:E4+F4,120:A2+B2+B1,1"
            "5:F3+F2,24:F5+F6,15:E5+E6",
            "1..........6...5...5.........................6..........9.........8.............. product-cages=160:F5+E5"
            "+E6,40:G6+G7,162:E4+F4+G4,24:F2+F1,32:A7+A8,4:D8+D7,21:H6+H5,72:C7+C6+C5,48:D3+E3+F3,1512:I5+I6+I7+I8,35:"
            "F8+F9",
            "..........1....3................5... sandwiches=9:A6+B6,3:D6+D5,4:F2+E2,5:C6+C5,0:A1+B1,0:A4+B4,14:F1+F2,"
            "2:A3+B3",
            ".........................2.......... skyscrapers=5:A6+B6,3:D6+D5,3:F2+E2,4:C6+C5,4:A1+B1,3:A4+B4,4:F1+F2,"
            "3:A3+B3",
            "......4.........2....6....4.....5... ten-lines=C6+D6+D5,D4+D3+D2,E2+F2+F3,A5+B5+B6,F5+E5+E4+F4",
            ".......6.......3.................... x-sums=5:A6+B6,18:D6+D5,6:F2+E2,1:C6+C5,12:A1+B1,18:A4+B4,1:F1+F2,1:"
            "A3+B3",
            "..7.9......6...........8.......6.........4...6.29..........5..................... x-sums=1:I4+H4,16:I9+I8"
            ",12:I9+H9,1:A1+A2,39:A8+B8,21:I5+H5,45:I6+H6,26:H9+H8,40:D9+D8,19:A7+B7,45:B1+B2"};
        // NOLINTEND(bugprone-suspicious-missing-comma)
    }

    static Position emptyBoard(const std::string& words, std::initializer_list<Candidate> givens = {})
    {
        Puzzle puzzle = puzzleOf(std::string(81, '.') + ' ' + words);
        for (const auto [given, digit] : givens)
            puzzle.givens.set(given, digit);
        return puzzle.start();
    }

    static QString toldRemoving(const Position& position, std::vector<Candidate> removals, int relation = 0)
    {
        const Translation english("en");
        const Step step{
            Technique::RuleLimit, {RulePremise{static_cast<RelationId>(relation)}}, {}, std::move(removals)};
        if (!proves(position, step))
            return "unproved";
        return explain(step, Trail(position), {.recalls = false}).whole().plain().replace(QChar::Nbsp, u' ');
    }

    static bool isRefused(int size, const char* words)
    {
        return std::get<Plan>(Plan::read(size, words)).flaw().has_value();
    }

    /// Whether the relations and the plain definition agree on a board whose first row alone is filled.
    static bool agreeOn(const Rules& rules, const std::vector<int>& row)
    {
        PartialGrid known(rules.plan());
        CellOptions options{};
        for (int index = 0; const int value : row) {
            options[index] = {Digit(value)};
            known.limit(Cell(index++), {Digit(value)});
        }
        const Constraint& clue = rules.plan().constraints().front();
        return clue.kind->breaches(clue, known).empty() ==
               std::ranges::all_of(rules.relations(), [&](const Relation& one) { return narrow(one, options); });
    }

private slots:
    void everyOrderOfARowKeepsTheCasesJustIfItKeepsTheRule()
    {
        for (const std::string words :
             {"sandwiches=0:A1+A2", "sandwiches=7:A1+A2", "sandwiches=14:A6+A5", "x-sums=1:A1+A2", "x-sums=11:A6+A5",
              "x-sums=2:A1+A2", "skyscrapers=1:A1+A2", "skyscrapers=3:A6+A5", "skyscrapers=6:A1+A2",
              "ten-lines=A1+A2+A3+A4+A5", "ten-lines=A2+A3", "product-cages=12:A1+A2+A3", "product-cages=7:A1+A2",
              "counting-circles=A3"}) {
            const RulesPtr rules = puzzleOf(std::string(36, '.') + ' ' + words).rules;
            std::vector<int> row(6);
            std::iota(row.begin(), row.end(), 1);
            for (bool more = true; more; more = std::ranges::next_permutation(row).found)
                QVERIFY2(agreeOn(*rules, row), words.c_str());
        }
    }

    void casesThatCannotHoldAreSetAside()
    {
        const Position position = emptyBoard("x-sums=10:A1+A2");
        const auto& form = std::get<OneOf>(position.rules().relations().front().form);
        QCOMPARE(form.cases.size(), 3U);
        QCOMPARE(form.hopeless.size(), 6U);
    }

    void whatEveryCaseHoldsIsNeeded()
    {
        const Position position = emptyBoard("product-cages=40:A1+A2+A3");
        CellOptions options;
        options.fill(position.rules().digits());
        QCOMPARE(neededBy(position.rules().relations().front(), options), DigitSet{Digit(5)});
    }

    void whatWouldHaveTooManyCasesIsRefused()
    {
        QVERIFY(!isRefused(12, "skyscrapers=6:A1+A2 counting-circles=A1"));
        QVERIFY(isRefused(16, "skyscrapers=6:A1+A2"));
        QVERIFY(isRefused(16, "counting-circles=A1"));
        QVERIFY(isRefused(9, "ten-lines=A1+A2+B2+B1+A1"));
        QVERIFY(isRefused(9, "equal-cages=A1+A2,A2+A3"));
    }

    void aSignKeepsItsDirection()
    {
        QCOMPARE(std::get<Plan>(Plan::read(4, "greater-than=B1+A1")).words(), " greater-than=B1+A1");
        QCOMPARE(toldRemoving(emptyBoard("greater-than=B1+A1"), {candidate("B1", 1)}),
                 "The sign says that B1 is greater than A1. A1 is at least 1, so B1 is at least 2. So B1 cannot be 1.");
    }

    void theCellsBelowAForkNeedDigitsOfTheirOwn()
    {
        QCOMPARE(toldRemoving(emptyBoard("greater-than=B2+A2,B2+B1,B2+B3"), {candidate("B2", 3)}, 1),
                 "In box 1, the signs make B2 greater than A2, B1 and B3. If B2 is 3, then A2, B1 and B3 have only the "
                 "1 and the 2 to share. So B2 cannot be 3.");
    }

    void aCaseThatFailsIsAddedUp()
    {
        QCOMPARE(
            toldRemoving(emptyBoard("x-sums=12:A1+A2"), {candidate("A1", 5), candidate("A1", 6)}),
            "In row A, A1 says how many cells from that end add up to 12. If A1 is 5, then the cells from A1 to A5 "
            "must add up to 12, but they make at least 1 + 2 + 3 + 4 + 5 = 15. With 6, they make too much as "
            "well. So A1 cannot be 5 or 6.");
    }

    void buildingsAreCounted()
    {
        QCOMPARE(toldRemoving(emptyBoard("skyscrapers=3:A1+A2"), {candidate("A1", 8), candidate("A1", 9)}),
                 "Exactly 3 buildings of row A are seen from the end at A1. If A1 is 8, then too few can be seen: only "
                 "A1, and further back the 9. Anything taller in A1 hides too many as well. So A1 cannot be 8 or 9.");
    }

    void everyStepOfAMadePuzzleIsProvedAndTold()
    {
        for (const char* line : madePuzzles()) {
            const Puzzle puzzle = puzzleOf(line);
            const Position start = properStart(puzzle);
            const std::vector<Event> events = stepsOf(start, {allTechniques()});
            QVERIFY2(!firstUnproved(start, events), line);
            for (const char* language : {"en", "ca", "es"}) {
                const Translation translation(language);
                Trail trail(start);
                for (const Event& event : events) {
                    const QString told = explain(event, trail).whole().plain();
                    QVERIFY2(!told.isEmpty() && !told.contains(u'{') && !told.contains("  "), qPrintable(told));
                    trail.follow(event);
                }
                QCOMPARE(trail.position().grid(), solutionOf(puzzle));
            }
        }
    }
};

PASAPAS_TEST(CasesTest)

} // namespace pasapas::test

#include "cases_test.moc"
