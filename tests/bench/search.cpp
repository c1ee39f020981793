#include "core/search/counting.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"

#include <QThread>

#include <ctime>
#include <map>
#include <numeric>

namespace pasapas::bench {
namespace {

/// The kind of constraint that it has most of.
QString kindOf(const Puzzle& puzzle)
{
    const std::vector<Constraint>& constraints = puzzle.rules->plan().constraints();
    if (constraints.empty())
        return puzzle.excluded.empty() ? "No constraints" : "Sukaku";
    const auto alike = [&](const Constraint& one) {
        return std::ranges::count(constraints, one.kind, &Constraint::kind);
    };
    return QString::fromUtf8(std::ranges::max(constraints, {}, alike).kind->name);
}

/// Puzzles of each kind that the generator makes. It is only published ones that are hard to search.
std::vector<Puzzle> samplesOfKinds()
{
    Random random(1);
    std::vector<Variant> variants{Variant::of(Variant::Kind::Killer, 9)};
    for (const Genre& genre : Genre::all())
        variants.push_back({.genre = &genre});
    std::vector<Puzzle> puzzles;
    for (const Variant& variant : variants)
        for (int round = 0; round < 5; ++round)
            puzzles.push_back(generate({variant.grades().back(), Symmetry::Rotate, {}, variant}, random).value());
    return puzzles;
}

} // namespace

void benchSearch(const std::vector<Puzzle>& puzzles)
{
    std::map<QString, std::vector<double>> kinds;
    std::vector<double> all;
    for (const Puzzle& puzzle : puzzles.empty() ? samplesOfKinds() : puzzles)
        if (puzzle.rules->plan().unread.empty()) {
            const std::clock_t began = std::clock();
            findSolutions(puzzle);
            all.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
            kinds[kindOf(puzzle)].push_back(all.back());
        }
    const auto tell = [](const QString& what, const std::vector<double>& times) {
        report(QString("%1, %2 s").arg(what).arg(std::reduce(times.begin(), times.end()) / 1000, 0, 'f', 3), times, 95);
    };
    for (const auto& [kind, times] : kinds)
        tell(kind, times);
    if (!all.empty())
        tell("In all", all);
}

void benchCounting(const std::vector<Puzzle>& puzzles)
{
    constexpr std::uint64_t limit = 2'000'000;
    std::vector<Puzzle> counted = puzzles;
    if (counted.empty())
        for (const char* words : {"", " rules=diagonal", " cages=20:A1+A2+B1+B2,15:E4+E5+E6,24:H8+H9+I8+I9"})
            counted.push_back(Puzzle::fromLine(std::string(81, '.') + words).value());
    for (const Puzzle& puzzle : counted)
        for (const int threads : {1, QThread::idealThreadCount()}) {
            std::uint64_t count = 0;
            const double time = timeOf([&] { count = countSolutions(puzzle.start(), limit, threads).value(); });
            report(QString("%1, threads: %2").arg(kindOf(puzzle)).arg(threads),
                   QString("%1 solutions in %2 s").arg(count).arg(time / 1000, 0, 'f', 2));
        }
}

} // namespace pasapas::bench
