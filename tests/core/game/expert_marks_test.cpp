#include "core/game/cage_sums.h"
#include "core/game/hint_stages.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace pasapas::test {

class ExpertMarksTest : public QObject {
    Q_OBJECT

    static DigitSet digits(std::initializer_list<int> values)
    {
        DigitSet set;
        for (const int value : values)
            set.insert(Digit(value));
        return set;
    }

    /// Empty, with a cage of 10 in A1 to A3 and one of 17 in A4 and A5.
    static Game killer()
    {
        Plan plan = Rules::classic()->plan();
        kinds::setCages(plan, {{{cell("A1"), cell("A2"), cell("A3")}, 10}, {{cell("A4"), cell("A5")}, 17}});
        Puzzle puzzle;
        puzzle.rules = Rules::of(plan);
        return Game(puzzle);
    }

    static std::vector<DigitSet> unstruck(const Game& game)
    {
        std::vector<DigitSet> sets;
        for (const Combination& left : combinationsLeft(game, *cageHolding(game.rules(), {cell("A2")})))
            if (!left.struck)
                sets.push_back(left.digits);
        return sets;
    }

private slots:
    void cornerNotesClaimNothingAndFollowTheDigits()
    {
        Game game;
        const CellSet pair{cell("A1"), cell("B2")};
        game.toggleCornerNote({cell("A1")}, Digit(5));
        game.toggleCornerNote(pair, Digit(5));
        QCOMPARE(game.marks(cell("A1")).corner, digits({5}));
        QCOMPARE(game.marks(cell("B2")), Marks{.corner = digits({5})});
        game.write({cell("A9")}, Digit(5));
        QVERIFY(game.marks(cell("A1")).corner.empty());
        game.erase({cell("A9")});
        QCOMPARE(game.marks(cell("A1")), Marks{.corner = digits({5})});
        game.toggleCornerNote(pair, Digit(5));
        QCOMPARE(game.marks(cell("B2")), Marks());
    }

    void fillingInNotesKeepsThoseMadeByHand()
    {
        Game game;
        game.toggleNote({cell("A1")}, Digit(2));
        game.toggleNote({cell("A1")}, Digit(7));
        game.toggleCandidate({cell("E5")}, Digit(9));
        game.fillNotes();
        QCOMPARE(game.marks(cell("A1")).notes, digits({2, 7}));
        QCOMPARE(game.marks(cell("E5")).notes, DigitSet::upTo(8));
        QCOMPARE(game.partlyNoted(), CellSet{cell("A1")});
        QCOMPARE(game.notedPosition().candidates(cell("A1")), digits({2, 7}));
        game.completeNotes();
        QCOMPARE(game.marks(cell("A1")).notes, DigitSet::upTo(9));
        QCOMPARE(game.marks(cell("E5")).notes, DigitSet::upTo(8));
    }

    void aStruckCandidateIsRememberedWhileDigitsComeAndGo()
    {
        Game game;
        game.toggleCandidate({cell("A1"), cell("A2")}, Digit(4));
        game.write({cell("A1")}, Digit(1));
        game.write({cell("A9")}, Digit(4));
        game.erase({cell("A1"), cell("A9")});
        QVERIFY(!game.ownPosition().places(Digit(4)).intersects({cell("A1"), cell("A2")}));
        game.toggleCandidate({cell("A1")}, Digit(4));
        QCOMPARE(game.marks(cell("A1")), Marks());
    }

    void aLinkLastsWhileItsEndsAreCandidates()
    {
        Game game;
        const Candidate one = candidate("A1", 3);
        const Candidate other = candidate("A7", 3);
        QVERIFY(!game.toggleLink(one, one, true));
        game.toggleLink(other, one, true);
        game.toggleLink(one, other, false);
        const std::vector<DrawnLink> weak{{one, other, false}};
        QCOMPARE(game.links(), weak);
        game.write({cell("A1")}, Digit(8));
        QVERIFY(game.links().empty() && !game.toggleLink(one, other, true));
        game.erase({cell("A1")});
        QCOMPARE(game.links(), weak);
        game.toggleLink(other, one, false);
        QVERIFY(game.links().empty());
        game.undo();
        game.clearDrawing();
        QVERIFY(game.links().empty());
    }

