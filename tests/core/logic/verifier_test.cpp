#include "core/logic/backtracking.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class VerifierTest : public QObject {
    Q_OBJECT

    /// In box 1, the 5 is left only A1 and A2.
    static Position pointingPosition()
    {
        Position position = Puzzle().start();
        for (const char* name : {"A3", "B1", "B2", "B3", "C1", "C2", "C3"})
            position.remove(candidate(name, 5));
        return position;
    }

private slots:
    void provesWhatFollows()
    {
        const Step step{.premises = {HousePremise{house("box 1"), Digit(5)}}, .removals = {candidate("A9", 5)}};
        QVERIFY(proves(pointingPosition(), step));
    }

    void refusesWhatDoesNot()
    {
        const std::vector<Premise> premises{HousePremise{house("box 1"), Digit(5)}};
        const Position position = pointingPosition();
        QVERIFY(!proves(position, {.premises = premises, .removals = {candidate("D1", 5)}}));
        QVERIFY(!proves(position, {.premises = premises, .removals = {candidate("A9", 5), candidate("A9", 4)}}));
        QVERIFY(!proves(position, {.premises = premises, .placements = {candidate("A1", 5)}}));
        QVERIFY(!proves(position, {.premises = premises, .removals = {candidate("A3", 5)}}));
        QVERIFY(!proves(position, {.premises = premises}));
        QVERIFY(!proves(position, {.removals = {candidate("A9", 5)}}));
    }

    void refusesAMisplacedBacktrackOrDeadEnd()
    {
        const Position start = Puzzle().start();
        const Candidate tried = candidate("A1", 1);
        using Events = std::vector<Event>;
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, Backtrack{tried}}), 1U);
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, DeadEnd{CellPremise{cell("A2")}}}), 1U);
        QCOMPARE(firstUnproved(start, Events{Guess{tried}, Guess{candidate("A2", 1)}}), 1U);
    }

    void noticesAStepLeftOut()
    {
        const Position start = puzzleOf(lines::backtracks).start();
        std::vector<Event> steps = stepsOf(start, {});
        QVERIFY(!firstUnproved(start, steps));
        steps.erase(std::ranges::find(steps, EventKind::DeadEnd, kindOf));
        QVERIFY(firstUnproved(start, steps));
    }
};

PASAPAS_TEST(VerifierTest)

} // namespace pasapas::test

#include "verifier_test.moc"
