#include "tests/support/pictures.h"

#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

#include <sys/resource.h>

namespace pasapas::bench {

void benchPictures(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    std::vector<double> times;
    for (int round = 0; round < 7; ++round) {
        const QImage page = test::drawn(test::begunPuzzle(random), {.entryInk = Qt::darkGray, .byHand = true});
        QTemporaryFile file;
        if (!file.open())
            qFatal("No file could be made for the photo");
        file.write(test::encoded(test::photographed(page, round * 50, random, {4032, 3024}), "jpeg"));
        file.flush();
        QProcess scan;
        times.push_back(timeOf([&] {
            scan.start(QCoreApplication::applicationDirPath() + "/pasapas-cli",
                       {"scan", "--threads", "1", file.fileName()});
            scan.waitForFinished();
        }));
        if (scan.exitCode() != 0)
            qFatal("A photo was not read");
    }
    report("pasapas-cli scan, 12 megapixels", times, 75);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    report("its peak memory", QString("%1 MiB").arg(usage.ru_maxrss / 1024));
}

} // namespace pasapas::bench
