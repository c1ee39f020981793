#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "core/setter/pattern.h"
#include "core/setter/true_candidates.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class VariantTest : public QObject {
    Q_OBJECT

private slots:
    void aMagicSquareIsNeverExpert()
    {
        // Its one house leaves the expert patterns nothing to work on, and a search for one would never end.
        QCOMPARE(Variant::of(Variant::Kind::Magic, 4).grades(),
                 (std::vector{Grade::Medium, Grade::Hard, Grade::Extreme}));
    }

    void everyGradeOfferedIsMadeAndItsStepsProved()
    {
        Random random(11);
        std::set<std::optional<Technique>> used;
        for (const Variant& variant : everyKind())
            for (const Grade grade : variant.grades()) {
                const Puzzle puzzle = generate({.grade = grade, .variant = variant}, random).value();
                QCOMPARE(Variant::of(puzzle.rules->plan()), variant);
                QCOMPARE(Puzzle::fromLine(puzzle.line()), puzzle);
                QVERIFY(findSolutions(puzzle.start()).unique());
                QCOMPARE(gradeOf(puzzle), grade);
                const Position start = properStart(puzzle);
                const auto steps = stepsOf(start, {deductionsUpTo(Grade::Extreme)});
                QVERIFY2(!firstUnproved(start, steps), puzzle.line().c_str());
                for (const Event& step : steps)
                    used.insert(techniqueOf(step));
            }
        QVERIFY(used.contains(Technique::CageCombination) && used.contains(Technique::HouseSum));
    }

    void everyTechniqueIsSoundOnEveryKind()
    {
        Random random(12);
        for (const Variant& variant : everyKind()) {
            const Puzzle puzzle = generate({.grade = variant.grades().back(), .variant = variant}, random).value();
            const Grid solution = solutionOf(puzzle);
            Position position = properStart(puzzle);
            deduceAll(position, deductionsUpTo(Grade::Medium));
            for (const Technique technique : deductionsUpTo(Grade::Extreme))
                for (const Step& step : findAll(position, technique)) {
                    QVERIFY2(proves(position, step), (puzzle.line() + ' ' + std::string(keyOf(technique))).c_str());
                    QVERIFY(std::ranges::none_of(step.removals, [&](Candidate c) { return solution.holds(c); }));
                    QVERIFY(!assumesOneSolution(technique) || !(variant.diagonal || variant.killer || variant.magic));
                }
        }
    }

    void aJigsawIsNeverTheOrdinaryBoard()
    {
        Random random(1);
        const Variant variant{.size = 6, .jigsaw = true};
        for (int made = 0; made < 100; ++made)
            QVERIFY(generate({.grade = Grade::Easy, .variant = variant}, random)->rules->plan().regions !=
                    Plan(6).boxes());
    }

    void everyGenreIsMadeAtEachGrade()
    {
        Random random(13);
        for (const Genre& genre : Genre::all()) {
            const Variant variant{.size = 6, .genre = &genre};
            for (const Grade grade : variant.grades()) {
                const Puzzle puzzle = generate({.grade = grade, .variant = variant}, random).value();
                QVERIFY2(std::ranges::any_of(genre.uses, [&](auto* kind) { return puzzle.rules->plan().has(*kind); }),
                         genre.name);
                QVERIFY(findSolutions(puzzle).unique());
                QCOMPARE(gradeOf(puzzle), grade);
            }
        }
    }

    void givensAreFilledInToASettersRules()
    {
        Random random(14);
        const Puzzle draft = puzzleOf("3................................... thermometers=B1+B2+B3+C3");
        const Puzzle filled =
            withGivensAdded(draft, {Grade::Medium, Symmetry::Mirror}, random, {}, Deadline::max()).value();
        QVERIFY(filled.givens.holds({Cell(0), Digit(3)}) && filled.rules->plan() == draft.rules->plan());
        QVERIFY(findSolutions(filled).unique());
        QCOMPARE(gradeOf(filled), Grade::Medium);

        const CellSet pattern = filled.givens.filled();
        const Puzzle shaped = withGivensIn(draft, pattern, Grade::Medium, random, {}, Deadline::max()).value();
        QCOMPARE(shaped.givens.filled(), pattern);
        QVERIFY(findSolutions(shaped).unique());
    }

    void trueCandidatesAreThoseOfSomeSolution()
    {
        const Puzzle draft = puzzleOf("................ thermometers=A1+A2+A3 black-dots=C1+C2");
        CellOptions seen{};
        const Solutions all = visitSolutions(draft.start(), 300, [&](const Grid& grid) {
            for (const Cell cell : grid.filled())
                seen[cell.index()].insert(grid[cell]);
        });
        QVERIFY(all.several());
        QVERIFY(trueCandidates(draft, findSolutions(draft).first) == seen);
    }

    void theVerifierRefusesAFalseCageStep()
    {
        const Position position = puzzleOf("................ cages=3:A1+A2").start();
        Step step = findAll(position, Technique::CageCombination).at(0);
        QVERIFY(proves(position, step));
        step.removals = {{Cell(0), Digit(2)}};
        QVERIFY(!proves(position, step));
    }

    void aBoardThatCannotBeMadeIsNotTried()
    {
        Random random(1);
        QVERIFY(!generate({.variant = Variant::of(Variant::Kind::DiagonalLatin, 3)}, random));
        QVERIFY(!generate({.variant = Variant::of(Variant::Kind::Sudoku, 7)}, random));
        QVERIFY(!generate({.grade = Grade::Extreme, .variant = Variant::of(Variant::Kind::Sudoku, 4)}, random));
    }

    void aMalformedPlanSaysWhatIsWrong()
    {
        const auto flawOf = [](const char* words) {
            const auto read = Plan::read(4, words);
            const auto flaw = std::holds_alternative<Flaw>(read) ? std::get<Flaw>(read) : std::get<Plan>(read).flaw();
            return flaw ? std::optional(flaw->kind) : std::nullopt;
        };
        using enum Flaw::Kind;
        QCOMPARE(flawOf("regions=1122112233443344 cages=3:A1+A2"), std::nullopt);
        QCOMPARE(flawOf("rules=knight"), UnknownWord);
        QCOMPARE(flawOf("regions=1122"), RegionsLength);
        QCOMPARE(flawOf("regions=1112112233443344"), RegionSize);
        QCOMPARE(flawOf("cages=3:A1+Z9"), CageText);
        QCOMPARE(flawOf("cages=3:A1+A2,5:A2+A3"), CagesOverlap);
        QCOMPARE(flawOf("cages=8:A1+A2"), ImpossibleSum);
    }
};

PASAPAS_TEST(VariantTest)

} // namespace pasapas::test

#include "variant_test.moc"
