#include "core/board/kinds/kinds.h"
#include "core/board/sketch.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

#include <set>

namespace pasapas::test {

/// The search, the plain definitions and the steps must agree, for every kind and for mixtures.
class KindsTest : public QObject {
    Q_OBJECT

    /// With no rule but rows, columns and boxes.
    static Position bare(const Grid& givens) { return Puzzle{Rules::of(Plan(6)), givens}.start(); }

    /// Blanks cells while a plain sudoku would still have few solutions.
    static Grid thinned(Grid grid, Random& random)
    {
        constexpr int mostSolutions = 150;
        std::vector<Cell> cells = grid.filled().toList();
        random.shuffle(cells);
        for (const Cell blanked : cells) {
            Grid sparser = grid;
            sparser.set(blanked, std::nullopt);
            if (findSolutions(bare(sparser), mostSolutions).count < mostSolutions)
                grid = sparser;
        }
        return grid;
    }

private slots:
    void theSearchCountsWhatThePlainDefinitionsAllow()
    {
        Random random(1);
        int narrowed = 0;
        const auto lists = kindsAndMixtures(cases(40), random);
        for (const KindList& kinds : lists) {
            Puzzle puzzle = solvedWith(kinds, random);
            const Plan& plan = puzzle.rules->plan();
            // In a mixture, one rule may leave another no place.
            QVERIFY2(kinds.size() > 1 || plan.has(*kinds.front()), kinds.front()->name);
            puzzle.givens = thinned(puzzle.givens, random);
            QVERIFY2(plainBreaches(plan, puzzle.givens).empty(), puzzle.line().c_str());
            std::uint64_t kept = 0;
            const auto count = [&](const Grid& grid) { kept += plainBreaches(plan, grid).empty() ? 1 : 0; };
            narrowed += visitSolutions(bare(puzzle.givens), 1000, count).count > kept ? 1 : 0;
            QVERIFY2(findSolutions(puzzle, 1000).count == kept, puzzle.line().c_str());
        }
        QVERIFY(narrowed > std::ssize(lists) * 3 / 4);
    }

    void cellsThatSeeEachOtherCannotBeTheSameByThePlainDefinitions()
    {
        // The verifier takes it on trust who sees whom.
        Random random(2);
        int pairs = 0;
        for (const KindList& kinds : kindsAndMixtures(0, random)) {
            const RulesPtr rules = solvedWith(kinds, random).rules;
            const RulesPtr plain = Rules::of(Plan(6));
            for (const Cell one : rules->cells())
                for (const Cell other : rules->peers(one) - plain->peers(one)) {
                    Grid twins(*rules);
                    const Digit digit = random.pick(rules->digits());
                    twins.set(one, digit);
                    twins.set(other, digit);
                    QVERIFY2(!plainBreaches(rules->plan(), twins).empty(), rules->plan().words().c_str());
                    ++pairs;
                }
        }
        QVERIFY(pairs > 300);
    }

    void everyStepIsProvedAndTrue()
    {
        Random random(3);
        std::set<std::optional<Technique>> used;
        for (int round = 0; const KindList& kinds : kindsAndMixtures(cases(20), random)) {
            const Puzzle puzzle = puzzleWith(kinds, random);
            const Grid solution = solutionOf(puzzle);
            const Position start = properStart(puzzle);
            const auto events = stepsOf(start, {allTechniques()});
            QVERIFY2(!firstUnproved(start, events), puzzle.line().c_str());
            Trail trail(start);
            for (const Event& event : events) {
                used.insert(techniqueOf(event));
                trail.follow(event);
            }
            QCOMPARE(trail.position().grid(), solution);
            if (++round % 5 == 0)
                QVERIFY2(proves(start, nextDigit(start)), puzzle.line().c_str());
        }
        using enum Technique;
        for (const Technique technique : {RuleLimit, RuleMustHold, RulePointing, RuleConflict})
            QVERIFY2(used.contains(technique), std::string(keyOf(technique)).c_str());
    }

    void noTechniqueStrikesTheSolution()
    {
        Random random(4);
        for (const KindList& kinds : kindsAndMixtures(cases(10), random)) {
            const Puzzle puzzle = puzzleWith(kinds, random);
            const Grid solution = solutionOf(puzzle);
            Position position = properStart(puzzle);
            deduceAll(position, deductionsUpTo(Grade::Easy));
            for (const Technique technique : deductionsUpTo(Grade::Expert))
                for (const Step& step : findAll(position, technique)) {
                    QVERIFY2(std::ranges::none_of(step.removals, [&](Candidate c) { return solution.holds(c); }),
                             (puzzle.line() + ' ' + std::string(keyOf(technique))).c_str());
                    QVERIFY2(!assumesOneSolution(technique), puzzle.line().c_str());
                }
        }
    }

    void theVerifierRefusesAFalseStep()
    {
        const Position position = puzzleOf("................ thermometers=A1+A2+A3").start();
        Step step = findAll(position, Technique::RuleLimit).at(0);
        QVERIFY(proves(position, step));
        step.removals = {{Cell(0), Digit(2)}};
        QVERIFY(!proves(position, step));
    }

    void aBrokenRuleShowsBeforeItsCellsAreFull()
    {
        const auto clashesOf = [](const char* line) {
            const Puzzle puzzle = puzzleOf(line);
            return clashes(*puzzle.rules, puzzle.givens);
        };
        QCOMPARE(clashesOf("2.3............. thermometers=A1+A2+A3"), (CellSet{Cell(0), Cell(2)}));
        QCOMPARE(clashesOf("2.4............. thermometers=A1+A2+A3"), CellSet());
        QCOMPARE(clashesOf("1.....1......... rules=anti-knight"), (CellSet{Cell(0), Cell(6)}));
    }

    void everyKindHasItsWordsAndItsPicture()
    {
        Random random(5);
        std::set<std::string_view> words;
        for (const KindList& kinds : kindsAndMixtures(0, random)) {
            const ConstraintKind& kind = *kinds.front();
            QVERIFY(words.insert(kind.word).second);
            QVERIFY2(kind.name != nullptr && kind.rule != nullptr && !kind.sample.empty(), kind.word.data());
            if (kind.layout != Layout::Board && &kind != &kinds::cage)
                QVERIFY2(!Sketch::of(solvedWith(kinds, random).rules->plan()).empty(), kind.name);
        }
    }
};

PASAPAS_TEST(KindsTest)

} // namespace pasapas::test

#include "kinds_test.moc"
