#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/transport/tree_view.h"
#include "ui/watch/comparison.h"
#include "ui/watch/log_bar.h"
#include "ui/watch/step_list.h"
#include "ui/watch/tree_strip.h"
#include "ui/watch/watch_page.h"

#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace pasapas::test {

class WatchTest : public QObject {
    Q_OBJECT

    static const Playhead& watch(const Driver& driver)
    {
        driver.click("watchPage");
        const Playhead& playhead = driver.window().findChild<WatchPage*>()->playhead();
        if (!QTest::qWaitFor([&] { return playhead.solve() != nullptr; }, 120000))
            qFatal("The solve never arrived");
        return playhead;
    }

    static void openTab(const Driver& driver, int index)
    {
        QTabBar* bar = driver.the<QTabWidget>("watchTabs").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

private slots:
    void aWatchedSolveWithABacktrack()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Playhead& playhead = watch(driver);
        const Scene& scene = driver.board().scene();
        driver.click("nextGuess");
        QCOMPARE(driver.text("title"), "Guess");
        QCOMPARE(scene.guesses.size(), 1U);
        for (int presses = 0; presses < 200 && driver.text("title") != "Dead end"; ++presses)
            driver.key(Qt::Key_Right);
        QVERIFY(!scene.marks.crosses.empty());
        const Scene stuck = scene;

        driver.click("next");
        QCOMPARE(driver.text("title"), "Backtracking");
        QCOMPARE(scene.guesses.size() + 1, stuck.guesses.size());
        QCOMPARE(scene.digits.filled().size() + static_cast<int>(scene.marks.fading.size()) + 1,
                 stuck.digits.filled().size());
        driver.key(Qt::Key_Left);
        QVERIFY(scene.digits == stuck.digits);

        driver.the<QSlider>("speed").setValue(100);
        driver.key(Qt::Key_Space);
        QTRY_VERIFY(playhead.step() == playhead.lastStep() && !playhead.playing());
        QVERIFY(scene.digits == driver.game().solutions().first);
        QVERIFY(driver.text("text").endsWith("The puzzle is solved."));
        driver.key(Qt::Key_Home);
        QVERIFY(scene.digits == driver.game().puzzle().givens);
        QVERIFY(driver.game().moves().empty());
    }

    void startsFromThePlayersPositionOrTheGivens()
    {
        const Driver driver;
        const Cell open = driver.game().playable().first();
        driver.click(open);
        driver.type(driver.game().solutions().first[open]);
        const Playhead& playhead = watch(driver);
        QCOMPARE(playhead.lastStep(), driver.game().playable().size() - 1);
        driver.click("fromGivens");
        QTRY_COMPARE(playhead.lastStep(), driver.game().playable().size());
        driver.type(Digit(1));
        QCOMPARE(driver.game().cursor(), 1);
    }

