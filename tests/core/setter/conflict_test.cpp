#include "core/explain/clue_teller.h"
#include "core/logic/verifier.h"
#include "core/search/solver.h"
#include "core/setter/conflict.h"
#include "tests/support/mixtures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class ConflictTest : public QObject {
    Q_OBJECT

    static Clues allOf(const Conflict& conflict)
    {
        Clues both;
        std::ranges::merge(conflict.clues, conflict.tied, std::back_inserter(both));
        return both;
    }

    /// With one more given, which is wrong and repeats no digit.
    static std::optional<Puzzle> spoilt(const Puzzle& puzzle, Random& random)
    {
        const Grid solution = solutionOf(puzzle);
        const Position start = puzzle.start();
        std::vector<Candidate> wrong;
        for (const Cell open : start.emptyCells())
            for (const Digit digit : start.candidates(open).without(solution[open]))
                wrong.push_back({open, digit});
        if (wrong.empty())
            return std::nullopt;
        random.shuffle(wrong);
        Puzzle mistyped = puzzle;
        mistyped.givens.set(wrong.front().cell, wrong.front().digit);
        return mistyped;
    }

    static void checkAllThatItClaims(const Puzzle& puzzle, const Conflict& conflict)
    {
        QVERIFY(findSolutions(conflict.alone).none());
        QCOMPARE(conflict.alone, withOnly(puzzle, allOf(conflict)));
        for (const Clue& clue : conflict.size != Conflict::Size::Unproved ? conflict.clues : Clues())
            QVERIFY(!findSolutions(withOnly(puzzle, cluesLess(allOf(conflict), {clue}))).none());
        QVERIFY(!ClueTeller(puzzle, {}).conflict(conflict).whole().plain().contains(u'{'));
        if (!conflict.refutation)
            return;
        QVERIFY(proves(conflict.refuted.start(), conflict.refutation->proof));
        QVERIFY(!firstUnproved(conflict.refuted.start(), conflict.refutation->events()));
        Trail trail(conflict.refuted.start());
        for (const Event& event : conflict.refutation->events()) {
            QVERIFY(!explain(event, trail, {.guesses = GuessReason::Supposition}).whole().empty());
            trail.follow(event);
        }
        QCOMPARE(trail.depth(), 0);
    }

private slots:
    void aWrongGivenIsInTheConflictOnEveryKindOfBoard()
    {
        Random random(1);
        std::vector<Puzzle> puzzles{puzzleOf(lines::easy), puzzleOf(lines::medium)};
        for (const Variant& variant : everyKind())
            if (variant.size <= 6)
                puzzles.push_back(puzzleOf(variant, random));
        for (const KindList& kinds : kindsAndMixtures(cases(15), random))
            puzzles.push_back(puzzleWith(kinds, random));
        for (const Puzzle& puzzle : puzzles)
            if (const auto mistyped = spoilt(puzzle, random)) {
                const Conflict conflict = findConflict(*mistyped, Budget(Budget::second));
                checkAllThatItClaims(*mistyped, conflict);
                // The puzzle's own solution keeps all the other clues, so without that one the conflict is false.
                QVERIFY2(
                    std::ranges::count(conflict.clues, Clue(differences(mistyped->givens, puzzle.givens).first())) == 1,
                    mistyped->line().c_str());
            }
    }

    void noFewerCluesConflictWhenItSaysSo()
    {
        Random random(2);
        for (int round = 0; round < cases(30); ++round) {
            Puzzle puzzle{Rules::of(Plan(4))};
            for (int tries = 0; tries < 12; ++tries)
                if (const Candidate given{random.pick(puzzle.rules->cells()), random.pick(puzzle.rules->digits())};
                    puzzle.start().allows(given))
                    puzzle.givens.set(given.cell, given.digit);
            if (!findSolutions(puzzle).none())
                continue;
            const Conflict conflict = findConflict(puzzle);
            QCOMPARE(conflict.size, Conflict::Size::Fewest);
            const Clues all = cluesOf(puzzle);
            for (unsigned bits = 0; bits < 1U << all.size(); ++bits) {
                Clues some;
                for (std::size_t index = 0; index < all.size(); ++index)
                    if ((bits >> index & 1U) != 0)
                        some.push_back(all[index]);
                QVERIFY(some.size() >= conflict.clues.size() || !findSolutions(withOnly(puzzle, some)).none());
            }
        }
    }

    void aDotThatExcusesTwoGivensIsNeverLeftOut()
    {
        // Without their signs A1 and A2 would break the rule, but the fault is in row I.
        for (const auto& [top, bottom, words] : {std::tuple("45", "78", " rules=non-consecutive white-dots=A1+A2"),
                                                 std::tuple("36", "48", " rules=all-black-dots black-dots=A1+A2"),
                                                 std::tuple("19", "28", " rules=all-xv xv=10:A1+A2")}) {
            const Puzzle puzzle = puzzleOf(top + std::string(77, '.') + bottom + words);
            const Conflict conflict = findConflict(puzzle);
            QVERIFY(conflict.clues == (Clues{ConstraintId(0), cell("I8"), cell("I9")}));
            QVERIFY(conflict.tied == Clues{ConstraintId(1)});
        }
    }

    void dotsAreFreeOnceTheRuleOfTheirAbsenceIsLeftOut()
    {
        const Puzzle puzzle = puzzleOf('7' + std::string(80, '.') + " rules=all-black-dots black-dots=A1+A2,E5+E6");
        const Conflict conflict = findConflict(puzzle);
        QVERIFY(conflict.clues == (Clues{ConstraintId(1), cell("A1")}) && conflict.tied.empty());
        QCOMPARE(conflict.size, Conflict::Size::Fewest);
    }

    void aSpentBudgetStillGivesATrueConflict()
    {
        const Puzzle puzzle = puzzleOf(lines::noSolution);
        QCOMPARE(findConflict(puzzle, Budget(0)).size, Conflict::Size::Unproved);
        for (std::int64_t work = 1; work < Budget::second; work *= 8)
            checkAllThatItClaims(puzzle, findConflict(puzzle, Budget(work)));
    }
};

PASAPAS_TEST(ConflictTest)

} // namespace pasapas::test

#include "conflict_test.moc"
