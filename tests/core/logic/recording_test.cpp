#include "core/logic/search_tree.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsStepping()
    {
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            const Position start = minimalPuzzle(random).start();
            for (const Method& method :
                 {Method{}, Method{{}}, Method{{Technique::BasicFiller}, 5}, Method{deductionsUpTo(Grade::Expert)}}) {
                const Recording recording(start, method, 400);
                Trail stepped(start);
                int number = 0;
                for (const Event& step : stepsOf(start, method, 400)) {
                    stepped.follow(step);
                    const Trail sought = recording.after(++number);
                    QVERIFY(recording.event(number) == step);
                    QVERIFY(sought.position() == stepped.position());
                    QVERIFY(sought.supposed() == stepped.supposed());
                    QCOMPARE(sought.depth(), stepped.depth());
                    QCOMPARE(recording.summary(number).depth, stepped.depth());
                    for (const Candidate removed : removalsOf(step))
                        QCOMPARE(sought.struckBy(removed), number);
                }
                QCOMPARE(recording.size(), number);
            }
        }
    }

    void stopsAtItsLimit()
    {
        const Recording recording(puzzleOf(lines::defeatsPlainBacktracking).start(), {{}}, 5000);
        QCOMPARE(recording.size(), 5000);
        QCOMPARE(recording.outcome(), Outcome::Unfinished);
    }

    void theTreeFollowsTheGuesses()
    {
        Random random(4);
        int forced = 0;
        for (int round = 0; round < 12; ++round)
            for (const Method& method : {Method{}, Method{{}}, Method{{Technique::BasicFiller}}}) {
                const Recording recording(minimalPuzzle(random).start(), method, 500);
                const SearchTree tree(recording);
                for (int number = 0; number <= recording.size(); ++number) {
                    // The path holds the open guesses, in order, and only choices that the position bears out.
                    const Trail trail = recording.after(number);
                    int depth = trail.depth();
                    for (int at = tree.nodeAt(number); at > 0; at = tree.node(at).parent) {
                        const SearchTree::Node& node = tree.node(at);
                        if (node.kind == SearchTree::Kind::Guess)
                            QVERIFY(depth > 0 && trail.guesses()[--depth].tried == node.choice);
                        if (node.kind == SearchTree::Kind::Denial)
                            QVERIFY(!trail.position().allows(node.choice));
                        forced += node.kind == SearchTree::Kind::Forced ? 1 : 0;
                    }
                    QCOMPARE(depth, 0);
                }
            }
        QVERIFY(forced > 0);
    }

    void theLastOptionGetsANode()
    {
        const Recording recording(puzzleOf(lines::backtracks).start(), {});
        const SearchTree tree(recording);
        int lastOptions = 0;
        for (int index = 1; index < tree.size(); ++index) {
            const SearchTree::Node& node = tree.node(index);
            if (const auto last = node.untried.only(); last && node.failed != SearchTree::never) {
                const SearchTree::Node& sibling = tree.node(node.end);
                QCOMPARE(sibling.parent, node.parent);
                QCOMPARE(sibling.kind, SearchTree::Kind::Forced);
                QVERIFY(sibling.choice == (Candidate{node.choice.cell, *last}));
                ++lastOptions;
            }
        }
        QVERIFY(lastOptions > 0);
    }
};

PASAPAS_TEST(RecordingTest)

} // namespace pasapas::test

#include "recording_test.moc"
