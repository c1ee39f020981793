#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"
#include "ui/shell/main_window.h"
#include "ui/transport/tree_view.h"
#include "ui/watch/watch_page.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QClipboard>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

namespace pasapas::bench {

/// Plain backtracking up to the step limit, in the real window.
void benchWatch(const std::vector<Puzzle>& puzzles)
{
    const QTemporaryDir home;
    MainWindow window({home.filePath("settings.ini"), home.filePath("games"), home.filePath("progress.json")});
    window.resize(1180, 800);
    window.show();
    QApplication::clipboard()->setText(puzzles.empty() ? test::lines::defeatsPlainBacktracking
                                                       : test::lineOf(puzzles.front().givens));
    window.findChild<QAction*>("paste")->trigger();
    window.findChild<QAction*>("watchPage")->trigger();
    const Playhead& playhead = window.findChild<WatchPage*>()->playhead();
    const double recording = timeOf([&] {
        for (const char* filler : {"basic-filler", "deep-filler"})
            window.findChild<QAbstractButton*>(filler)->click();
        while (!playhead.solve())
            QTest::qWait(1);
    });
    report("record", QString("%1 steps and %2 nodes in %3 ms")
                         .arg(playhead.lastStep())
                         .arg(playhead.solve()->tree.size())
                         .arg(qRound(recording)));

    Random random(1);
    auto* timeline = window.findChild<QAbstractSlider*>("timeline");
    const auto seekAbout = [&](const char* what) {
        std::vector<double> times(200);
        for (double& time : times)
            time = timeOf([&] {
                timeline->setValue(random.below(playhead.lastStep()));
                window.repaint();
            });
        report(QString("seek and repaint, ") + what, times, 99);
    };
    seekAbout("list");
    window.findChild<QTabWidget*>("watchTabs")->setCurrentIndex(1);
    seekAbout("tree folded");
    window.findChild<TreeView*>()->setWhole(true);
    seekAbout("whole tree in view");

    reportPeakMemory();
}

} // namespace pasapas::bench
