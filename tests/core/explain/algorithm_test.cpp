#include "core/explain/algorithm.h"
#include "core/learn/class_examples.h"
#include "core/logic/guess_trials.h"
#include "core/logic/search_tree.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class AlgorithmTest : public QObject {
    Q_OBJECT

    using Part = Algorithm::Part;

    static Recording deepTree() { return {ClassExample::all().back().puzzle().start(), Method()}; }

    static QString told(const Recording& recording, int step)
    {
        return explain(recording.event(step), recording.after(step - 1), {.guesses = guessReasonOf(recording.method())})
            .whole()
            .plain()
            .replace(QChar::Nbsp, u' ');
    }

private slots:
    void exhaustingAGuessIsTold()
    {
        const Recording recording = deepTree();
        QVERIFY(told(recording, 20).endsWith("With the guesses made before it, A4 = 3 cannot be right."));
        QVERIFY(told(recording, 21).endsWith("Its last option is 9."));
        QVERIFY(told(recording, 37)
                    .endsWith("Both options of A4 (3 and 9) have now failed. So the guess above, B2 = 5, "
                              "was wrong, and we go up a level."));
        QVERIFY(
            told(recording, 74).contains("Both options of D3 (1 and 7) have now failed. So the guess above, B7 = 2,"));
    }

    void aProofSpeaksOfNoOptions()
    {
        const Recording recording = deepTree();
        const Explanation proof =
            explain(recording.event(37), recording.after(36), {.guesses = GuessReason::Supposition});
        QVERIFY(proof.whole().plain().replace(QChar::Nbsp, u' ').endsWith("So the guess B2 = 5 cannot be right."));
    }

    void theRunningLineFollowsTheSteps()
    {
        const Recording recording = deepTree();
        for (const auto& [step, line] : {std::pair(0, Part::Name),
                                         {1, Part::Write},
                                         {2, Part::Fill},
                                         {20, Part::DeadEnd},
                                         {21, Part::Undo},
                                         {22, Part::Write},
                                         {37, Part::Exhausted},
                                         {recording.size(), Part::Full}})
            QCOMPARE(Algorithm::at(recording, step).run.back(), line);
        QCOMPARE(Algorithm::at(recording, 37, /*concluded=*/false).run.back(), Part::DeadEnd);
        QCOMPARE(Algorithm::at(recording, 37).failing, 2);
        QCOMPARE(Algorithm::lines({{}}).size() + 1, Algorithm::lines({}).size());
    }

    /// The stack comes from the trail and the tree from the whole recording, so each checks the other.
    void theStackIsThePathInTheTree()
    {
        int exhausted = 0;
        for (const Method& method : {Method(), Method{{Technique::BasicFiller}, 7}, Method{{}}})
            for (const char* line : {lines::backtracks, lines::noSolution}) {
                const Recording recording(puzzleOf(line).start(), method, 800);
                const SearchTree tree(recording);
                for (int step = 1; step < recording.size(); ++step) {
                    const Algorithm::Moment moment = Algorithm::at(recording, step);
                    const EventKind kind = recording.summary(step).kind;
                    QCOMPARE(std::ranges::count_if(moment.stack, [](const Fork& fork) { return fork.depth > 0; }),
                             recording.summary(step).depth);
                    if (kind == EventKind::DeadEnd) {
                        const bool over = moment.run.back() == Part::Exhausted;
                        exhausted += over ? 1 : 0;
                        QCOMPARE(told(recording, step).contains("failed"), over);
                    }
                    if (kind != EventKind::Guess)
                        continue;
                    int node = tree.nodeAt(step);
                    for (auto fork = moment.stack.rbegin(); fork != moment.stack.rend(); ++fork) {
                        QCOMPARE(fork->cell, tree.node(node).choice.cell);
                        QVERIFY((fork->failed - fork->options).empty());
                        node = tree.node(node).parent;
                    }
                    QCOMPARE(node, 0);
                }
            }
        QVERIFY(exhausted > 50);
    }

    void onAverageTheFewestOptionsMeetFewerDeadEnds()
    {
        const Position start = ClassExample::all().back().puzzle().start();
        const GuessTrials trials = GuessTrials::of(start, Method::fillers(), {}).value();
        QVERIFY2(trials.fewest > 1.8 && trials.fewest < 2.9, qPrintable(QString::number(trials.fewest)));
        QVERIFY2(trials.most > 5.5 && trials.most < 8.5, qPrintable(QString::number(trials.most)));
        QVERIFY(!GuessTrials::of(start, Method::fillers(), Budget(Budget::microsecond * 100)));
    }

    void aCellWhoseNextOptionIsAwaitedIsNotGivenUp()
    {
        const Puzzle puzzle = ClassExample::all().back().puzzle();
        const Recording recording(puzzle.start(), {.byHand = true, .chosen = {{puzzle.rules->cellAt(6, 4), Digit(1)}}});
        QVERIFY(recording.waiting() && recording.deadEnds().size() == 1);
        QCOMPARE(SearchTree(recording).size(), 2);
    }

    void aWalkFollowsChosenGuessesAndWaitsForMore()
    {
        const Position start = ClassExample::all().back().puzzle().start();
        for (const std::vector<Technique>& techniques : {Method().techniques, {Technique::BasicFiller}}) {
            Random random(5);
            Method method{.techniques = techniques, .byHand = true};
            Recording recording(start, method);
            while (recording.waiting()) {
                QCOMPARE(recording.guesses().size(), method.chosen.size());
                const Position now = recording.after(recording.size()).position();
                const std::vector<Cell> cells = now.emptyCells().toList();
                const Cell cell = cells[random.next() % cells.size()];
                method.chosen.push_back({cell, random.pick(now.candidates(cell))});
                recording = Recording(start, method);
            }
            QCOMPARE(recording.outcome(), Outcome::Solved);
            std::vector<Event> events;
            for (int step = 1; step <= recording.size(); ++step)
                events.push_back(recording.event(step));
            QVERIFY(!firstUnproved(start, events));
            QVERIFY(told(recording, 1).startsWith("We choose "));
        }
    }
};

PASAPAS_TEST(AlgorithmTest)

} // namespace pasapas::test

#include "algorithm_test.moc"
