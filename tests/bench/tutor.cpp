#include "core/logic/tutor/tutor.h"

#include "core/game/review.h"
#include "core/learn/bank.h"
#include "core/learn/drill.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "core/logic/trail.h"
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

/// Every position on the way through each puzzle, by the answers to one question. Past 9.3, only the first where the
/// singles run out.
void timeClassics(const std::vector<Puzzle>& puzzles, Question::Kind kind, const QString& what)
{
    const std::vector<Technique> singles = deductionsUpTo(Technique::DeepFiller);
    std::map<QString, std::vector<double>> times;
    for (const Puzzle& puzzle : puzzles) {
        const int rating = rate(puzzle).tenths;
        const QString band = rating <= 84 ? "up to 8.4" : rating <= 93 ? "8.5 to 9.3" : "above 9.3";
        Position position = properStart(puzzle);
        for (deduceAll(position, singles); !position.full(); deduceAll(position, singles)) {
            times[band].push_back(timeOf([&] { applyAll(ask(position, {kind}).proof, position); }));
            if (rating > 93)
                break;
        }
    }
    for (const auto& [band, some] : times)
        report(what + " where no single is open, rated " + band, some, 99);
}

/// The first answers in each puzzle, as long as they come.
void timeVariants(const std::vector<Puzzle>& puzzles, Question::Kind kind, int answers, const QString& what)
{
    std::vector<double> times;
    int limits = 0;
    for (const Puzzle& puzzle : puzzles) {
        Position position = puzzle.start();
        // As in a game, whose solution is sought once.
        const Question question{.kind = kind, .solutions = findSolutions(position, 2, Budget(countingBudget({})))};
        for (int asked = 0; asked < answers && !position.full(); ++asked) {
            Answer answer;
            times.push_back(timeOf([&] { answer = ask(position, question); }));
            limits += answer.limit ? 1 : 0;
            if (answer.proof.empty())
                break;
            applyAll(answer.proof, position);
        }
    }
    report(what + " in a variant", times, 99);
    report(what + " in a variant, budget spent", QString("%1 of %2").arg(limits).arg(times.size()));
}

} // namespace

void benchHints(const std::vector<Puzzle>& puzzles)
{
    std::vector<Puzzle> classics;
    std::vector<Puzzle> variants;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles))
        if (puzzle.rules->plan().unread.empty())
            (puzzle.rules->isClassic() ? classics : variants).push_back(puzzle);
    timeClassics(classics, Question::Kind::NextStep, "next step");
    timeClassics(classics, Question::Kind::NextDigit, "next digit");
    if (variants.empty())
        return;
    constexpr int steps = 30;
    timeVariants(variants, Question::Kind::NextStep, steps, "next step");
    timeVariants(variants, Question::Kind::NextDigit, 1, "first digit");
}

void benchShortest(const std::vector<Puzzle>& puzzles)
{
    std::vector<double> times;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles))
        times.push_back(timeOf([&] { ask(properStart(puzzle), {Question::Kind::Solve}); }));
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

void benchReview(const std::vector<Puzzle>& puzzles)
{
    std::map<QString, std::vector<double>> times;
    for (const Puzzle& puzzle : orExtremeOnes(puzzles)) {
        Game reasoned(puzzle);
        Game copied(puzzle);
        reasoned.fillNotes();
        while (const auto step = findFirst(reasoned.position(), allTechniques()))
            reasoned.conclude(withoutDecided(*step));
        for (const Cell cell : copied.playable())
            copied.write({cell}, copied.solutions().first[cell]);
        times["reasoned out with notes"].push_back(timeOf([&] { reviewOf(reasoned); }));
        times["copied in reading order"].push_back(timeOf([&] { reviewOf(copied); }));
    }
    for (const auto& [how, some] : times)
        report("review of a game " + how, some, 99);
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
