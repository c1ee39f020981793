#include "tests/support/puzzles.h"

#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/generator.h"

#include <QStringList>

namespace pasapas::test {

namespace lines {
const char* const easy = "...2...151...6..82528......2.71.6...694.7...381.3...6.98...3..6.5.648..1...95.73.";
const char* const medium = ".....8...653.7.....1....75.837...6...6....2.......4.8.329.5..7.4...6..28...74...9";
const char* const backtracks = "953.....4....5.9....6..2........6..5.97.1.6......743..6.........48.....9....2..13";
const char* const noSolution = "....18...653.7.....1....75.837...6...6....2.......4.8.329.5..7.4...6..28...74...9";
const char* const longWayRound = "36.27.8..89......2257.84....7.4.862.618.2....42.76..9874...2....3....2...82....53";
const char* const severalSolutions =
    "953.....4....5.9....6..2........6..5.97.1.6......743..6.........48.....9....2..1.";
const char* const defeatsPlainBacktracking =
    "...............7.6...8....5..8..9.....5..3.1..1..6.4.3.3..4...8.9..756...71..259.";
} // namespace lines

Puzzle puzzleOf(std::string_view line)
{
    return Puzzle::fromLine(line).value();
}

Cell cell(const char* name)
{
    return Rules::classic()->cellNamed(name).value();
}

Candidate candidate(const char* name, int digit)
{
    return {cell(name), Digit(digit)};
}

HouseId house(const char* name)
{
    for (const House& known : Rules::classic()->houses())
        if (Rules::nameOf(known) == name)
            return known.id;
    qFatal("No house is called %s", name);
}

Grid solutionOf(const Puzzle& puzzle)
{
    return findSolutions(puzzle.start()).first;
}

QString lineOf(const Grid& grid)
{
    return QString::fromStdString(grid.line());
}

Puzzle minimalPuzzle(Random& random, const RulesPtr& rules)
{
    Puzzle puzzle{rules, randomSolution(rules, random)};
    std::vector<Cell> cells = rules->cells().toList();
    random.shuffle(cells);
    for (const Cell blanked : cells) {
        Puzzle sparser = puzzle;
        sparser.givens.set(blanked, std::nullopt);
        if (findSolutions(sparser.start()).unique())
            puzzle = sparser;
    }
    return puzzle;
}

std::vector<Variant> everyKind()
{
    using enum Variant::Kind;
    return {Variant::of(Sudoku, 4), Variant::of(Sudoku, 6), Variant::of(Sudoku, 8),        Variant::of(Diagonal, 6),
            Variant::of(Jigsaw, 5), Variant::of(Jigsaw, 6), Variant::of(Killer, 4),        Variant::of(Killer, 6),
            Variant::of(Latin, 3),  Variant::of(Latin, 6),  Variant::of(DiagonalLatin, 5), Variant::of(Magic, 3),
            Variant::of(Magic, 4)};
}

Puzzle puzzleOf(const Variant& variant, Random& random)
{
    return generate({.grade = variant.grades().front(), .variant = variant}, random).value();
}

QString littleKillers()
{
    const Grid grid = solutionOf(puzzleOf(lines::easy));
    const Plan plan;
    QStringList clues;
    for (const int across : {1, -1})
        for (int column = across < 0 ? 1 : 0; column < (across < 0 ? 9 : 8); ++column) {
            const std::vector<Cell> ray = plan.ray(Cell(column), 1, across);
            int total = 0;
            for (const Cell at : ray)
                total += grid[at].value();
            clues << QString::fromStdString(std::to_string(total) + ':' + plan.nameOf(ray[0]) + '+' +
                                            plan.nameOf(ray[1]));
        }
    return QString(81, '.') + " little-killers=" + clues.join(',');
}

Position stuckPosition(const Puzzle& puzzle)
{
    Position position = properStart(puzzle);
    deduceAll(position, Method().techniques);
    return position;
}

std::vector<Event> stepsOf(const Position& start, const Method& method, std::size_t limit)
{
    std::vector<Event> steps;
    Walk walk(start, method);
    while (steps.size() < limit) {
        auto step = walk.next();
        if (!step)
            break;
        steps.push_back(std::move(*step));
    }
    return steps;
}

} // namespace pasapas::test
