#include "core/search/classic_search.h"
#include "core/setter/generator.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class ClassicTest : public QObject {
    Q_OBJECT

    /// A minimal puzzle, as it is or with givens added, taken out or changed.
    static Puzzle spoilt(Random& random)
    {
        Puzzle puzzle = minimalPuzzle(random);
        for (int change = random.below(3); change > 0; --change) {
            const Cell at = random.pick(random.below(3) > 0 ? puzzle.givens.filled() : puzzle.rules->cells());
            puzzle.givens.set(at, puzzle.givens.at(at) && random.below(4) > 0
                                      ? std::nullopt
                                      : std::optional(random.pick(puzzle.rules->digits())));
        }
        return puzzle;
    }

private slots:
    void everyInstructionSetAgreesWithTheGeneralSearch()
    {
        QVERIFY(!ClassicSearch::available().empty());
        Random random(6);
        std::set<std::uint64_t> seen;
        for (int round = 0; round < 150; ++round) {
            const Puzzle puzzle = spoilt(random);
            Position struck = puzzle.start();
            const Cell open = random.pick(struck.emptyCells());
            if (!struck.candidates(open).empty())
                struck.remove({open, random.pick(struck.candidates(open))});
            const Solutions expected = searchAnyBoard(puzzle.start(), {.limit = 200});
            seen.insert(std::min<std::uint64_t>(expected.count, 2));
            for (const ClassicSearch& search : ClassicSearch::available()) {
                std::set<std::string> grids;
                const Solutions found =
                    search.run(puzzle.givens, {.limit = 200, .visit = [&](const Grid& grid) {
                                                   QVERIFY(clashes(*puzzle.rules, grid).empty() &&
                                                           differences(puzzle.givens, grid).empty());
                                                   grids.insert(grid.line());
                                               }});
                QVERIFY2(found.count == expected.count && grids.size() == found.count, puzzle.line().c_str());
                QVERIFY(!expected.unique() || found.first == expected.first);
                QCOMPARE(search.run(struck, {.limit = 200}).count, searchAnyBoard(struck, {.limit = 200}).count);
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void aContradictionInASparseGridIsFound()
    {
        // Three digits that are shut out of all but two cells of the last box.
        Puzzle puzzle;
        for (const auto& [name, digit] : {std::pair{"G1", 1},
                                          {"G2", 2},
                                          {"G4", 3},
                                          {"H3", 3},
                                          {"H5", 1},
                                          {"H6", 2},
                                          {"A9", 1},
                                          {"B9", 2},
                                          {"D9", 3}})
            puzzle.givens.set(cell(name), Digit(digit));
        for (const ClassicSearch& search : ClassicSearch::available())
            QVERIFY(search.run(puzzle.givens, {}).none());
    }

    void aQuickSearchGivesUpRatherThanWait()
    {
        QVERIFY(!findSolutionsQuickly(Puzzle().start(), 1'000'000'000).settled);
    }

    void aLongCountStopsWhenAsked()
    {
        for (const ClassicSearch& search : ClassicSearch::available()) {
            std::stop_source stop;
            const Solutions found = search.run(
                Puzzle().givens, {.limit = 1'000'000'000, .budget = stop.get_token(), .visit = [&stop](const Grid&) {
                                      stop.request_stop();
                                  }});
            QVERIFY(!found.settled && found.count < 10'000);
        }
    }
};

PASAPAS_TEST(ClassicTest)

} // namespace pasapas::test

#include "classic_test.moc"
