#include "core/board/house_sums.h"
#include "core/learn/exercise.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/logic/holdings.h"
#include "core/logic/recording.h"
#include "core/setter/generator.h"

#include <algorithm>
#include <functional>
#include <iostream>

namespace {

using namespace pasapas;

void print(std::string_view name, const Exercise& exercise)
{
    std::cout << name << '\t' << exercise.line() << '\n';
}

/// What keeps a step from being the plain case of its idea, which a lesson should open with.
int odditiesOf(const Position& position, const Step& step)
{
    if (const auto* classes = std::get_if<Classes>(&step.evidence))
        return (classes->sets.empty() ? 1 : 0) +
               std::max(0, 3 - static_cast<int>(std::ranges::count_if(step.premises, std::not_fn(isChoice))));
    const auto* tally = std::get_if<Tally>(&step.evidence);
    if (tally == nullptr)
        return 0;
    const Equation whole = equationOf(position.rules(), tally->whole);
    const std::vector<Cell> cells = whole.cells.toList();
    const auto any = [&cells](auto test) { return std::ranges::any_of(cells, test) ? 1 : 0; };
    const int oddities =
        2 * any([&](Cell cell) { return std::abs(whole.weights[cell.index()]) > 1; }) +
        (tally->holders.empty() ? 0 : 1) +
        any([&](Cell cell) { return tally->counted.intersects(position.options(cell)) && position.grid().at(cell); });
    const auto& [houses, parts, outside, others] = tally->whole;
    if (step.technique != Technique::SameDigits)
        return oddities + any([&](Cell cell) { return whole.weights[cell.index()] < 0; }) +
               (houses.size() == 1 ? 0 : 1);
    // The law of leftovers: a few lines that a few regions nearly fill.
    constexpr int cellsPerOddity = 3;
    return oddities + (houses.size() < 2 || houses.size() != others.size() ? 4 : 0) + (tally->counted.empty() ? 2 : 0) +
           whole.cells.size() / cellsPerOddity;
}

/// Few instances' worth of reading, on a board with little left on it.
int clutterOf(const Exercise& exercise, Technique technique)
{
    const Step step = exercise.easiestStep(technique).value();
    if (isSingle(technique))
        return -static_cast<int>(findAll(exercise.position, technique).size());
    int candidates = 0;
    for (const Cell cell : exercise.position.emptyCells())
        candidates += exercise.position.candidates(cell).size();
    for (const Premise& premise : step.premises)
        candidates += 8 * static_cast<int>(optionsOf(exercise.position, premise).size());
    // A lone cage, or one with a single cell left, shows nothing about combinations.
    return candidates + 1000 * odditiesOf(exercise.position, step) +
           (usesConstraints(technique) && !step.placements.empty() ? 1000 : 0);
}

void printBank(Technique technique)
{
    constexpr std::size_t kept = 12;
    constexpr int patience = 60'000;
    Random random(static_cast<std::uint64_t>(technique));
    std::vector<std::pair<int, Exercise>> found;
    for (int attempt = 0;
         found.size() < 2 || (found.size() < (isIdea(technique) ? 200 : 4) * kept && attempt < patience); ++attempt)
        if (const auto exercise = tryExercise(technique, random))
            found.emplace_back(clutterOf(*exercise, technique), *exercise);
    std::ranges::stable_sort(found, {}, &std::pair<int, Exercise>::first);
    for (std::size_t index = 0; index < std::min(kept, found.size()); ++index)
        print(keyOf(technique), found[index].second);
    std::cerr << keyOf(technique) << ": " << found.size() << '\n';
}

template <typename Wanted>
Exercise firstThat(int size, Grade grade, Wanted wanted)
{
    for (Random random(1);;) {
        const Puzzle puzzle = generate({grade, Symmetry::None, {}, {.size = size}}, random).value();
        if (Exercise exercise{puzzle, properStart(puzzle)}; wanted(exercise))
            return exercise;
    }
}

Exercise costly(int size, Grade grade, int leastSteps)
{
    return firstThat(size, grade, [leastSteps](const Exercise& exercise) {
        const Recording plain(exercise.position, {.techniques = {}}, 2 * leastSteps);
        return plain.size() >= leastSteps && plain.outcome() == Outcome::Solved;
    });
}

/// Makes givens of the digits that the techniques place, until they are stuck or only some cells are left.
Recording begunAndSolved(Exercise& exercise, const std::vector<Technique>& first, int left, const Method& method)
{
    while (const auto step =
               exercise.position.emptyCells().size() > left ? findFirst(exercise.position, first) : std::nullopt)
        apply(*step, exercise.position);
    exercise.puzzle.givens = exercise.position.grid();
    exercise.position = properStart(exercise.puzzle);
    return {exercise.position, method};
}

void printClassExamples()
{
    const Method fillers;
    const Method basic{.techniques = {Technique::BasicFiller}};
    const Method fullHouses{.techniques = {Technique::FullHouse}};
    print("class-basic", firstThat(6, Grade::Medium, [&](Exercise& exercise) {
              return begunAndSolved(exercise, basic.techniques, 18, basic).guesses().empty() &&
                     !findFirst(exercise.position, fullHouses.techniques);
          }));
    print("class-deep", firstThat(6, Grade::Medium, [&](Exercise& exercise) {
              const Recording solve = begunAndSolved(exercise, basic.techniques, 0, fillers);
              return solve.guesses().empty() && solve.size() >= 16 && solve.size() <= 20;
          }));
    print("class-guess", firstThat(6, Grade::Expert, [&](Exercise& exercise) {
              const Recording solve = begunAndSolved(exercise, fillers.techniques, 0, fillers);
              return solve.guesses().size() == 1 && solve.deadEnds().size() == 1 && solve.deadEnds().front() >= 4 &&
                     solve.deadEnds().front() <= 6 && solve.size() <= 24;
          }));
    print("class-tree", firstThat(9, Grade::Extreme, [&](Exercise& exercise) {
              const Recording solve = begunAndSolved(exercise, fillers.techniques, 0, fillers);
              const auto deep = [&solve](int guess) { return solve.summary(guess).depth >= 4; };
              return std::ranges::any_of(solve.deadEnds(), deep) && solve.deadEnds().size() >= 5 && solve.size() <= 130;
          }));
}

/// Each calls for the ideas of its stage in turn, with a few digits between one and the next.
void printFirstHour()
{
    using enum Technique;
    const auto reach = [](Position position, const std::vector<Technique>& techniques) {
        deduceAll(position, techniques);
        return position;
    };
    const auto left = [](const Position& position) { return position.emptyCells().size(); };
    print("first-hour", firstThat(4, Grade::Easy, [&](const Exercise& exercise) {
              return left(exercise.position) <= 10 &&
                     left(exercise.position) - left(reach(exercise.position, {FullHouse})) == 2;
          }));
    print("first-hour", firstThat(6, Grade::Expert, [&](Exercise& exercise) {
              const Method all{{FullHouse, CrossHatch, BasicFiller, DeepFiller}};
              const Recording solve = begunAndSolved(exercise, {FullHouse, CrossHatch}, 0, all);
              const Position basic = reach(exercise.position, {FullHouse, CrossHatch, BasicFiller});
              const Position deep = reach(basic, all.techniques);
              // The first set to be shown, C₄, would look like a cell C4 beside it.
              const int row = exercise.puzzle.rules->rowOf(solve.summary(1).subject.cell);
              return (row == 0 || row == 3 || row == 4) && left(exercise.position) - left(basic) >= 3 &&
                     left(basic) - left(deep) >= 2 && left(deep) <= 18 && solve.guesses().size() == 1 &&
                     solve.deadEnds().size() == 1 && solve.deadEnds().front() - solve.guesses().front() >= 3 &&
                     solve.deadEnds().front() - solve.guesses().front() <= 5;
          }));
    print("first-hour", firstThat(9, Grade::Easy, [&](const Exercise& exercise) {
              return left(exercise.position) <= 45 && findFirst(exercise.position, std::array{CrossHatch});
          }));
}

/// A position of a small puzzle in which the next digit needs its modern rule, and one step of it shows that.
std::optional<Exercise> needingRule(const Puzzle& puzzle)
{
    const bool bySight = puzzle.rules->relations().empty();
    const Technique technique = bySight ? Technique::BasicFiller : Technique::RuleLimit;
    // Without its rule, the usual singles go as far as they can.
    Position plain(Rules::of(Plan(puzzle.rules->size())), puzzle.givens);
    deduceAll(plain, Method().techniques);
    const Exercise exercise{puzzle.withGivens(plain.grid()), puzzle.positionOf(plain.grid())};
    const auto step = findFirst(exercise.position, {&technique, 1});
    if (!step ||
        (!bySight && (!step->placements.empty() || !findAll(exercise.position, Technique::BasicFiller).empty() ||
                      (cellsOf(*puzzle.rules, step->premises.front()) - plain.grid().filled()).size() <
                          std::min(2, cellsOf(*puzzle.rules, step->premises.front()).size()))))
        return std::nullopt;
    return exercise;
}

void printVariantLessons()
{
    for (const Genre& genre : Genre::all()) {
        Random random(1);
        // One genre stands for each lesson.
        for (int found = genre.word == "xv" ? 2 : 0; found < 2;)
            if (const auto exercise = needingRule(
                    generate({.grade = Grade::Medium, .variant = {.size = 6, .genre = &genre}}, random).value())) {
                print("variant-" + std::string(genre.uses.front()->lesson), *exercise);
                ++found;
            }
    }
}

} // namespace

/// With the keys of techniques, "class" for the ready examples, "variants" for their lessons or "first-hour", it prints
/// their positions alone.
int main(int count, char** arguments)
{
    for (const std::string_view key : std::span(arguments, count).subspan(1))
        key == "class"        ? printClassExamples()
        : key == "first-hour" ? printFirstHour()
        : key == "variants"   ? printVariantLessons()
                              : printBank(deductionWithKey(key).value());
    if (count > 1)
        return 0;
    std::cout << "# Made by scripts/positions: name, puzzle, digits so far, candidates struck.\n";
    print("rules", firstThat(4, Grade::Easy,
                             [](const Exercise& exercise) { return exercise.position.emptyCells().size() < 10; }));
    print("guessing", firstThat(6, Grade::Expert, [](Exercise& exercise) {
              deduceAll(exercise.position, Method().techniques);
              return exercise.position.emptyCells().size() >= 22;
          }));
    print("cost", costly(4, Grade::Easy, 15));
    print("cost", costly(6, Grade::Medium, 300));
    print("cost", costly(9, Grade::Medium, 20'000));
    for (const Technique technique : deductionsUpTo(Grade::Extreme))
        printBank(technique);
    printClassExamples();
    printVariantLessons();
    printFirstHour();
}
