#include "core/setter/generator.h"
#include "tests/bench/bench.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "ui/shell/main_window.h"

#include <QListView>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

namespace pasapas::bench {

/// A file of 100,000 puzzles in the real window.
void benchCollection(const std::vector<Puzzle>& /*puzzles*/)
{
    constexpr int different = 100;
    constexpr int copies = 1000;
    const QTemporaryDir home;
    Random random(1);
    QByteArray lines;
    for (int index = 0; index < different; ++index)
        lines += generate({Grade::Extreme}, random).value().givens.line().append("\n").c_str();
    test::writeFile(home.filePath("many.sdm"), lines.repeated(copies));

    MainWindow window({home.filePath("settings.ini"), home.filePath("games"), home.filePath("progress.json")});
    window.resize(1180, 800);
    window.show();

    const double opening = timeOf([&] {
        window.open(home.filePath("many.sdm"));
        while (window.findChild<QListView*>("shelf") == nullptr)
            QTest::qWait(1);
    });
    auto* list = window.findChild<QListView*>("shelf");
    report("open 100,000 puzzles", QString("%1 ms").arg(qRound(opening)));
    std::vector<double> times(300);
    for (double& time : times)
        time = timeOf([&] {
            list->verticalScrollBar()->setValue(random.below(list->verticalScrollBar()->maximum() + 1));
            QCoreApplication::processEvents();
            list->viewport()->repaint();
        });
    report("jump and repaint", times, 99);
    reportPeakMemory();
}

} // namespace pasapas::bench
