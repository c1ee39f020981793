#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/verifier.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

namespace pasapas::test {

class IdeasTest : public QObject {
    Q_OBJECT

    /// An empty 9×9 with those rules, less what each of them rules out by itself.
    static Position board(const std::string& words)
    {
        Position position = puzzleOf(std::string(81, '.') + ' ' + words).start();
        deduceAll(position, std::array{Technique::CageCombination, Technique::RuleLimit});
        return position;
    }

    static Step stepRemoving(const Position& position, Technique technique, Candidate removed)
    {
        for (const Step& step : findAll(position, technique))
            if (std::ranges::count(step.removals, removed) > 0)
                return step;
        return {};
    }

    /// Empty unless the verifier proves it.
    static QString told(const Position& position, Technique technique, Candidate removed)
    {
        const Translation english("en");
        const Step step = stepRemoving(position, technique, removed);
        if (step.removals.empty() || !proves(position, step) || !proves(position, step, Rigour::Quick))
            return {};
        return explain(step, Trail(position), {.recalls = false}).whole().plain().replace(QChar::Nbsp, u' ');
    }

private slots:
    void lowAndHighGoByTurnsAlongAWhisper()
    {
        Position position = board("whispers=A1+A2+A3+A4+A5+A6+A7");
        position.place(candidate("A9", 1));
        QCOMPARE(told(position, Technique::WholeLine, candidate("A1", 3)),
                 "Neighbours along a green line differ by 5 or more. If A1 were low, then link by link A3, A5 and A7 "
                 "would be low, and A2, A4 and A6 would be high. Then in row A, A1, A3, A5 and A7 would have only 2, 3 "
                 "and 4 between them. So A1 cannot be 2, 3 or 4.");
    }

    void whiteDotsAreCountedByParity()
    {
        QCOMPARE(told(board("white-dots=B1+B2,B3+B4,B5+B6,B7+B8"), Technique::DigitCount, candidate("B9", 4)),
                 "Count the even digits in row B: there must be 4. (1) A white dot joins consecutive digits. B1 and B2 "
                 "must hold at least 1 of them. (2) B3 and B4 must hold at least 1 of them. (3) B5 and B6 must hold at "
                 "least 1 of them. (4) B7 and B8 must hold at least 1 of them. At the least that is 1 + 1 + 1 + 1 = 4 "
                 "in all, so there is no room for more. So B9 cannot be 2, 4, 6 or 8.");
    }

    void cagesUseUpTheHighDigitsOfAHouse()
    {
        QCOMPARE(told(board("cages=15:A1+A2,21:A4+A5+A6"), Technique::DigitCount, candidate("A9", 9)),
                 "Count the cells that are 6, 7, 8 or 9 in row A: there must be 4. (1) The cage at A4 adds up to 21. "
                 "A4, A5 and A6 can only hold 6‑7‑8, 5‑7‑9 or 4‑8‑9. That is at least 2 of them. A4, A5 and A6 would "
                 "hold at least 3 of them with the 6 in A4, A5 or A6. (2) A1 and A2 must hold at least 2 of them. At "
                 "the least that is 2 + 2 = 4 in all, so there is no room for more. So A3, A7, A8 and A9 cannot be 6, "
                 "7, 8 or 9; A4, A5 and A6 cannot be 6.");
    }

    void arrowsStandInForTheirCircles()
    {
        QCOMPARE(told(board("arrows=D1+C1+B1,D2+C2+B2,D3+C3+B3"), Technique::SumBounds, candidate("D1", 3)),
                 "Box 1 adds up to 45. On the arrow, B1 and C1 add up to D1. On the arrow, B2 and C2 add up to D2. On "
                 "the arrow, B3 and C3 add up to D3. One side can stand in for the other. That leaves 45 for the "
                 "shaded cells. (1) A1, A2 and A3 make at most 7 + 8 + 9 = 24. (2) D1, D2 and D3 make at most 7 + 8 + "
                 "9 = 24. In all that is at most 24 + 24 = 48, so only 3 can be spared. So A1, A2 and A3 cannot be 1, "
                 "2 or 3; D1, D2 and D3 cannot be 3.");
    }

    void aSumWritesOutItsEquation()
    {
        QVERIFY(
            told(board("cages=29:G9+H7+H8+H9+I9 arrows=H6+I7+I8,F9+G8+G7"), Technique::SumBounds, candidate("H6", 6))
                .contains("That is 29 (the cage at G9) + F9 + H6 = 45. That leaves 16 for the shaded cells."));
    }

