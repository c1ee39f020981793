#include "core/learn/progress_store.h"
#include "core/logic/finder.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace pasapas::test {

class ReviewPageTest : public QObject {
    Q_OBJECT

    static void write(const Driver& driver, Candidate candidate)
    {
        driver.board().select(candidate.cell);
        driver.type(candidate.digit);
    }

private slots:
    void aSlipAndAGuessAreItsMomentsAndCanBeTriedAgain()
    {
        const Driver driver;
        driver.paste(lineOf(examplePuzzle(Technique::XyChain).givens));
        driver.settle();
        const Grid solution = driver.game().solutions().first;
        write(driver,
              {cell("D7"), driver.game().position().candidates(cell("D7")).without(solution[cell("D7")]).first()});
        driver.choose("undo");
        Grid beforeGuess = solution;
        while (!driver.game().solved()) {
            const auto single = findFirst(driver.game().position(), deductionsUpTo(Technique::DeepFiller));
            if (!single)
                beforeGuess = driver.game().grid();
            write(driver, single ? single->placements.front() : Candidate{cell("A9"), solution[cell("A9")]});
        }
        driver.click("review");
        driver.settle();
        QVERIFY(driver.text("text").contains("Leaps: 1. Wrong: 1. 2 moments") && driver.game().record().unaided());
        driver.key(Qt::Key_N);
        QVERIFY(driver.text("title") == "Wrong" && driver.text("text").contains("you undid it"));
        driver.click("whyWrong");
        driver.settle();
        QVERIFY(driver.text("title") != "Wrong");
        driver.key(Qt::Key_N);
        QVERIFY(driver.text("title") == "Leap" && driver.text("text").contains("not proved yet"));
        driver.click("whatWasThere");
        driver.settle();
        const QString needed = driver.text("text");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.text("title") == "Leap" && driver.text("text") != needed);
        QVERIFY(driver.text("text").endsWith("needed: Alternating chain."));
        driver.click("tryAgain");
        driver.settle();
        QVERIFY(driver.text("status") == "Practice: Alternating chain" && driver.board().scene().digits == beforeGuess);
        driver.click("practiceClose");
        QVERIFY(driver.shown("tryAgain") != nullptr);
        ProgressStore store(driver.progressFile());
        QVERIFY(!store.refresh() && store.progress().skillAt(Technique::Aic).troubled() &&
                store.progress().skills.size() == 1);
    }

    void anUnfinishedGameIsReviewedFromMyGamesAndOwnsUpToIt()
    {
        Driver driver;
        driver.paste(lines::easy);
        driver.settle();
        write(driver, findFirst(driver.game().position(), allTechniques()).value().placements.front());
        driver.paste(lines::medium);
        driver.settle();
        driver.choose("myGames");
        driver.settle();
        driver.key(Qt::Key_Down);
        driver.click("reviewChosen");
        driver.settle();
        QVERIFY(driver.text("text").startsWith("Singles: 1."));
        driver.reopen();
        const std::vector<GameStore::Listed> games = GameStore::list(driver.gamesFolder());
        QVERIFY(games[0].puzzle == puzzleOf(lines::medium) && games[0].record.unaided());
        QCOMPARE(games[1].record.aids, QStringList{"check"});
    }
};

PASAPAS_TEST(ReviewPageTest)

} // namespace pasapas::test

#include "review_page_test.moc"
