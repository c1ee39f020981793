#include "core/logic/finder.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/card/rich_label.h"
#include "ui/play/hint_panel.h"

#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace pasapas::test {

/// Hints of several parts. Their proofs are built here, so that a shorter search or new words change nothing.
class LongHintTest : public QObject {
    Q_OBJECT

    static HintPanel& panel(const Driver& driver) { return *driver.window().findChild<HintPanel*>(); }

    /// By the fillers, and by further suppositions where they are stuck.
    static Line refuted(const Position& position, Candidate wrong)
    {
        std::vector<Supposition> open{{wrong, {}, {}}};
        for (const Event& event : stepsOf(supposing(position, wrong), {})) {
            if (const auto* step = std::get_if<Step>(&event)) {
                open.back().inside.push_back({*step});
            } else if (const auto* guess = std::get_if<Guess>(&event)) {
                open.push_back({guess->tried, {}, {}});
            } else if (const auto* deadEnd = std::get_if<DeadEnd>(&event)) {
                open.back().deadEnd = deadEnd->unmet;
            } else {
                Line done{open.back()};
                open.pop_back();
                open.back().inside.push_back(std::move(done));
            }
        }
        return {open.front()};
    }

    /// Starts a game where singles are stuck, and shows the first step of a hint for it: a net, and the single that
    /// follows.
    static Proof presentNet(const Driver& driver)
    {
        driver.paste(lineOf(examplePosition(Technique::XyWing).grid()));
        const Position start = driver.game().position();
        for (const Cell open : start.cellsWithCandidates(2)) {
            const Candidate right{open, driver.game().solutions().first[open]};
            const Line line = refuted(start, {open, start.candidates(open).without(right.digit).first()});
            if (const auto net = folded(line); !net || linesIn(*net) < 4 || linesIn(*net) >= HintPlan::mostLines)
                continue;
            Proof proof{line, {Step{Technique::BasicFiller, {CellPremise{open}}, {right}}}};
            panel(driver).present({.kind = Advice::Kind::Steps, .start = start, .proof = proof});
            // Past the clues, to where the outline shows.
            driver.click("hintMore");
            driver.click("hintMore");
            return proof;
        }
        qFatal("No net of that size");
    }

    static void clickRow(const Driver& driver, int index)
    {
        auto& view = driver.the<OutlineView>("hintParts");
        view.scrollToItem(view.topLevelItem(index));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(view.topLevelItem(index)).center());
    }

    static QString conclusionOf(const Driver& driver, int index)
    {
        return driver.the<OutlineView>("hintParts").topLevelItem(index)->text(OutlineView::ConclusionColumn);
    }

