#include "core/logic/tutor/tutor.h"

#include "core/learn/bank.h"
#include "core/learn/drill.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "core/logic/trail.h"
#include "core/logic/tutor/shortest_solve.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"

#include <map>

namespace pasapas::bench {
namespace {

std::vector<Puzzle> orExtremeOnes(std::vector<Puzzle> puzzles)
{
    Random random(1);
    for (std::size_t wanted = puzzles.empty() ? 300 : 0; puzzles.size() < wanted;)
        puzzles.push_back(generate({.grade = Grade::Extreme}, random).value());
    return puzzles;
}

} // namespace

/// Every position on the way through each puzzle, by hints alone. Past 9.3, only the first where the singles run out.
void benchHints(const std::vector<Puzzle>& puzzles)
{
    const std::vector<Technique> singles = deductionsUpTo(Technique::DeepFiller);
    std::map<QString, std::vector<double>> times;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles)) {
        const int rating = rate(puzzle).tenths;
        const QString band = rating <= 84 ? "up to 8.4" : rating <= 93 ? "8.5 to 9.3" : "above 9.3";
        Position position = properStart(puzzle);
        for (deduceAll(position, singles); !position.full(); deduceAll(position, singles)) {
            times[band].push_back(timeOf([&] { applyAll(findHint(position), position); }));
            if (rating > 93)
                break;
        }
    }
    for (const auto& [band, some] : times)
        report("hint where no single is open, rated " + band, some, 99);
}

void benchShortest(const std::vector<Puzzle>& puzzles)
{
    std::vector<double> times;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles))
        times.push_back(timeOf([&] { findShortestSolve(properStart(puzzle)); }));
    report("shortest solve", times, 99);
}

void benchRating(const std::vector<Puzzle>& puzzles)
{
    const std::vector<Puzzle> measured = orExtremeOnes(puzzles);
    const auto perSecond = [&](const std::function<void(const Puzzle&)>& work) {
        const double time = timeOf([&] { std::ranges::for_each(measured, work); });
        return QString("%1 puzzles a second").arg(qRound(1000 * static_cast<double>(measured.size()) / time));
    };
    report("rate and grade", perSecond([](const Puzzle& puzzle) {
               rate(puzzle);
               gradeOf(puzzle);
           }));
    int guessed = 0;
    report("find every step", perSecond([&guessed](const Puzzle& puzzle) {
               Position position = properStart(puzzle);
               deduceAll(position, deductionsUpTo(Grade::Extreme));
               guessed += position.full() ? 0 : 1;
           }));
    report("need a guess", QString("%1 of %2").arg(guessed).arg(measured.size()));
}

void benchPractice(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    std::vector<double> times;
    for (const Technique technique : deductionsUpTo(Grade::Extreme))
        for (int round = 0; round < 20; ++round)
            times.push_back(timeOf([&] { const Drill drill(nextExercise(technique, random), technique); }));
    report("an exercise, of each technique", times, 99);
}

} // namespace pasapas::bench
