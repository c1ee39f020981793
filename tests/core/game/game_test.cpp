#include "core/game/advice.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void placingClearsNotesAndOneUndoBringsThemBack()
    {
        Game game;
        game.fillNotes();
        QVERIFY(game.write({cell("A1")}, Digit(5)));
        for (const char* peer : {"A9", "I1", "C3"})
            QVERIFY(!game.marks(cell(peer)).notes.contains(Digit(5)));
        QVERIFY(game.marks(cell("E5")).notes.contains(Digit(5)));
        QVERIFY(game.undo());
        QCOMPARE(game.marks(cell("A9")).notes.size(), 9);
        QCOMPARE(game.marks(cell("A1")).notes.size(), 9);
    }

    void erasingADigitGivesBackTheNotesThatItCleared()
    {
        Game game;
        game.toggleNote({cell("A1"), cell("A9")}, Digit(5));
        game.toggleNote({cell("A8")}, Digit(2));
        game.write({cell("A1")}, Digit(5));
        game.erase({cell("A1")});
        QVERIFY(game.marks(cell("A1")).notes == DigitSet{Digit(5)} &&
                game.marks(cell("A9")).notes == DigitSet{Digit(5)});
        QVERIFY(game.marks(cell("A8")).notes == DigitSet{Digit(2)});

        // Notes filled in while the digit stood never had it, and get it when another is written over it.
        game.write({cell("A1")}, Digit(5));
        game.fillNotes();
        game.write({cell("A1")}, Digit(6));
        QVERIFY(game.marks(cell("I1")).notes == DigitSet::upTo(9).without(Digit(6)));
    }

    void givensStayAndNothingIsNoMove()
    {
        Game game(puzzleOf(lines::easy));
        const Cell given = game.puzzle().givens.filled().first();
        QVERIFY(!game.write({given}, Digit(1)) && !game.erase({given}) && !game.toggleNote({given}, Digit(1)));
        QVERIFY(!game.restart() && !game.undo() && !game.redo());
        QVERIFY(game.moves().empty());
    }

    void aNewMoveDropsTheRedos()
    {
        Game game;
        game.write({cell("A1")}, Digit(1));
        game.undo();
        game.write({cell("A2")}, Digit(2));
        QVERIFY(!game.canRedo());
        QCOMPARE(game.moves().size(), 1U);
    }

    void restartCanBeUndone()
    {
        Game game;
        game.write({cell("A1")}, Digit(1));
        QVERIFY(game.restart());
        QVERIFY(game.grid().filled().empty());
        game.undo();
        QCOMPARE(game.entry(cell("A1")).digit, Digit(1));
    }

    void notesToggleAcrossASelection()
    {
        Game game;
        const CellSet both{cell("A1"), cell("A2")};
        game.toggleNote({cell("A1")}, Digit(3));
        game.toggleNote(both, Digit(3));
        QVERIFY(game.marks(cell("A1")).notes == DigitSet{Digit(3)} &&
                game.marks(cell("A2")).notes == DigitSet{Digit(3)});
        game.toggleNote(both, Digit(3));
        QVERIFY(game.entry(cell("A1")) == Entry() && game.entry(cell("A2")) == Entry());
    }

    void onlyANoteTakenFromAFullListIsAClaim()
    {
        Game game;
        for (const int digit : {1, 2, 2})
            game.toggleNote({cell("A1")}, Digit(digit));
        QCOMPARE(game.position().candidates(cell("A1")).size(), 9);
        game.completeNotes();
        game.toggleNote({cell("A1")}, Digit(2));
        QVERIFY(!game.position().allows(candidate("A1", 2)));
    }

    void findsMistakesOldestFirst()
    {
        Game game(puzzleOf(lines::backtracks));
        const Grid solution = game.solutions().first;
        const auto open = game.playable().toList();
        game.write({open[0]}, solution[open[0]]);
        game.fillNotes();
        game.toggleNote({open.back()}, solution[open.back()]);
        const Digit wrong(solution[open[1]].value() % 9 + 1);
        game.write({open[1]}, wrong);
        const std::vector<Mistake> expected{{Mistake::Kind::StruckRightDigit, {open.back(), solution[open.back()]}, 2},
                                            {Mistake::Kind::WrongDigit, {open[1], wrong}, 3}};
        QVERIFY(findMistakes(game) == expected);
        QVERIFY(wrongCells(game) == CellSet{open[1]});
    }

    void aLessonIsForgottenByUndoingPastItOrRestarting()
    {
        Game game(puzzleOf(lines::backtracks));
        const auto open = game.playable().toList();
        const Grid solution = game.solutions().first;
        const Candidate shown{open.back(),
                              game.position().candidates(open.back()).without(solution[open.back()]).first()};
        game.toggleNote({open[0]}, Digit(1));
        game.remember({shown});
        QVERIFY(!game.position().allows(shown) && game.position(shown).allows(shown));
        game.restart();
        QVERIFY(game.position().allows(shown));
        game.undo();
        QVERIFY(!game.position().allows(shown));
        game.undo();
        game.toggleNote({open[0]}, Digit(2));
        QVERIFY(game.position().allows(shown));
    }

    void aStruckRightDigitIsExplainedAndMended()
    {
        Game game(puzzleOf(lines::backtracks));
        const Candidate right{game.playable().first(), game.solutions().first[game.playable().first()]};
        game.fillNotes();
        game.toggleNote({right.cell}, right.digit);
        const Advice advice = advise(game, {});
        QCOMPARE(advice.kind, Advice::Kind::Mistake);
        QVERIFY(placementsOf(advice.proof.back()).front() == right);
        QVERIFY(proves(advice.start, advice.proof));
        QVERIFY(mend(game, advice.mistake));
        QCOMPARE(advise(game, {}).kind, Advice::Kind::Steps);
    }

    void anySolutionWillDoWhereThereAreSeveral()
    {
        Game game;
        game.write({cell("A1")}, Digit(9));
        game.write({cell("A2")}, Digit(7));
        QVERIFY(findMistakes(game).empty());
        game.write({cell("A3")}, Digit(9));
        QVERIFY(wrongCells(game) == CellSet{cell("A3")});
    }

    void theIndexesAgreeWithTheHistory()
    {
        Game game(puzzleOf(lines::easy));
        game.fillNotes();
        const auto cells = game.playable().toList();
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            const Candidate at{cells[random.below(4)], Digit(random.below(9) + 1)};
            const std::array<std::function<bool()>, 6> actions{[&] { return game.write({at.cell}, at.digit); },
                                                               [&] { return game.toggleNote({at.cell}, at.digit); },
                                                               [&] { return game.erase({at.cell}); },
                                                               [&] { return game.fillNotes(); },
                                                               [&] { return game.undo(); },
                                                               [&] { return game.redo(); }};
            actions.at(random.below(6))();
            std::optional<int> wrote;
            std::optional<int> struck;
            for (int move = 0; move < game.cursor(); ++move)
                for (const auto& [cell, before, after] : game.moves()[move].changes) {
                    if (cell == at.cell && after.digit == at.digit && before.digit != at.digit)
                        wrote = move;
                    if (cell == at.cell && (after.marks.struck - before.marks.struck).contains(at.digit))
                        struck = move;
                }
            QVERIFY(game.moveThatWrote(at) == wrote && game.moveThatStruck(at) == struck);
        }
    }
};

PASAPAS_TEST(GameTest)

} // namespace pasapas::test

#include "game_test.moc"
