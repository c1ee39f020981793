#include "core/learn/progress_store.h"
#include "core/logic/finder.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/play/hint_panel.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QTreeWidget>

namespace pasapas::test {

/// Hints that fit the player: what they know, and how they play.
class FittingHintTest : public QObject {
    Q_OBJECT

    static HintPanel& panel(const Driver& driver) { return *driver.window().findChild<HintPanel*>(); }

    static void hintUpTo(const Driver& driver, int stage)
    {
        driver.key(Qt::Key_H);
        driver.settle();
        for (int shown = 1; shown < stage; ++shown)
            driver.key(Qt::Key_H);
    }

    static void startAt(const Driver& driver, Technique technique, bool notes)
    {
        driver.paste(lineOf(examplePosition(technique).grid()));
        if (notes)
            driver.key(Qt::Key_N, Qt::ShiftModifier);
    }

    static std::set<Technique> stored(const Driver& driver)
    {
        ProgressStore store(driver.progressFile());
        return store.refresh() ? std::set<Technique>() : store.progress().known();
    }

private slots:
    void theNudgeGivesNothingAway()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, false);
        hintUpTo(driver, 1);
        QVERIFY(!driver.shown("hintOutline") && !driver.shown("novelty"));
        QVERIFY(!driver.text("text").contains(QRegularExpression("\\b[A-I][1-9]\\b")));
        driver.key(Qt::Key_H);
        QVERIFY(!driver.shown("hintOutline"));
        driver.key(Qt::Key_H);
        QVERIFY(driver.shown("hintOutline"));
    }

    void withFullNotesAHintIsOneStepAndApplyStrikesIt()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, true);
        const Position before = driver.game().notedPosition();
        hintUpTo(driver, 3);
        QCOMPARE(driver.text("title"), "Pointing");
        QVERIFY(!driver.shown("hintOutline") && !driver.shown("hintMore"));
        driver.click("hintApply");
        QVERIFY(std::ranges::any_of(findAll(before, Technique::Pointing), [&](const Step& step) {
            Position after = before;
            apply(step, after);
            return after == driver.game().notedPosition();
        }));
    }

    void whatWasShownAndNotAppliedIsRecalledBeforeTheNextHint()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, true);
        hintUpTo(driver, 3);
        driver.key(Qt::Key_Escape);
        const Candidate shown = driver.game().lessons().at(0).removed;
        QVERIFY(driver.game().marks(shown.cell).notes.contains(shown.digit));
        hintUpTo(driver, 1);
        QCOMPARE(driver.text("title"), "Still in your notes");
        driver.key(Qt::Key_H);
        QVERIFY(!driver.game().marks(shown.cell).notes.contains(shown.digit));
        QCOMPARE(driver.game().record().hints, 1);
        // No digit has changed, but it is another hint.
        hintUpTo(driver, 1);
        QCOMPARE(driver.text("title"), "Where to look");
        QCOMPARE(driver.game().record().hints, 2);
    }

    void theSizeCanBeFixed()
    {
        Driver driver;
        startAt(driver, Technique::Pointing, true);
        driver.choose("hintsByDigit");
        driver.reopen();
        hintUpTo(driver, 3);
        QVERIFY(driver.shown("hintOutline"));
        driver.choose("restart");
        driver.choose("hintsByStep");
        hintUpTo(driver, 3);
        QVERIFY(!driver.shown("hintOutline") && driver.text("title") == "Pointing");
    }

    void aFarDigitIsSaidToBeFar()
    {
        const Driver driver;
        driver.paste(lines::longWayRound);
        hintUpTo(driver, 1);
        QVERIFY(driver.text("text").contains("takes a long argument"));
    }

    void applyingAStepWithoutNotesJotsWhatIsLeft()
    {
        const Driver driver;
        driver.paste(lines::longWayRound);
        hintUpTo(driver, 3);
        driver.click("hintApply");
        int jotted = 0;
        for (const Cell cell : driver.game().playable()) {
            const Marks& marks = driver.game().marks(cell);
            QCOMPARE(marks.notes, marks.struck.empty() ? DigitSet() : driver.game().position().candidates(cell));
            jotted += marks.notes.empty() ? 0 : 1;
        }
        QVERIFY(jotted > 0 && driver.game().moves().size() == 1);
    }

    void aNewTechniqueIsIntroducedOnceAndAKnownOneIsBrief()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, true);
        hintUpTo(driver, 2);
        QVERIFY(driver.shown("noveltyLesson") && driver.text("noveltyIdea").contains("In pointing"));
        driver.key(Qt::Key_Escape);
        hintUpTo(driver, 2);
        QVERIFY(driver.shown("noveltyLesson") && !driver.shown("noveltyIdea"));
        driver.key(Qt::Key_H);
        const QString full = driver.text("text");
        driver.click("noveltyKnown");
        QVERIFY(!driver.shown("novelty") && driver.text("text").size() < full.size());
        QVERIFY(stored(driver).contains(Technique::Pointing));
    }

    void aNewTechniqueOffersItsLesson()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, true);
        hintUpTo(driver, 2);
        driver.click("noveltyLesson");
        QVERIFY(!driver.shown("playBoard") && driver.shown("lessonCard"));
    }

    void whatIsKnownCanBeSeenAndEdited()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("knownTechniques");
        auto* list = driver.window().findChild<QTreeWidget*>("knownTechniques");
        QCOMPARE(list->topLevelItem(0)->checkState(0), Qt::PartiallyChecked);
        list->topLevelItem(2)->setCheckState(0, Qt::Checked);
        QVERIFY(stored(driver).contains(Technique::HiddenTriple) && !stored(driver).contains(Technique::XWing));
        QCOMPARE(list->topLevelItem(0)->checkState(0), Qt::Checked);
        list->topLevelItem(0)->child(1)->setCheckState(0, Qt::Unchecked);
        QVERIFY(!stored(driver).contains(Technique::CrossHatch));
        list->window()->close();
    }

    void theBasicsAreClearedInOneMoveAndListed()
    {
        const Driver driver;
        startAt(driver, Technique::NakedTriple, false);
        driver.key(Qt::Key_E, Qt::ShiftModifier);
        driver.settle();
        QVERIFY(driver.game().moves().size() == 1 && driver.game().fullyNoted());
        const Position start = driver.game().start();
        QCOMPARE(driver.the<QListWidget>("choices").count(), std::ssize(ask(start, {Question::Kind::Basics}).proof));
        QVERIFY(ask(driver.game().notedPosition(), {Question::Kind::Basics}).proof.empty());
        QVERIFY(driver.text("text").contains("candidates struck"));
        driver.key(Qt::Key_Down);
        QVERIFY(!driver.board().scene().marks.candidates.empty() && !driver.shown("hintApply"));
        driver.key(Qt::Key_E, Qt::ShiftModifier);
        driver.settle();
        QVERIFY(driver.text("text").contains("nothing basic") && driver.game().moves().size() == 1);
    }

    void theBasicsTakeInAHintThatWasOnlyShown()
    {
        const Driver driver;
        startAt(driver, Technique::Pointing, true);
        hintUpTo(driver, 3);
        QVERIFY(!driver.game().lessons().empty());
        const Candidate shown = driver.game().lessons().front().removed;
        driver.key(Qt::Key_E, Qt::ShiftModifier);
        driver.settle();
        QVERIFY(!driver.game().notedPosition().allows(shown));
        QVERIFY(driver.the<QListWidget>("choices").item(0)->text().contains("Pointing"));
    }

    void markTheNumberCanBeFollowedWithTheMouse()
    {
        const Driver driver;
        driver.paste(lines::easy);
        for (int round = 0; round < 3; ++round) {
            const Candidate placed = findAll(driver.game().position(), Technique::CrossHatch).at(0).placements.front();
            // The tool begins with the digit of the selected cell, which may be this very one.
            if (round == 1)
                driver.click(driver.game().grid().cellsWith(placed.digit).first());
            hintUpTo(driver, 2);
            driver.click("mark");
            driver.click(placed.digit);
            driver.click(placed.cell);
            driver.click(placed.digit);
            QVERIFY(driver.game().grid().holds(placed));
        }
    }

    void aSpentBudgetOffersToSearchOnOrToShowADigit()
    {
        const Driver driver;
        startAt(driver, Technique::XyWing, false);
        const Question hasty{.effort = 1e-8};
        panel(driver).ask(hasty);
        driver.settle();
        QCOMPARE(driver.text("title"), "Nothing short here");
        QCOMPARE(driver.game().record().hints, 0);
        for (int presses = 0; presses < 12 && driver.shown("hintSearchOn") != nullptr; ++presses) {
            driver.click("hintSearchOn");
            driver.settle();
        }
        QCOMPARE(driver.text("title"), "Where to look");
        panel(driver).ask(hasty);
        driver.settle();
        driver.click("hintDigit");
        const Cell written = driver.game().moves().at(0).changes.at(0).cell;
        QCOMPARE(driver.game().entry(written).digit, driver.game().solutions().first[written]);
    }

    void leavingThePageStopsTheSearch()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        panel(driver).ask({});
        // Without a turn of the event loop, in which the answer could arrive.
        driver.window().findChild<QAction*>("watchThis")->trigger();
        QVERIFY(!panel(driver).job().running());
    }
};

PASAPAS_TEST(FittingHintTest)

} // namespace pasapas::test

#include "fitting_hint_test.moc"
