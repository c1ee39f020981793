#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/paint/type_size.h"
#include "ui/present/presenter.h"
#include "ui/shell/exporter.h"
#include "ui/transport/tree_view.h"
#include "ui/watch/tree_strip.h"
#include "ui/watch/watch_page.h"

#include <QMenu>
#include <QTabWidget>

namespace pasapas::test {

class BacktrackingTest : public QObject {
    Q_OBJECT

    static const Playhead& deepTree(const Driver& driver)
    {
        driver.click("watchPage");
        driver.settle();
        driver.click("class-tree");
        driver.settle();
        return driver.window().findChild<WatchPage*>()->playhead();
    }

    static void goOn(const Driver& driver, int steps)
    {
        for (int step = 0; step < steps; ++step)
            driver.key(Qt::Key_Right);
    }

    static bool showsWhole(TreeView& tree, const Playhead& playhead)
    {
        tree.repaint();
        const auto nodes = std::ranges::count_if(tree.items(), [](const auto& item) { return item.node >= 0; });
        int entered = 0;
        while (entered < playhead.solve()->tree.size() &&
               playhead.solve()->tree.node(entered).entered <= playhead.step())
            ++entered;
        return nodes == entered && std::ranges::all_of(tree.items(), [&tree](const auto& item) {
                   const QRectF rect = tree.nodeRect(item);
                   return QRectF(tree.rect()).contains(rect) && rect.height() >= closeLine(tree.font());
               });
    }

private slots:
    void fromTheFirstGuessTheTreeTheCodeAndTheStackShow()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        QVERIFY(driver.shown("treeView") == nullptr);
        const QRect tabs = driver.shown("watchTabs")->parentWidget()->geometry();
        goOn(driver, 37);
        QCOMPARE(driver.shown("watchTabs")->parentWidget()->geometry(), tabs);
        QCOMPARE(driver.shown("pseudocode")->accessibleName(), "The running line: every option failed: return NO");
        QCOMPARE(driver.shown("stack")->accessibleDescription(), "B2 = 5, 1 to try; A4 = 9, all failed");

        driver.key(Qt::Key_End);
        QVERIFY(showsWhole(driver.the<TreeView>("treeView"), playhead));
        QVERIFY(driver.board().scene().guesses.empty() && driver.board().scene().supposed.empty());
        QCOMPARE(driver.text("status"), "Step 127 of 127");
    }

