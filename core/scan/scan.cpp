#include "core/scan/scan.h"

#include "core/scan/seen_board.h"
#include "core/search/solver.h"

namespace pasapas {
namespace {

/// A reading with a cheaper rival than this is shown to the player.
constexpr float doubtful = 2.2F;
constexpr auto patience = 250 * Budget::millisecond;

/// Takes each cell's likeliest option, and offers the rest.
void readCells(const GridReading& reading, SeenBoard& seen)
{
    // A digit that fits the rest is no accident, while leaving it out always fits.
    constexpr float cheapWayOut = 1.5F;
    // Almost any puzzle with a few solutions has some digit that would leave it one.
    constexpr float glimpsed = 0.01F;
    for (int index = 0; const std::vector<CellOption>& options : weighCells(reading)) {
        const CellReading& alone = reading.cells[index];
        const Cell cell(index++);
        const CellOption& first = options.front();
        seen.guess.read(cell, first);
        const bool entry = !first.given && first.value != 0;
        if (options[1].cost < doubtful || first.value != (alone.hasDigit() ? alone.likeliest() : 0) ||
            (entry && alone.chances[first.value] < 0.9F))
            seen.doubts.insert(cell);
        for (const CellOption& other : options)
            // A digit of the player's may turn out to be a given, but never another digit.
            if (other.cost < clearCost && other.givenValue() != first.givenValue() &&
                (!entry || other.value == first.value) && (first.value != 0 || alone.chances[other.value] > glimpsed))
                seen.changes.push_back({GuessChange::Of::Digit,
                                        {cell},
                                        other.cost + (other.given ? 0 : cheapWayOut),
                                        [cell, other](GridGuess& guess) { guess.read(cell, other); }});
    }
}

/// Where no few changes make a puzzle of it, the likeliest are worth a look.
void doubtSuspects(SeenBoard& seen)
{
    constexpr std::size_t mostSuspects = 6;
    std::ranges::stable_sort(seen.changes, {}, &GuessChange::cost);
    for (std::size_t rank = 0; const GuessChange& change : seen.changes)
        if ((rank++ < mostSuspects || change.cost < doubtful) && change.of != GuessChange::Of::Board)
            seen.doubts |= change.cells;
    for (Cage& cage : seen.guess.cages) {
        const auto [least, most] = seen.guess.board.totalsOf(cage.cells.size());
        if (cage.total != 0 && (cage.total < least || cage.total > most)) {
            cage.total = 0;
            seen.doubts |= cage.cells;
        }
    }
}

Sheet sheetOf(const GridGuess& guess, const GridReading& reading)
{
    const Plan plan = guess.plan();
    Sheet sheet{Puzzle{Rules::of(plan.flaw() ? Plan(plan.size, true) : plan), guess.givens}};
    for (const Cell cell : guess.entries.filled())
        sheet.entries.push_back({cell, guess.entries[cell]});
    for (const Cell cell : plan.cells() - sheet.grid().filled())
        for (const Digit digit : sheet.puzzle.rules->digits())
            if (reading.cells[cell.index()].notes[digit.index()])
                sheet.notes.push_back({cell, digit});
    return sheet;
}

/// How many digits it has, and how clear they are.
struct Legibility {
    explicit Legibility(const GridReading& reading)
    {
        for (const CellReading& seen : reading.cells)
            if (seen.hasDigit()) {
                ++all;
                clear += seen.chances[seen.likeliest()] > 0.9F ? 1 : 0;
                values.set(seen.likeliest());
            }
    }

    int all = 0;
    int clear = 0;
    std::bitset<CellReading::marks> values;
};

/// `solved`: it has one solution, as far as a brief search tells.
bool showsUnreadMarks(const Scan& scan, const SeenBoard& seen, const Legibility& digits, bool solved,
                      const std::stop_token& stop)
{
    constexpr int fewMarks = 3;
    constexpr int manyMarks = 8;
    constexpr int manySolutions = 1000;
    const GridReading& reading = scan.reading;
    // Pens and creases leave marks too, and a grid may have coordinates, but then it needs no more for one solution.
    if (solved)
        return reading.marksWithin >= (reading.medium == Medium::Paper ? 2 : 1) * manyMarks &&
               scan.sheet.entries.empty();
    if (seen.strange || reading.marksWithin >= fewMarks || reading.cluesOutside >= fewMarks)
        return true;
    // A killer with a fault is one to correct, but a few cages are mostly part of something else.
    int caged = 0;
    for (const Cage& cage : seen.guess.cages)
        caged += cage.total > 0 ? cage.cells.size() : 0;
    if (caged > 0)
        return 4 * (caged + scan.sheet.puzzle.givens.filled().size()) < 3 * reading.cellCount();
    // Digits that are clear beyond doubt, and far too few, leave the rest to rules that are not drawn.
    return scan.sheet.entries.empty() && !scan.draft && digits.clear == digits.all &&
           findSolutions(scan.sheet.puzzle, manySolutions, Budget(patience, stop)).count == manySolutions;
}

bool isConvincing(const Scan& scan, const SeenBoard& seen, const Legibility& digits, bool solved)
{
    const GridReading& reading = scan.reading;
    if (!seen.guess.cages.empty())
        return true;
    if (solved)
        return 2 * digits.clear > digits.all && (seen.walled || scan.doubts.size() < reading.size / 2);
    const CellSet repeated = repeats(*Rules::of(Plan(reading.size, true)), scan.sheet.puzzle.givens);
    if (!seen.walled && 4 * repeated.size() > digits.all)
        return false;
    if (scan.unreadMarks &&
        (seen.strange || reading.marksWithin + reading.cluesOutside >= (seen.walled ? 2 : reading.size)))
        return true;
    // A small grid with a few digits is more often a logo than a puzzle that was misread.
    return 7 * digits.clear >= std::max(reading.cellCount(), 42) && 3 * digits.clear >= 2 * digits.all &&
           3 * static_cast<int>(digits.values.count()) >= 2 * reading.size &&
           (seen.walled || reading.size == Rules::classic()->size());
}

} // namespace

Scan scanOf(GridReading reading, const std::stop_token& stop)
{
    const Grid blank(*Rules::of(Plan(reading.size, true)));
    SeenBoard seen{{blank, blank, Plan(reading.size, Plan::boxRowsOf(reading.size) == 0)}};
    readCages(reading, seen);
    readRegions(reading, seen);
    readDiagonals(reading, seen);
    readCells(reading, seen);
    const auto mended = cheapestMend(seen.guess, seen.changes, Budget(patience, stop));
    for (const GuessChange& change : mended.value_or(std::vector<GuessChange>())) {
        change.make(seen.guess);
        seen.doubts |= change.cells;
    }
    if (!mended)
        doubtSuspects(seen);
    Scan scan{.doubts = seen.doubts, .reading = std::move(reading)};
    scan.sheet = sheetOf(seen.guess, scan.reading);
    if (const Plan plan = seen.guess.plan(); plan.flaw())
        scan.draft = plan;
    scan.doubts |= repeats(*scan.sheet.puzzle.rules, scan.sheet.puzzle.givens);
    const Legibility digits(scan.reading);
    scan.unreadMarks = showsUnreadMarks(scan, seen, digits, mended.has_value(), stop);
    if (scan.unreadMarks) {
        scan.sheet.notes.clear();
        // Many other puzzles have no boxes, and so draw none.
        if (!seen.walled && seen.guess.plan().plain())
            scan.sheet.puzzle.rules = Rules::of(Plan(scan.reading.size, true));
    }
    scan.convincing = isConvincing(scan, seen, digits, mended.has_value());
    return scan;
}

} // namespace pasapas