private slots:
    void oneStepHasNoOutline()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.key(Qt::Key_H);
        driver.settle();
        QVERIFY(driver.shown("hintCard") && !driver.shown("hintOutline") && !driver.shown("hintDigit"));
        QVERIFY(driver.game().record().hinted.empty());
        driver.key(Qt::Key_H);
        QCOMPARE(driver.game().record().hinted.size(), 1U);
    }

    void anOutlineGivesTheSizeAndKeepsConclusionsBack()
    {
        const Driver driver;
        const Proof proof = presentNet(driver);
        const Candidate goal = placementsOf(proof.back()).front();
        QVERIFY(driver.text("hintGoal").endsWith(Names::cell(driver.game().rules(), goal.cell, {})));
        QVERIFY(driver.text("hintSize").startsWith("2 steps, "));
        const auto& view = driver.the<OutlineView>("hintParts");
        QCOMPARE(view.topLevelItemCount(), 2);
        QVERIFY(view.topLevelItem(0)->text(OutlineView::CruxColumn).contains("key step"));
        QVERIFY(view.topLevelItem(0)->text(OutlineView::SizeColumn).endsWith(" lines"));
        QVERIFY(conclusionOf(driver, 0).isEmpty() && conclusionOf(driver, 1).isEmpty());

        clickRow(driver, 1);
        QCOMPARE(view.currentItem(), view.topLevelItem(1));
        QVERIFY(driver.board().scene().digits.holds(goal));
        QVERIFY(conclusionOf(driver, 0).isEmpty() && !conclusionOf(driver, 1).isEmpty());
        QVERIFY(driver.game().lessons().empty());
        QVERIFY(std::ranges::none_of(driver.game().record().hinted, isSingle));
    }

    void theKeyboardPassesOverPartsWithoutShowingThem()
    {
        const Driver driver;
        presentNet(driver);
        auto& view = driver.the<OutlineView>("hintParts");
        for (int presses = 0; presses < 60 && !view.hasFocus(); ++presses)
            driver.key(Qt::Key_Tab);
        QVERIFY(view.hasFocus() && view.accessibleName().contains("2 steps"));
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Down);
        QVERIFY(driver.text("remark").startsWith("step 1 of 2"));
        driver.key(Qt::Key_Return);
        QVERIFY(driver.text("remark").startsWith("step 2 of 2"));
        QVERIFY(driver.game().lessons().empty());
    }

    void aNetOpensLineByLineAndCountsAtItsEnd()
    {
        const Driver driver;
        const Proof proof = presentNet(driver);
        clickRow(driver, 0);
        const Explanation told = panel(driver).page()->told;
        QVERIFY(told.lineByLine);
        const Candidate wrong = removalsOf(proof.front()).front();
        const auto shows = [&](const Text& text) {
            return driver.text("text").simplified().contains(text.plain().simplified());
        };
        driver.key(Qt::Key_PageUp);
        for (int line = 0; line + 1 < std::ssize(told.links); ++line) {
            QVERIFY(shows(told.numberedLink(0)) && shows(told.numberedLink(line)));
            QVERIFY(!shows(told.numberedLink(line + 1)));
            QCOMPARE(driver.the<QToolButton>("hintMore").text(), "Next line");
            QVERIFY(!driver.shown("hintApply") && conclusionOf(driver, 0).isEmpty());
            QVERIFY(panel(driver).trail()->position().allows(wrong) && driver.game().lessons().empty());
            driver.key(Qt::Key_H);
        }
        QVERIFY(shows(told.conclusion) && driver.shown("hintApply"));
        QCOMPARE(driver.the<QToolButton>("hintMore").text(), "Next step");
        QCOMPARE(driver.game().lessons().at(0).removed, wrong);
        const QScrollBar* bar = panel(driver).card().findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_COMPARE(bar->value(), bar->maximum());

        const QString lastLine = driver.text("linkPlace");
        driver.key(Qt::Key_H);
        driver.click("hintBack");
        QCOMPARE(driver.text("linkPlace"), lastLine);
        driver.click("hintBack");
        QCOMPARE(panel(driver).card().link() + 2, std::ssize(told.links));
        driver.key(Qt::Key_PageDown, Qt::ShiftModifier);
        QVERIFY(shows(told.conclusion) && driver.shown("hintApply"));

        driver.click("hintClose");
        panel(driver).card().turnLink(1);
        QVERIFY(!driver.shown("hintCard") && panel(driver).trail() == nullptr);
    }

    void aWordLinksToAnEarlierStep()
    {
        const Driver driver;
        presentNet(driver);
        clickRow(driver, 1);
        Text link;
        link.append({.words = "as was shown before", .cells = {cell("A1")}, .step = 1});
        auto& label = driver.the<RichLabel>("text");
        label.display({link});
        QTest::mouseClick(&label, Qt::LeftButton, {}, {20, 8});
        QVERIFY(driver.text("remark").startsWith("step 1 of 2"));
        QVERIFY(driver.board().scene().pointed.empty());
    }

    void aNestedAnswerUnfoldsAroundItsStep()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Position start = driver.game().position();
        Advice advice{.kind = Advice::Kind::Answer, .start = start, .verdict = Answer::Kind::RuledOut};
        for (const Cell open : start.emptyCells())
            for (const Digit digit : start.candidates(open).without(driver.game().solutions().first[open]))
                if (Line line = refuted(start, {open, digit}); advice.proof.empty() && !folded(line)) {
                    advice.about = {open, digit};
                    advice.proof = {std::move(line)};
                }
        driver.choose("language-ca");
        const QSize window = driver.window().size();
        panel(driver).present(advice);
        const auto& view = driver.the<OutlineView>("hintParts");
        QVERIFY(view.topLevelItemCount() == 1 && view.topLevelItem(0)->isExpanded());
        QVERIFY(!driver.shown("hintDigit"));
        for (int number = 1; number <= std::ssize(eventsOf(advice.proof)); ++number) {
            QVERIFY(driver.game().lessons().empty());
            driver.click("hintMore");
            QCOMPARE(OutlineView::partOf(*view.currentItem()).first, number);
            QCOMPARE(OutlineView::partOf(*view.currentItem()).last, number);
            driver.key(Qt::Key_PageDown, Qt::ShiftModifier);
        }
        QCOMPARE(driver.game().lessons().at(0).removed, advice.about);
        QCOMPARE(driver.window().size(), window);
        QVERIFY(driver.shown("hintOutline")->height() < window.height() / 4);
    }

    void aLongHintSaysSoAndOffersTheDigit()
    {
        const Driver driver;
        driver.paste(lines::medium);
        Advice advice{.kind = Advice::Kind::Steps, .start = driver.game().position()};
        for (const Event& event : stepsOf(advice.start, {}, HintPlan::mostLines + 1))
            advice.proof.push_back({std::get<Step>(event)});
        panel(driver).present(advice);
        QVERIFY(driver.text("text").contains("26 lines"));
        driver.key(Qt::Key_H);
        QCOMPARE(driver.text("title"), "Where to look");
        driver.click("hintBack");
        driver.click("hintDigit");
        const Candidate goal = placementsOf(advice.proof.back()).front();
        QVERIFY(driver.game().grid().holds(goal) && !driver.shown("hintCard"));
        QCOMPARE(driver.game().moves().size(), 1U);
        QCOMPARE(driver.game().moves().front().kind, Move::Kind::Hint);
        QCOMPARE(driver.game().moves().front().changes.size(), 1U);
        QVERIFY(driver.game().record().hinted.empty());
    }

    void aChoiceCountsOnlyWhenApplied()
    {
        const Driver driver;
        driver.paste(lineOf(examplePosition(Technique::Pointing).grid()));
        const Position start = driver.game().position();
        driver.key(Qt::Key_E);
        driver.settle();
        QVERIFY(driver.the<QListWidget>("choices").count() > 1);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Escape);
        QVERIFY(!driver.shown("choices"));
        QVERIFY(driver.game().position() == start && driver.game().record().hinted.empty());
        driver.key(Qt::Key_E);
        driver.settle();
        driver.click("hintApply");
        QVERIFY(driver.game().position() != start && driver.game().record().hinted.size() == 1);
    }

    void theSearchCanBeCalledOff()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        panel(driver).ask({});
        // Without a turn of the event loop, in which the answer could arrive.
        for (QToolButton* cancel : driver.window().findChildren<QToolButton*>("cancel"))
            cancel->click();
        QVERIFY(!panel(driver).job().running());
        QTRY_VERIFY(!panel(driver).job().busy());
        QCoreApplication::processEvents();
        QVERIFY(!driver.shown("hintCard") && driver.game().record().hints == 0);
    }
};

PASAPAS_TEST(LongHintTest)

} // namespace pasapas::test

#include "long_hint_test.moc"
