#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/card/outline_view.h"
#include "ui/card/rich_label.h"
#include "ui/watch/watch_page.h"

#include <QCheckBox>
#include <QTabWidget>

namespace pasapas::test {

class OverviewTest : public QObject {
    Q_OBJECT

    static const Playhead& overview(const Driver& driver, const char* puzzle)
    {
        driver.paste(puzzle);
        driver.click("watchPage");
        driver.the<QTabWidget>("watchTabs").setCurrentIndex(3);
        driver.settle();
        return driver.window().findChild<WatchPage*>()->playhead();
    }

private slots:
    void theShortestSolveSetsTheTicksAside()
    {
        const Driver driver;
        const Playhead& playhead = overview(driver, lines::backtracks);
        const int walked = playhead.lastStep();
        driver.click("shortest");
        driver.settle();
        QVERIFY(!driver.the<QCheckBox>("basic-filler").isEnabled() && !driver.shown("limit"));
        const Recording& recording = playhead.solve()->recording;
        for (const int guess : recording.guesses())
            QVERIFY(recording.backtrackOf(guess));
        QVERIFY(driver.text("summary").contains("breaks the puzzle open"));
        for (int step = 0; step < playhead.lastStep(); ++step)
            driver.key(Qt::Key_Right);
        QCOMPARE(driver.board().scene().digits, driver.game().solutions().first);
        driver.click("shortest");
        driver.settle();
        QCOMPARE(playhead.lastStep(), walked);
    }

    void theShortestSolveSaysWhyItStops()
    {
        for (const auto& [puzzle, words] : {std::pair("1..............2", "more than one solution"),
                                            std::pair(lines::noSolution, "Without a solution")}) {
            const Driver driver;
            overview(driver, puzzle);
            driver.click("shortest");
            driver.settle();
            QVERIFY2(driver.text("limit").contains(words), puzzle);
            QVERIFY(!driver.shown("useFillers"));
        }
    }

    void theOutlineFollowsAndSeeks()
    {
        const Driver driver;
        const Playhead& playhead = overview(driver, lines::backtracks);
        auto& view = driver.the<OutlineView>("solveParts");
        const Outline& outline = playhead.solve()->outline;
        QCOMPARE(view.topLevelItemCount(), std::ssize(outline.parts()));
        QVERIFY(driver.text("summary").contains("Guess"));
        QCOMPARE(view.findItems("key step", Qt::MatchContains, OutlineView::CruxColumn).size(), 1);
        driver.key(Qt::Key_End);
        QTreeWidgetItem* last = view.topLevelItem(view.topLevelItemCount() - 1);
        QVERIFY(view.currentItem() == last && last->childCount() == 0);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(last).center());
        QCOMPARE(playhead.step(), outline.parts().back().first);

        view.setFocus();
        driver.key(Qt::Key_Right);
        QCOMPARE(last->childCount(), outline.parts().back().lines);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Down);
        driver.key(Qt::Key_Return);
        QCOMPARE(playhead.step(), outline.parts().back().first + 1);

        Text link;
        link.append({.words = "as was shown before", .step = 2});
        driver.the<RichLabel>("text").display({link});
        QTest::mouseClick(driver.shown("text"), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(playhead.step(), 2);
    }
};

PASAPAS_TEST(OverviewTest)

} // namespace pasapas::test

#include "overview_test.moc"
