#include "core/learn/first_hour.h"
#include "core/learn/progress_store.h"
#include "core/logic/verifier.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace pasapas::test {

class FirstHourTest : public QObject {
    Q_OBJECT

    using Kind = FirstHour::Turn::Kind;

    static const FirstHour::Turn& turnOf(const Driver& driver)
    {
        return driver.window().findChild<FirstHour*>()->turn().value();
    }

    static Progress progressOf(const Driver& driver)
    {
        ProgressStore store(driver.progressFile());
        if (store.refresh())
            qFatal("The progress cannot be read");
        return store.progress();
    }

    static void write(const Driver& driver, Candidate candidate)
    {
        driver.click(candidate.cell);
        driver.click(candidate.digit);
    }

    /// Does just what the card says, pressing the button that is picked out.
    static void follow(const Driver& driver)
    {
        for (const char* tool : {"write", "note", "mark"})
            if (driver.shown(tool)->property("pointed").toBool())
                driver.click(tool);
        const FirstHour::Turn turn = turnOf(driver);
        const DigitSet options = turn.position.candidates(turn.subject.cell);
        if (turn.kind == Kind::Step) {
            QVERIFY(!firstUnproved(turn.position, std::vector<Event>{turn.step.value()}));
            if (driver.text("title") == "Mark the number")
                driver.click(turn.step->placements.front().digit);
            write(driver, turn.step->placements.front());
        } else if (turn.kind == Kind::Note) {
            driver.click(turn.subject.cell);
            for (const Digit digit : options)
                driver.click(digit);
        } else if (turn.kind == Kind::Suppose || turn.kind == Kind::Conclude) {
            write(driver,
                  {turn.subject.cell,
                   turn.kind == Kind::Suppose ? turn.subject.digit : options.without(turn.subject.digit).first()});
        } else {
            driver.click("firstHourOffer");
        }
    }

private slots:
    void itIsOfferedOnceAndGoesAtTheFirstMove()
    {
        Driver driver;
        QVERIFY(driver.text("welcome").startsWith("New to sudoku?"));
        write(driver, {driver.game().playable().first(), Digit(1)});
        QVERIFY(driver.shown("welcome") == nullptr);

        Driver idle;
        idle.reopen();
        QVERIFY(idle.shown("welcome") == nullptr);
    }

    void followingTheCardMeetsEveryIdeaInTurnAndTellsTheTutor()
    {
        const Driver driver;
        driver.click("beginFirstHour");
        QStringList met;
        QList<int> sizes;
        for (int turns = 0; turns < 120 && (!driver.game().solved() || sizes.size() < 3); ++turns) {
            if (!sizes.contains(driver.game().rules().size()))
                sizes << driver.game().rules().size();
            met << driver.text("title");
            follow(driver);
        }
        met.removeDuplicates();
        QCOMPARE(sizes, QList({4, 6, 9}));
        QCOMPARE(met, QStringList({"The first digit", "Your turn", "Mark the number", "Solved!", "Basic filler",
                                   "Deep filler", "Notes", "Guess", "Dead end", "Backtracking", "On your own"}));
        QVERIFY(driver.text("text").startsWith("You have finished the guided game"));
        QCOMPARE(driver.game().record().mistakes, 0);

        driver.settle();
        const Progress progress = progressOf(driver);
        QVERIFY(progress.known() ==
                (std::set{Technique::FullHouse, Technique::CrossHatch, Technique::BasicFiller, Technique::DeepFiller}));
        QVERIFY(progress.games.empty());
        driver.choose("firstHour");
        QCOMPARE(driver.text("title"), "The first digit");
    }

    void aLuckyDigitDoesNotSkipTheGuess()
    {
        const Driver driver;
        driver.choose("firstHour");
        while (driver.text("title") != "Notes")
            follow(driver);
        const Cell cell = turnOf(driver).subject.cell;
        for (const Digit digit : turnOf(driver).position.candidates(cell)) {
            write(driver, {cell, digit});
            QCOMPARE(driver.text("title"), "Not yet");
            driver.click("firstHourOffer");
            QCOMPARE(driver.text("title"), "Notes");
        }
    }

    void aRightDigitIsPraisedAndPutsTheKeypadAway()
    {
        const Driver driver;
        driver.choose("firstHour");
        const auto [cell, digit] = turnOf(driver).step.value().placements.front();
        driver.click(cell);
        QVERIFY(driver.text("text").contains("Now click the button"));
        driver.click(cell);
        QVERIFY(driver.shown("keypad") != nullptr);
        driver.click(digit);
        QVERIFY(driver.text("text").startsWith("Right!"));
        QVERIFY(driver.shown("keypad") == nullptr && driver.board().selection().empty());
    }

    void anAnswerThatWasShownTellsTheTutorNothing()
    {
        const Driver driver;
        driver.choose("firstHour");
        while (!driver.game().solved()) {
            if (driver.shown("firstHourOffer") != nullptr)
                driver.click("firstHourOffer");
            follow(driver);
        }
        QVERIFY(!progressOf(driver).known().contains(Technique::CrossHatch));
    }

    void itCanBeLeftAndResumedAndOutlastsARestart()
    {
        Driver driver;
        const Puzzle own = driver.game().puzzle();
        driver.choose("firstHour");
        follow(driver);
        follow(driver);
        const Grid reached = driver.game().grid();
        driver.click("leaveFirstHour");
        QVERIFY(driver.game().puzzle() == own && driver.shown("firstHourCard") == nullptr);

        QVERIFY(driver.text("verdict").contains("open Learn"));
        driver.reopen();
        driver.choose("learnPage");
        QCOMPARE(driver.the<QToolButton>("learnFirstHour").text(), "Resume the guided game");
        driver.click("learnFirstHour");
        QVERIFY(driver.game().grid() == reached);
        driver.reopen();
        QCOMPARE(driver.text("title"), "Mark the number");
        driver.click("leaveFirstHour");
        QCOMPARE(driver.game().rules().size(), 9);
    }

    void aHintOnALargerBoardGoesFirst()
    {
        const Driver driver;
        driver.paste(lines::longWayRound);
        for (int stage = 0; stage < 3; ++stage) {
            driver.key(Qt::Key_H);
            driver.settle();
        }
        driver.choose("firstHour");
        QCOMPARE(driver.text("title"), "The first digit");
        QVERIFY(driver.board().scene().digits == FirstHour::puzzles().front().givens);
    }

    void theSamePuzzlePastedIsAnOrdinaryGame()
    {
        const Driver driver;
        driver.paste(QString::fromStdString(FirstHour::puzzles().front().line()));
        QVERIFY(driver.shown("firstHourCard") == nullptr);
        driver.choose("firstHour");
        QCOMPARE(driver.text("title"), "The first digit");
    }

    void aWrongDigitGetsItsReasonAndComesOut()
    {
        const Driver driver;
        driver.choose("firstHour");
        const auto [cell, digit] = turnOf(driver).step.value().placements.front();
        write(driver, {cell, driver.game().rules().digits().without(digit).first()});
        QCOMPARE(driver.text("title"), "Not so");
        QVERIFY(driver.text("text").contains("already"));
        driver.click("firstHourOffer");
        QCOMPARE(driver.text("title"), "The first digit");
    }
};

PASAPAS_TEST(FirstHourTest)

} // namespace pasapas::test

#include "first_hour_test.moc"
