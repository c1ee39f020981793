#include "core/learn/bank.h"
#include "core/learn/drill.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/hint.h"
#include "core/logic/rating.h"
#include "core/logic/trail.h"
#include "core/logic/walk.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"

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

/// Every position on the way through each puzzle rated up to 9.2, by hints alone.
void benchHints(const std::vector<Puzzle>& puzzles)
{
    std::vector<double> all;
    std::vector<double> stuck;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles)) {
        if (rate(puzzle).tenths > 92)
            continue;
        for (Trail trail(properStart(puzzle)); !trail.position().full();) {
            std::vector<Event> hint;
            all.push_back(timeOf([&] { hint = eventsOf(findHint(trail.position())); }));
            if (!findFirst(trail.position(), Method().techniques))
                stuck.push_back(all.back());
            for (const Event& step : hint)
                trail.follow(step);
        }
    }
    report("hint, every position", all, 99);
    if (!stuck.empty())
        report("hint, where no single is open", stuck, 99);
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
