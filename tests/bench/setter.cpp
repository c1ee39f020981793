#include "core/search/classic_search.h"
#include "core/setter/canonical.h"
#include "core/setter/fewest.h"
#include "core/setter/generator.h"
#include "core/setter/unavoidable.h"
#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

#include <numeric>
#include <sys/resource.h>

namespace pasapas::bench {
namespace {

std::vector<Puzzle> orMinimalOnes(std::vector<Puzzle> puzzles)
{
    Random random(1);
    for (const bool none = puzzles.empty(); none && puzzles.size() < 2000;)
        puzzles.push_back(test::minimalPuzzle(random));
    return puzzles;
}

/// Microseconds of processor for each puzzle, reading and printing included. No two lines are alike.
double timeProgram(const QString& program, const QStringList& arguments, const std::vector<Puzzle>& puzzles, int copies)
{
    Random random(1);
    std::string input;
    for (int copy = 0; copy < copies; ++copy)
        for (const Puzzle& puzzle : puzzles)
            input += Transformation::random(*puzzle.rules, random).appliedTo(puzzle).line() + '\n';
    const auto spent = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
                                   usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    };
    std::array<double, 3> times{};
    for (double& time : times) {
        const double before = spent();
        QProcess process;
        process.start(program, arguments);
        process.write(input.c_str());
        process.closeWriteChannel();
        process.waitForFinished(-1);
        time = (spent() - before) / copies / static_cast<double>(puzzles.size());
    }
    std::ranges::sort(times);
    return times[1];
}

} // namespace

void benchSolver(const std::vector<Puzzle>& given)
{
    const std::vector<Puzzle> puzzles = orMinimalOnes(given);
    const auto each = [&puzzles](const QString& what, const std::function<void(const Puzzle&)>& work) {
        std::array<double, 9> times{};
        for (double& time : times)
            time = timeOf([&] { std::ranges::for_each(puzzles, work); }) * 1000 / static_cast<double>(puzzles.size());
        std::ranges::sort(times);
        report(what, QString("%1 µs a puzzle").arg(times[4], 0, 'f', 1));
    };
    each("general search", [](const Puzzle& puzzle) { searchAnyBoard(puzzle.start(), {}); });
    for (const ClassicSearch& search : ClassicSearch::available())
        each("fast search, " + QString::fromUtf8(search.name()),
             [&search](const Puzzle& puzzle) { search.run(puzzle.givens, {}); });
    each("canonical form", canonicalOf);

    const double ours =
        timeProgram(QCoreApplication::applicationDirPath() + "/pasapas-cli", {"solve", "--threads", "1"}, puzzles, 40);
    report("pasapas-cli solve", QString("%1 µs a puzzle").arg(ours, 0, 'f', 1));
    if (QStandardPaths::findExecutable("qqwing").isEmpty())
        return;
    const double theirs = timeProgram("qqwing", {"--solve", "--count-solutions", "--one-line"}, puzzles, 1);
    report("qqwing", QString("%1 µs a puzzle, %2 times as long").arg(qRound(theirs)).arg(qRound(theirs / ours)));
}

void benchFewest(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    std::vector<double> listing;
    std::vector<double> searching;
    int found = 0;
    for (int round = 0; round < 21; ++round) {
        const Puzzle solved{Rules::classic(), randomSolution(Rules::classic(), random)};
        listing.push_back(timeOf([&] { findUnavoidable(solved); }));
        searching.push_back(timeOf([&] {
            const FewestSearch search(solved, 16);
            for (int part = 0; part < search.partCount(); ++part)
                search.search(part, [&found](const Puzzle&) { ++found; });
        }));
    }
    report("unavoidable sets of up to 12 cells", listing, 75);
    report("ruling out 16 clues, one core", searching, 75);
    report("mean; puzzles found",
           QString("%1 ms; %2").arg(qRound(std::reduce(searching.begin(), searching.end()) / 21)).arg(found));
}

} // namespace pasapas::bench
