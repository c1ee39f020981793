#include "core/explain/language.h"
#include "core/formats/puzzle_reader.h"
#include "tests/bench/bench.h"

#include <QApplication>

#include <chrono>
#include <fstream>
#include <iostream>
#include <map>
#include <sys/resource.h>

namespace pasapas::bench {

double timeOf(const std::function<void()>& work)
{
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

void report(const QString& what, const QString& figure)
{
    std::cout << (what.leftJustified(43) + u' ' + figure).toStdString() << '\n' << std::flush;
}

void report(const QString& what, std::vector<double> milliseconds, int percentile)
{
    std::ranges::sort(milliseconds);
    const auto at = [&](int percent) {
        return QString::number(milliseconds[(milliseconds.size() - 1) * percent / 100], 'f', 2);
    };
    report(what, QString("median %1 ms, p%2 %3 ms, worst %4 ms, of %5")
                     .arg(at(50), QString::number(percentile), at(percentile), at(100),
                          QString::number(milliseconds.size())));
}

void reportPeakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("peak memory", QString("%1 MiB").arg(usage.ru_maxrss / 1024));
}

} // namespace pasapas::bench

int main(int argc, char* argv[])
{
    using namespace pasapas;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Translation english("en");
    const std::map<QString, void (*)(const std::vector<Puzzle>&)> benchmarks{
        {"generator", bench::benchGenerator},   {"boards", bench::benchBoards},     {"hints", bench::benchHints},
        {"shortest", bench::benchShortest},     {"rating", bench::benchRating},     {"typos", bench::benchTypos},
        {"collection", bench::benchCollection}, {"solver", bench::benchSolver},     {"fewest", bench::benchFewest},
        {"practice", bench::benchPractice},     {"review", bench::benchReview},     {"start", bench::benchStart},
        {"moves", bench::benchMoves},           {"repaint", bench::benchRepaint},   {"watch", bench::benchWatch},
        {"variants", bench::benchVariants},     {"pictures", bench::benchPictures}, {"reading", bench::benchReading},
        {"search", bench::benchSearch},         {"counting", bench::benchCounting}};
    const QStringList arguments = QApplication::arguments();
    const auto chosen = benchmarks.find(arguments.value(1));
    if (chosen == benchmarks.end()) {
        std::cerr << "Usage: pasapas-bench BENCHMARK [FILE...]\nThe benchmarks are:";
        for (const auto& [name, run] : benchmarks)
            std::cerr << ' ' << name.toStdString();
        std::cerr << '\n';
        return 2;
    }
    std::vector<Puzzle> puzzles;
    for (const QString& path : arguments.mid(2)) {
        std::ifstream file(path.toStdString(), std::ios::binary);
        if (!file) {
            std::cerr << "Cannot read " << path.toStdString() << '\n';
            return 2;
        }
        for (PuzzleReader reader(file); const auto reading = reader.next();)
            if (const auto* sheet = std::get_if<Sheet>(&*reading))
                puzzles.push_back(sheet->puzzle);
    }
    chosen->second(puzzles);
}
