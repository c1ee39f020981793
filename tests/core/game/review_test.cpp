#include "core/game/review_teller.h"
#include "core/game/saved_game.h"
#include "core/learn/bank.h"
#include "core/logic/finder.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

using namespace std::chrono_literals;

class ReviewTest : public QObject {
    Q_OBJECT

    using enum Review::Verdict;

    /// Returns how many it wrote.
    static int writeSingles(Game& game, int most = maxCells)
    {
        int count = 0;
        for (; count < most; ++count) {
            const auto step = findFirst(game.position(), deductionsUpTo(Technique::DeepFiller));
            if (!step)
                break;
            game.write({step->placements.front().cell}, step->placements.front().digit);
        }
        return count;
    }

    static Candidate wrongDigitIn(const Game& game)
    {
        const Cell open = game.position().cellsWithCandidates(3).first();
        return {open, game.position().candidates(open).without(game.solutions().first[open]).first()};
    }

    static Game stuckBefore(Technique technique)
    {
        Game game(examplePuzzle(technique));
        writeSingles(game);
        return game;
    }

private slots:
    void anEasyGameIsAllSinglesWithNothingToStopAt()
    {
        Game game(puzzleOf(lines::easy));
        const int count = writeSingles(game);
        const Review review = reviewOf(game).value();
        QCOMPARE(std::ranges::count(review.digits, Single, &Review::Written::verdict), count);
        QVERIFY(review.moments.empty() && review.techniquesShown().empty());
        QVERIFY(
            ReviewTeller(review, game.rules(), {}).summary().plain().endsWith("Nothing in it needs a second look."));
    }

    void aDigitThatOnePatternGivesNamesIt()
    {
        int tried = 0;
        for (const Exercise& exercise : bankOf("xy-wing")) {
            Position after = exercise.position;
            const Step wing = exercise.easiestStep().value();
            apply(withoutDecided(wing), after);
            const auto single = findFirst(after, deductionsUpTo(Technique::DeepFiller));
            if (!single || exercise.position != exercise.puzzle.positionOf(exercise.position.grid(), true))
                continue;
            Game game(exercise.puzzle.withGivens(exercise.position.grid()));
            game.write({single->placements.front().cell}, single->placements.front().digit);
            const Review review = reviewOf(game).value();
            QCOMPARE(review.digits.front().verdict, Pattern);
            QVERIFY(!review.techniquesShown().empty());
            ++tried;
        }
        QVERIFY(tried > 0);
    }

    void strikesWithAReasonCountAndLuckyOnesDoNot()
    {
        Game reasoned = stuckBefore(Technique::XyChain);
        Game lucky = reasoned;
        reasoned.fillNotes();
        for (int written = 0; written == 0; written = writeSingles(reasoned, 1))
            reasoned.conclude(withoutDecided(findFirst(reasoned.position(), allTechniques()).value()));
        const Review review = reviewOf(reasoned).value();
        QCOMPARE(review.digits.back().verdict, Pattern);
        QVERIFY(!review.techniquesShown().empty());

        const Cell open = cell("D7");
        const Digit right = lucky.solutions().first[open];
        for (const Digit digit : lucky.position().candidates(open).without(right))
            lucky.toggleCandidate({open}, digit);
        lucky.write({open}, right);
        QCOMPARE(reviewOf(lucky).value().digits.back().verdict, Leap);
    }

    void aSlipIsRememberedThoughItWasUndone()
    {
        Game game(puzzleOf(lines::medium));
        writeSingles(game, 3);
        const Candidate slip = wrongDigitIn(game);
        game.write({slip.cell}, slip.digit);
        game.undo();
        writeSingles(game);
        const Game saved = std::get<Game>(SavedGame::read(SavedGame::write(game)));
        const Review review = reviewOf(saved).value();
        QCOMPARE(review.moments.size(), 1U);
        const Review::Written& written = review.digits[review.moments.front().written];
        QVERIFY(written.candidate == slip && written.verdict == Wrong && written.source == Review::Source::Undone &&
                written.move == 4);
        QVERIFY(isSingle(review.moments.front().technique.value()));
    }

    void aSlipOverARightDigitIsJudgedWithoutIt()
    {
        Game game(puzzleOf(lines::medium));
        const Candidate slip = wrongDigitIn(game);
        game.write({slip.cell}, game.solutions().first[slip.cell]);
        game.write({slip.cell}, slip.digit);
        QVERIFY(reviewOf(game).value().digits.back().before.allows(slip));
    }

    void whatFollowsASlipOrIsOnlyTriedIsNoMoment()
    {
        Game game = stuckBefore(Technique::XyChain);
        game.setBookmark(game.cursor());
        const Candidate slip = wrongDigitIn(game);
        game.write({slip.cell}, slip.digit);
        game.returnToBookmark();
        QVERIFY(reviewOf(game).value().moments.empty());
        game.write({slip.cell}, slip.digit);
        const Candidate next = wrongDigitIn(game);
        game.write({next.cell}, next.digit);
        const Review review = reviewOf(game).value();
        QVERIFY(review.moments.size() == 1 && review.digits.back().afterSlip);
    }

    void aLongPauseIsMarkedAndKept()
    {
        Game game(puzzleOf(lines::easy));
        for (int move = 0; move < 10; ++move) {
            game.setClock(10s * move + (move >= 6 ? 3min : 0min));
            writeSingles(game, 1);
        }
        const Game saved = std::get<Game>(SavedGame::read(SavedGame::write(game)));
        QCOMPARE(saved.moves(), game.moves());
        const Review review = reviewOf(saved).value();
        QCOMPARE(std::ranges::count(review.digits, true, &Review::Written::pause), 1);
        QCOMPARE(review.moments.at(0).written, 6U);
        QVERIFY(ReviewTeller(review, game.rules(), {}).of(review.digits[6]).plain().endsWith("a pause of 3 minutes."));
    }

    void manySlipsDoNotCrowdOutALeap()
    {
        Game game = stuckBefore(Technique::XyChain);
        const Candidate slip = wrongDigitIn(game);
        for (int round = 0; round < 6; ++round) {
            game.write({slip.cell}, slip.digit);
            game.erase({slip.cell});
        }
        game.write({cell("A9")}, game.solutions().first[cell("A9")]);
        const Review review = reviewOf(game).value();
        QCOMPARE(review.moments.size(), 4U);
        QCOMPARE(review.digits[review.moments.back().written].verdict, Leap);
        QVERIFY(!reviewOf(Game(puzzleOf(lines::severalSolutions))));
    }
};

PASAPAS_TEST(ReviewTest)

} // namespace pasapas::test

#include "review_test.moc"
