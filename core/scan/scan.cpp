#include "core/scan/scan.h"

#include "core/scan/givens.h"
#include "core/search/solver.h"

#include <cmath>

namespace pasapas {
namespace {

/// One way to read a cell. Costs are negative logarithms of chances, from 0 for the cell's likeliest.
struct Option {
    Cell cell;
    int value = 0;
    bool given = false;
    float cost = 0;

    int givenValue() const { return given ? value : 0; }
};

/// A digit whose rivals all cost more than this is clearly written, and is never changed.
constexpr float clearly = 5.5F;
/// A reading with a cheaper rival than this is shown to the player.
constexpr float doubtful = 2.2F;

/// Cheapest first.
std::vector<Option> optionsOf(Cell cell, const CellReading& seen, float odds)
{
    const auto costOf = [](float chance) { return -std::log(chance + 1e-9F); };
    std::vector<Option> options{
        {cell, 0, false, costOf(seen.chances[CellReading::blank] + seen.chances[CellReading::marks])}};
    for (int value = 1; value < CellReading::marks; ++value)
        for (const bool given : {true, false})
            options.push_back({cell, value, given, costOf(seen.chances[value]) + std::max(0.0F, given ? -odds : odds)});
    std::ranges::stable_sort(options, {}, &Option::cost);
    for (const float least = options.front().cost; Option & option : options)
        option.cost -= least;
    return options;
}

Solutions solutionsOf(const Grid& givens)
{
    return findSolutions(Puzzle{Rules::classic(), givens});
}

/// The cheapest few changes that leave the givens with one solution, by depth-first branch and bound.
class Mending {
public:
    Mending(const Grid& givens, std::vector<Option> rivals) : givens_(givens), rivals_(std::move(rivals))
    {
        constexpr std::size_t mostRivals = 24;
        std::ranges::stable_sort(rivals_, {}, &Option::cost);
        rivals_.resize(std::min(rivals_.size(), mostRivals));
        tryFrom(0, 0);
    }

    const std::optional<std::vector<Option>>& best() const { return best_; }

private:
    void tryFrom(std::size_t first, float cost)
    {
        constexpr std::size_t mostChanges = 3;
        if (solutionsOf(givens_).unique()) {
            best_ = changes_;
            bound_ = cost;
            return;
        }
        for (std::size_t next = first; next < rivals_.size() && changes_.size() < mostChanges; ++next) {
            const Option& rival = rivals_[next];
            if (cost + rival.cost >= bound_ || std::ranges::count(changes_, rival.cell, &Option::cell) > 0)
                continue;
            const int before = givens_.valueAt(rival.cell);
            givens_.setValue(rival.cell, rival.givenValue());
            changes_.push_back(rival);
            tryFrom(next + 1, cost + rival.cost);
            changes_.pop_back();
            givens_.setValue(rival.cell, before);
        }
    }

    Grid givens_;
    std::vector<Option> rivals_;
    std::vector<Option> changes_;
    std::optional<std::vector<Option>> best_;
    float bound_ = 2 * clearly;
};

Sheet sheetOf(const std::vector<Option>& chosen, const GridReading& reading)
{
    Sheet sheet;
    for (const auto& [cell, value, given, cost] : chosen) {
        if (given)
            sheet.puzzle.givens.setValue(cell, value);
        else if (value != 0)
            sheet.entries.push_back({cell, Digit(value)});
        for (const Digit digit : value == 0 ? sheet.puzzle.rules->digits() : DigitSet())
            if (reading.cells[cell.index()].notes[digit.index()])
                sheet.notes.push_back({cell, digit});
    }
    return sheet;
}

} // namespace

Scan scanOf(GridReading reading)
{
    const GivenOdds odds = reading.medium == Medium::Paper ? oddsOnPaper(reading) : oddsOnScreen(reading);
    std::vector<Option> chosen;
    std::vector<Option> rivals;
    CellSet doubts;
    for (const Cell cell : Rules::classic()->cells()) {
        const std::vector<Option> options = optionsOf(cell, reading.cells[cell.index()], odds[cell.index()]);
        const Option& first = chosen.emplace_back(options.front());
        if (options[1].cost < doubtful)
            doubts.insert(cell);
        std::ranges::copy_if(options, std::back_inserter(rivals), [&first](const Option& other) {
            // A digit of the player's may turn out to be a given, but never another digit.
            const bool corrects = !first.given && first.value != 0 && other.value != first.value;
            return other.cost < clearly && other.givenValue() != first.givenValue() && !corrects;
        });
    }
    const Grid givens = sheetOf(chosen, reading).puzzle.givens;
    const Mending mending(givens, rivals);
    for (const Option& change : mending.best().value_or(std::vector<Option>())) {
        chosen[change.cell.index()] = change;
        doubts.insert(change.cell);
    }
    if (!mending.best()) {
        constexpr std::size_t mostSuspects = 6;
        std::ranges::stable_sort(rivals, {}, &Option::cost);
        for (const Option& rival : std::span(rivals).first(std::min(rivals.size(), mostSuspects)))
            doubts.insert(rival.cell);
        doubts |= repeats(*Rules::classic(), givens);
    }
    Sheet sheet = sheetOf(chosen, reading);
    return {std::move(sheet), doubts, std::move(reading), {}};
}

bool looksLikePuzzle(const GridReading& reading)
{
    constexpr int fewestDigits = 12;
    constexpr int fewestValues = 6;
    int clear = 0;
    int all = 0;
    std::bitset<CellReading::marks> values;
    for (const CellReading& seen : reading.cells)
        if (seen.hasDigit()) {
            ++all;
            clear += seen.chances[seen.likeliest()] > 0.9F ? 1 : 0;
            values.set(seen.likeliest());
        }
    return clear >= fewestDigits && 3 * clear >= 2 * all && values.count() >= fewestValues;
}

} // namespace pasapas