    void theListTheTimelineAndTheTreeAllSeek()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Playhead& playhead = watch(driver);
        auto& list = driver.the<StepList>("stepList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.rowRect(3).center());
        QCOMPARE(playhead.step(), 3);
        QWidget* timeline = driver.shown("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 1, 10});
        QCOMPARE(playhead.step(), playhead.lastStep());

        openTab(driver, 1);
        auto& tree = driver.the<TreeView>("treeView");
        tree.repaint();
        const auto first = std::ranges::find(tree.items(), 1, &TreeLayout::Item::node);
        QTest::mouseClick(&tree, Qt::LeftButton, {}, tree.nodeRect(*first).center().toPoint());
        QCOMPARE(playhead.step(), playhead.solve()->recording.guesses().front());
        tree.repaint();
        QCOMPARE(tree.items().back().state, TreeLayout::State::Untried);

        tree.setFocus();
        const QRectF root = tree.nodeRect(tree.items().front());
        driver.key(Qt::Key_Right);
        QVERIFY(tree.nodeRect(tree.items().front()).left() < root.left());
        driver.key(Qt::Key_Plus);
        QVERIFY(tree.nodeRect(tree.items().front()).width() > root.width());
        QCOMPARE(playhead.step(), playhead.solve()->recording.guesses().front());
    }

    void keysChooseFoldAndGoToANode()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Playhead& playhead = watch(driver);
        driver.click("deep-filler");
        driver.click("basic-filler");
        driver.settle();
        driver.key(Qt::Key_End);
        auto& tree = driver.the<TreeView>("treeView");
        tree.setFocus();
        tree.repaint();
        const auto items = tree.items();
        const auto branch = std::ranges::max(items, {}, &TreeLayout::Item::folded);
        QVERIFY(branch.folded > 0);
        const std::set<int> none;
        const TreeLayout layout(playhead.solve()->tree, playhead.step(), true, none);
        for (int node = layout.current(); node > branch.node; node = layout.before(node))
            driver.key(Qt::Key_PageUp);
        driver.key(Qt::Key_F);
        tree.repaint();
        QCOMPARE(std::ranges::count(tree.items(), branch.node + 1, &TreeLayout::Item::node), 1);
        driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_Return);
        QCOMPARE(playhead.step(), playhead.solve()->tree.node(branch.node + 1).entered);
    }

    void neighboursAndPlacesAgreeWithWhatIsDrawn()
    {
        const Recording recording(puzzleOf(lines::defeatsPlainBacktracking).start(), {{}}, 600);
        const SearchTree tree(recording);
        const std::set toggled{3, 40};
        for (const bool foldDead : {false, true}) {
            TreeLayout layout(tree, 400, foldDead, toggled);
            int last = 0;
            for (const auto& item : layout.items(0, layout.width(), 0)) {
                if (item.node <= 0)
                    continue;
                QCOMPARE(layout.placeOf(item.node), QPointF(item.x, item.level));
                QCOMPARE(layout.after(last), item.node);
                QCOMPARE(layout.before(item.node), last);
                last = item.node;
            }
            QVERIFY(last > 40);
            QCOMPARE(layout.after(last), last);
        }
    }

    void aLargeTreeCostsOnlyWhatIsInView()
    {
        const Recording recording(puzzleOf(lines::defeatsPlainBacktracking).start(), {{}}, 320'000);
        const SearchTree tree(recording);
        QVERIFY(tree.size() > 100'000);
        std::set<int> toggled;
        TreeLayout open(tree, recording.size(), false, toggled);
        QVERIFY(open.width() >= tree.node(0).leaves);
        QVERIFY(open.items(1000, 1010, 0).size() < 1000);
        QVERIFY(open.items(0, open.width(), open.width() / 200.0).size() < 10'000);

        TreeLayout folded(tree, recording.size(), true, toggled);
        const auto items = folded.items(0, folded.width(), 0);
        int counted = 0;
        for (const auto& item : items)
            counted += item.node >= 0 ? 1 + item.folded : 0;
        QCOMPARE(counted, tree.size());
        toggled.insert(std::ranges::max(items, {}, &TreeLayout::Item::folded).node);
        QVERIFY(TreeLayout(tree, recording.size(), true, toggled).items(0, 1e9, 0).size() > items.size());
    }

    void plainBacktrackingStopsAtTheLimitAndOffersTheFillers()
    {
        const Driver driver;
        driver.paste(lines::defeatsPlainBacktracking);
        const Playhead& playhead = watch(driver);
        driver.click("basic-filler");
        driver.click("deep-filler");
        QTRY_COMPARE_WITH_TIMEOUT(playhead.lastStep(), stepLimit, 240000);
        QVERIFY(driver.text("limit").contains("2,000,000"));
        driver.key(Qt::Key_End);
        QVERIFY(driver.text("status").startsWith("Step 2,000,000 of 2,000,000"));
        driver.click("useFillers");
        QTRY_VERIFY(playhead.solve() && playhead.solve()->recording.outcome() == Outcome::Solved);
        QVERIFY(driver.shown("limit") == nullptr);
    }

    void advancedTechniquesReplaceTheGuesses()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Playhead& playhead = watch(driver);
        driver.click("advanced");
        QTRY_VERIFY(playhead.solve() && playhead.solve()->recording.guesses().empty());
        driver.click("advanced");
        driver.window().findChild<QAbstractButton*>("pointing")->click();
        const std::vector chosen{Technique::BasicFiller, Technique::DeepFiller, Technique::Pointing};
        QTRY_VERIFY(playhead.solve() && playhead.solve()->recording.method().techniques == chosen);
    }

    void comparesTheMethods()
    {
        const Driver driver;
        driver.paste(lines::medium);
        const Playhead& playhead = watch(driver);
        openTab(driver, 2);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("moral").contains("times as many steps"), 10000);
        const auto figures = driver.window().findChildren<QLabel*>("figure");
        QCOMPARE(figures.at(11)->text().toInt(), playhead.lastStep());
        QCOMPARE(figures.at(13)->text().toUInt(), playhead.solve()->recording.deadEnds().size());

        std::vector<double> bars;
        for (const QWidget* part : driver.window().findChild<Comparison*>()->findChildren<QWidget*>())
            if (const auto* bar = dynamic_cast<const LogBar*>(part))
                bars.push_back(bar->share());
        QCOMPARE(bars.at(1) / bars.at(3),
                 std::log(QLocale().toDouble(figures.at(1)->text())) / std::log(playhead.lastStep()));
        const auto& trees = dynamic_cast<const TreeStrip&>(*driver.shown("trees")).figures();
        QVERIFY(trees.at(0).first.tree->size() > 50);
        QCOMPARE(trees.at(2).first.tree->size(), 1);
    }

    void theLanguageChangesMidStep()
    {
        const Driver driver;
        driver.paste(lines::backtracks);
        const Playhead& playhead = watch(driver);
        driver.key(Qt::Key_G);
        const int step = playhead.step();
        driver.choose("language-ca");
        QCOMPARE(driver.text("title"), "Suposició");
        QVERIFY(driver.text("text").contains("Suposem") && driver.text("status").startsWith("Pas "));
        driver.choose("language-es");
        QCOMPARE(driver.text("title"), "Suposición");
        QCOMPARE(driver.the<QToolButton>("playPage").text(), "Jugar");
        QCOMPARE(playhead.step(), step);
    }
};

PASAPAS_TEST(WatchTest)

} // namespace pasapas::test

#include "watch_test.moc"