    void singlesAreFilledInOneMove()
    {
        Game easy(puzzleOf(lines::easy));
        QVERIFY(easy.fillSingles() && easy.solved());
        QCOMPARE(easy.cursor(), 1);
        Game hard(puzzleOf(lines::backtracks));
        hard.fillSingles();
        QCOMPARE(lineOf(hard.grid()), lineOf(stuckPosition(hard.puzzle()).grid()));
        QVERIFY(!hard.fillSingles());
    }

    void theLastCellOfACageIsASingle()
    {
        Game game = killer();
        game.write({cell("A1")}, Digit(1));
        game.write({cell("A2")}, Digit(2));
        QVERIFY(game.fillSingles());
        QCOMPARE(game.grid().at(cell("A3")), Digit(7));
    }

    void singlesStopAtADeadEnd()
    {
        const Game start(puzzleOf(lines::easy));
        for (const Cell cell : start.playable())
            for (const Digit digit : start.position().candidates(cell).without(start.solutions().first[cell])) {
                Game game = start;
                game.write({cell}, digit);
                game.fillSingles();
                QVERIFY(!game.position().full() && clashes(game.rules(), game.grid()).empty());
                QCOMPARE(game.record().mistakes, 1);
            }
    }

    void aCageListsTheCombinationsThatAreLeft()
    {
        Game game = killer();
        QCOMPARE(unstruck(game),
                 (std::vector{digits({1, 2, 7}), digits({1, 3, 6}), digits({1, 4, 5}), digits({2, 3, 5})}));
        game.toggleCombination(kinds::cagesOf(game.rules().plan()).front(), digits({1, 3, 6}));
        game.write({cell("A1")}, Digit(1));
        QCOMPARE(unstruck(game), (std::vector{digits({1, 2, 7}), digits({1, 4, 5})}));
        game.toggleCandidate({cell("A2"), cell("A3")}, Digit(7));
        QCOMPARE(unstruck(game), std::vector{digits({1, 4, 5})});
        QVERIFY(!cageHolding(game.rules(), {cell("A3"), cell("A4")}));
    }

    void aSelectionAddsUpAsFarAsIsKnown()
    {
        Game game = killer();
        game.write({cell("A6")}, Digit(2));
        const CellSet row = game.rules().line(HouseKind::Row, 1);
        QCOMPARE(sumOf(game, row).known, 45);
        QVERIFY(sumOf(game, row).unknown.empty());
        const SelectionSum most = sumOf(game, row - CellSet{cell("A1"), cell("A8"), cell("A9")});
        QCOMPARE(most.known, 19);
        QCOMPARE(most.unknown, (CellSet{cell("A2"), cell("A3"), cell("A7")}));
    }

    void followingAHintAboutAMistakeKeepsTheRightDigits()
    {
        const QTemporaryDir folder;
        Session session(folder.path());
        Game game(puzzleOf(lines::easy));
        const std::vector<Cell> open = game.playable().toList();
        const Grid solution = game.solutions().first;
        game.write({open[0]}, game.rules().digits().without(solution[open[0]]).first());
        for (const int index : {1, 2, 3})
            game.write({open[index]}, solution[open[index]]);
        QCOMPARE(game.digitsSince(0), 4);
        session.start(game);

        HintStages stages(advise(game, {}), {});
        QVERIFY(stages.aboutMistake() && stages.page({}).action.isEmpty());
        while (!stages.page({}).more.isEmpty())
            stages.turnTo(stages.index() + 1);
        QCOMPARE(stages.page({}).action, QString("Erase the %1 from %2")
                                             .arg(game.grid()[open[0]].value())
                                             .arg(game.rules().nameOf(open[0]).c_str()));
        stages.act(session);
        QCOMPARE(session.game().grid().filled() & game.playable(), (CellSet{open[1], open[2], open[3]}));
    }
};

PASAPAS_TEST(ExpertMarksTest)

} // namespace pasapas::test

#include "expert_marks_test.moc"
