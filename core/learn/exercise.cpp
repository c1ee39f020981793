#include "core/learn/exercise.h"

#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/equivalence.h"
#include "core/setter/generator.h"

#include <algorithm>
#include <sstream>

namespace pasapas {

namespace {

std::vector<Candidate> struckIn(const Exercise& exercise)
{
    std::vector<Candidate> struck;
    const Position plain = exercise.puzzle.positionOf(exercise.position.grid());
    for (const Cell cell : plain.emptyCells())
        for (const Digit digit : plain.candidates(cell) - exercise.position.candidates(cell))
            struck.push_back({cell, digit});
    return struck;
}

std::optional<Puzzle> puzzleFor(Technique technique, Random& random, const std::stop_token& stop)
{
    if (usesSums(technique))
        return generate({.grade = gradeOf(technique), .variant = Variant::of(Variant::Kind::Killer, 6)}, random, stop);
    if (isSingle(technique))
        return generate({gradeOf(technique), Symmetry::Rotate}, random, stop);
    return minimalPuzzleFor(technique, random);
}

} // namespace

std::string Exercise::line() const
{
    std::string line = puzzle.line() + '\t' + position.grid().line() + "\t-";
    for (const auto [cell, digit] : struckIn(*this))
        line += ' ' + puzzle.rules->nameOf(cell) + digit.symbol();
    return line;
}

std::optional<Exercise> Exercise::fromLine(std::string_view line)
{
    const std::size_t tab = std::min(line.find('\t'), line.size());
    const auto puzzle = Puzzle::fromLine(line.substr(0, tab));
    std::istringstream rest{std::string(line.substr(tab))};
    std::string cells;
    std::string word;
    rest >> cells >> word;
    const auto grid = puzzle ? Grid::fromLine(*puzzle->rules, cells) : std::nullopt;
    if (!grid)
        return std::nullopt;
    Exercise exercise{*puzzle, puzzle->positionOf(*grid, true)};
    while (rest >> word) {
        const auto cell = puzzle->rules->cellNamed(word.substr(0, word.size() - 1));
        if (!cell || word.back() < '1' || word.back() > '9')
            return std::nullopt;
        exercise.position.remove({*cell, Digit(word.back() - '0')});
    }
    return exercise;
}

std::optional<Step> Exercise::easiestStep(Technique hardest) const
{
    return findFirst(position, deductionsUpTo(hardest));
}

Exercise Exercise::disguised(Random& random) const
{
    if (!canTransform(puzzle))
        return *this;
    const Transformation how = Transformation::random(*puzzle.rules, random);
    const Transformation back = how.inverse();
    const Puzzle moved = how.appliedTo(puzzle);
    Exercise exercise{moved, moved.positionOf(how.appliedTo({puzzle.rules, position.grid()}).givens, true)};
    for (const auto [cell, digit] : struckIn(*this))
        exercise.position.remove({back.sourceOf(cell), Digit(how.digits[digit.index()] + 1)});
    return exercise;
}

std::optional<Exercise> tryExercise(Technique technique, Random& random, const std::stop_token& stop)
{
    const auto puzzle = puzzleFor(technique, random, stop);
    if (!puzzle)
        return std::nullopt;
    const Grid solution = findSolutions(*puzzle).first;
    Exercise now{*puzzle, properStart(*puzzle)};
    std::vector<Exercise> moments;
    while (!now.position.full() && !stop.stop_requested()) {
        const auto step = now.easiestStep(technique);
        if (step && step->technique == technique)
            moments.push_back(now);
        // A single is shown without notes, and a pattern at its first chance, where least has been struck.
        if (!moments.empty() && !isSingle(technique))
            break;
        if (step) {
            apply(*step, now.position);
            continue;
        }
        // Where it is too hard, one more given makes another puzzle to try.
        const Cell given = random.pick(now.position.emptyCells());
        now.puzzle.givens.set(given, solution[given]);
        now.position.place({given, solution[given]});
        if (now.position.uniqueGivens())
            now.position.setUniqueGivens(now.puzzle.givens.filled());
    }
    // The last cells of a solve are too plain to be worth asking.
    if (isSingle(technique))
        std::erase_if(moments, [](const Exercise& moment) { return moment.position.emptyCells().size() < 20; });
    return moments.empty() ? std::nullopt : std::optional(moments[random.below(static_cast<int>(moments.size()))]);
}

} // namespace pasapas