    void anIdeaDoesNotStandInForAPlainStepThatIsNew()
    {
        const Position position = puzzleOf(std::string(81, '.') + " x-sums=8:C1+C2").start();
        const Proof hint = ask(position, {Question::Kind::NextStep}, {.known = {Technique::WholeLine}}).proof;
        QCOMPARE(std::get<Step>(hint.at(0).argument).technique, Technique::RuleLimit);
    }

    void theFirstStepIsOfTheClueThatForbidsMost()
    {
        const Position position =
            puzzleOf(std::string(81, '.') + " black-dots=A1+A2 thermometers=E1+E2+E3+E4+E5+E6").start();
        const Proof hint = ask(position, {Question::Kind::NextStep}, {}).proof;
        QVERIFY(position.rules().house(house("row E")).cells.contains(removalsOf(hint.at(0)).front().cell));
    }

    void theBasicsStrikeWhatCluesForbidAndWriteNothing()
    {
        Position position = puzzleOf("5" + std::string(80, '.') + " even=C3,C7 cages=7:A1+A2").start();
        const Proof basics = ask(position, {Question::Kind::Basics}, {}).proof;
        QVERIFY(proves(position, basics));
        for (const Line& line : basics)
            apply(line, position);
        QCOMPARE(position.candidates(cell("C7")), (DigitSet{Digit(2), Digit(4), Digit(6), Digit(8)}));
        QCOMPARE(position.grid().filled().size(), 1);
    }

    void theRingMatchesTheCorners()
    {
        QCOMPARE(told(board("cages=30:A1+A2+B1+B2,30:A8+A9+B8+B9,30:H1+H2+I1+I2,30:H8+H9+I8+I9"), Technique::SameDigits,
                      candidate("C5", 1)),
                 "Row C, row G, column 3 and column 7 hold the same digits as boxes 1, 3, 7 and 9. Leave out the cells "
                 "that they share. Count the cells that are 1, 2, 3 or 4. Then the shaded cells come to the same as "
                 "the framed ones. No framed cell can be 1, 2, 3 or 4, so no shaded cell can be either. So C3, C4, C5, "
                 "C6, C7, D3, D7, E3, E7, F3, F7, G3, G4, G5, G6 and G7 cannot be 1, 2, 3 or 4.");
    }

    void anUnknownDigitIsFollowedAcrossAPalindrome()
    {
        Position position = board("palindromes=A1+B2+C3+C4+B5");
        for (const char* name : {"C7", "C8"})
            for (const int value : {1, 2})
                position.remove(candidate(name, value));
        for (int value = 3; value <= 9; ++value)
            position.remove(candidate("A1", value));
        deduceAll(position, std::array{Technique::RuleLimit});
        QCOMPARE(told(position, Technique::UnknownDigit, candidate("C9", 5)),
                 "Let x be the digit in A1: it is 1 or 2. (1) A1 and B5 mirror each other on the palindrome: they are "
                 "the same digit. That makes B5 x too. (2) In box 3, only C9 can be x. Its other empty cells see an x, "
                 "or have none of those digits. The same digit must suit both A1 and C9. So C9 can only be 1 or 2.");
    }

    void aTallyThatClaimsTooMuchIsNotProved()
    {
        const Position position = board("white-dots=B1+B2,B3+B4,B5+B6,B7+B8");
        const Step step = stepRemoving(position, Technique::DigitCount, candidate("B9", 4));
        QVERIFY(proves(position, step));
        Step further = step;
        further.removals = {candidate("B9", 5)};
        QVERIFY(!proves(position, further));
        Step greedy = step;
        ++std::get<Tally>(greedy.evidence).pieces.front().least;
        QVERIFY(!proves(position, greedy));
        Step gap = step;
        std::get<Tally>(gap.evidence).pieces.erase(std::get<Tally>(gap.evidence).pieces.begin());
        QVERIFY(!proves(position, gap));
    }

    void theNextStepIsTheIdeaAndNoChain()
    {
        for (const Technique idea : allTechniques())
            if (isIdea(idea)) {
                const Position position = examplePosition(idea);
                const Proof hint = ask(position, {Question::Kind::NextStep}, {}).proof;
                QVERIFY(proves(position, hint));
                QCOMPARE(std::get<Step>(hint.at(0).argument).technique, idea);
            }
    }

    void aClassicPuzzleHasNone()
    {
        const Position position = examplePosition(Technique::ForcingNet);
        for (const Technique idea : allTechniques())
            QVERIFY(!isIdea(idea) || findAll(position, idea).empty());
    }
};

PASAPAS_TEST(IdeasTest)

} // namespace pasapas::test

#include "ideas_test.moc"