    void theWinningBranchTurnsGreenInThePictureToo()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        const auto pixelsOf = [&playhead](int step, const QColor& colour) {
            const QImage image = Exporter::imageOf(Exporter::pictureOf(treeShotOf(playhead.solve(), step, {})));
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + static_cast<qsizetype>(image.width()) * image.height(), colour.rgb());
        };
        const Theme& theme = Theme::light();
        QVERIFY(pixelsOf(126, theme.guess.ink) > 1000 && pixelsOf(126, theme.placed.ink) == 0);
        QVERIFY(pixelsOf(127, theme.placed.ink) > 1000 && pixelsOf(127, theme.guess.ink) == 0);
        QCOMPARE(driver.window().findChild<WatchPage*>()->shownTree().value().step, 127);
    }

    void anotherExampleIsInReachMidway()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        goOn(driver, 3);
        QMenu* menu = driver.the<QToolButton>("exampleMenu").menu();
        emit menu->aboutToShow();
        menu->actions().front()->trigger();
        driver.settle();
        QCOMPARE(driver.text("title"), "The basic filler is enough");
        QCOMPARE(playhead.step(), 0);
    }

    void aDigitThatIsProvedLeavesNoOptionToTry()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        driver.click("youChoose");
        driver.settle();
        driver.key(Qt::Key_G);
        const Cell cell = driver.board().scene().rules->cellAt(7, 2);
        driver.click(cell);
        driver.click(Digit(1));
        driver.settle();
        while (playhead.canGoOn() && driver.board().scene().digits.at(cell) != Digit(7)) {
            driver.key(Qt::Key_Right);
            if (playhead.choosing()) {
                driver.click("solversGuess");
                driver.settle();
            }
        }
        QCOMPARE(driver.shown("stack")->accessibleDescription(), "H3 = 7, proved");
    }

    void overAndOutSkipBranches()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        QVERIFY(!driver.shown("out")->isEnabled());
        for (const auto& [key, step] : {std::pair(Qt::Key_O, 1),
                                        {Qt::Key_O, 37},
                                        {Qt::Key_Home, 0},
                                        {Qt::Key_Right, 1},
                                        {Qt::Key_Right, 2},
                                        {Qt::Key_O, 5},
                                        {Qt::Key_Right, 6},
                                        {Qt::Key_U, 20},
                                        {Qt::Key_O, 21},
                                        {Qt::Key_O, 22},
                                        {Qt::Key_O, 37},
                                        {Qt::Key_U, 38},
                                        {Qt::Key_O, 39},
                                        {Qt::Key_O, 127}}) {
            driver.key(key);
            QCOMPARE(playhead.step(), step);
        }
    }

    void theProjectorHasTheWholeTreeAndTheEmptyIntersection()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        goOn(driver, 20);
        driver.click("present");
        auto& presenter = driver.the<Presenter>("presenter");
        presenter.showNormal();
        presenter.resize(1024, 768);
        QTRY_COMPARE(presenter.width(), 1024);
        auto& tree = *presenter.findChild<TreeView*>();
        QVERIFY(presenter.pictureRect().height() > 150 && !presenter.pictureRect().intersects(tree.geometry()));
        QVERIFY(presenter.findChild<QWidget*>("pseudocode")->isVisible());
        for (const int step : {74, 127}) {
            while (playhead.step() < step)
                driver.key(Qt::Key_PageDown);
            QVERIFY(showsWhole(tree, playhead));
        }
        for (int press = 0; press < 5; ++press)
            driver.key(Qt::Key_PageDown);
        QVERIFY(presenter.findChild<QWidget*>("trees")->isVisible());
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Home, Qt::Key_G, Qt::Key_O})
            driver.key(key);
        QVERIFY(!presenter.findChild<QWidget*>("trees")->isVisible());
        QVERIFY(presenter.sentence().plain().startsWith("Both options of A4"));
    }

    void theClassChoosesAndThenSeesBothTrees()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        driver.click("youChoose");
        driver.settle();
        driver.key(Qt::Key_G);
        QCOMPARE(driver.text("title"), "You choose");
        const Cell crowded = driver.board().scene().rules->cellAt(6, 4);
        driver.click(crowded);
        QVERIFY(driver.text("text").contains("5 branches"));
        QVERIFY(!driver.shown("digit4")->isEnabled());
        driver.type(Digit(4));
        QVERIFY(playhead.choosing());

        // Another choice at the same step takes the place of the first.
        for (const Digit digit : {Digit(2), Digit(1)}) {
            driver.click(digit);
            driver.settle();
            QCOMPARE(playhead.step(), 1);
            QVERIFY(playhead.solve()->method->chosen == (std::vector{Candidate{crowded, digit}}));
            driver.key(Qt::Key_Left);
            driver.click(crowded);
        }
        for (int guesses = 0; guesses < 60 && playhead.solve()->recording.waiting(); ++guesses) {
            driver.key(Qt::Key_End);
            driver.click("solversGuess");
            driver.settle();
        }
        driver.key(Qt::Key_End);
        driver.settle();
        const auto& trees = dynamic_cast<const TreeStrip&>(*driver.shown("trees")).figures();
        QCOMPARE(trees.size(), 2U);
        QCOMPARE(trees[0].first.tree->node(1).choice.cell, crowded);
        QCOMPARE(trees[1].first.step, 127);
        QVERIFY(driver.text("moral").contains("and the solver's 2.0."));
        QVERIFY(driver.text("moral").contains("Over 200 solves"));

        driver.click("present");
        QVERIFY(driver.the<Presenter>("presenter").findChild<QWidget*>("trees")->isVisible());
    }

    void theClassMustFinishWithACellsOptions()
    {
        const Driver driver;
        const Playhead& playhead = deepTree(driver);
        driver.click("youChoose");
        driver.settle();
        driver.key(Qt::Key_G);
        const Cell cell = driver.board().scene().rules->cellAt(4, 8);
        driver.click(cell);
        driver.click(Digit(1));
        driver.settle();
        bool sawDeadEnd = false;
        for (int press = 0; press < 60 && !(playhead.choosing() && playhead.openFork() == cell); ++press) {
            driver.key(playhead.choosing() ? Qt::Key_S : Qt::Key_G);
            driver.settle();
            sawDeadEnd = sawDeadEnd || driver.text("title") == "Dead end";
        }
        QVERIFY(sawDeadEnd);
        driver.click(driver.board().scene().rules->cellAt(6, 4));
        QVERIFY(driver.text("text").contains("we stay in E9"));
        QCOMPARE(driver.shown("pseudocode")->accessibleName(), "The running line: for each of its options:");
    }

    void aPackedTreeHasNoTwoNodesInOnePlace()
    {
        const Recording recording(ClassExample::all().back().puzzle().start(), {{Technique::BasicFiller}, 3});
        const SearchTree tree(recording);
        const std::set<int> none;
        for (int step = 0; step <= recording.size(); ++step) {
            TreeLayout layout(tree, step, false, none);
            std::map<int, double> rightmost;
            for (const TreeLayout::Item& item : layout.items(0, layout.width(), 0)) {
                QVERIFY(item.x >= rightmost[item.level] + 0.5 && item.x + 0.5 <= layout.width());
                rightmost[item.level] = item.x + 0.5;
            }
        }
    }
};

PASAPAS_TEST(BacktrackingTest)

} // namespace pasapas::test

#include "backtracking_test.moc"
