// docs/design/reading-pictures.md explains the model.
#include "core/scan/beliefs.h"

#include "core/scan/givens.h"

#include <cmath>
#include <numeric>

namespace pasapas {
namespace {

/// How well each reading of a cell fits or, when they add up to 1, their chances.
struct Belief {
    double blank = 0;
    double entry = 0;
    double jottings = 0;                             ///< Once the page is known, they count as a blank.
    std::array<double, CellReading::marks> givens{}; ///< By value.

    double given() const { return std::reduce(givens.begin(), givens.end()); }
};
using Beliefs = std::vector<Belief>;

int likeliestDigit(const CellReading& seen)
{
    return static_cast<int>(std::max_element(seen.chances.begin() + 1, seen.chances.end() - 1) - seen.chances.begin());
}

Belief beliefAlone(const CellReading& seen, int size, bool paper, double givenOdds)
{
    const double given = 1 / (1 + std::exp(-givenOdds));
    Belief belief{.blank = seen.chances[CellReading::blank] + 1e-9};
    (paper ? belief.jottings : belief.blank) += seen.chances[CellReading::marks];
    for (int value = 1; value <= size; ++value) {
        belief.givens[value] = seen.chances[value] * given;
        belief.entry += seen.chances[value] * (1 - given);
    }
    // What may as well be a blank has most often been rubbed out.
    belief.entry *= std::pow(1 - seen.chances[CellReading::blank], 4);
    return belief;
}

/// How far two copies of a printed digit usually are from a likeness of 1, on this page.
double usualUnlikeness(const GridReading& reading, const Beliefs& beliefs)
{
    std::vector<double> nearest;
    for (int cell = 0; cell < reading.cellCount(); ++cell)
        if (beliefs[cell].given() > 0.5)
            nearest.push_back(1 - reading.cells[cell].bestLikeness());
    std::ranges::sort(nearest);
    constexpr double most = 0.03;
    return nearest.empty() ? most : std::clamp(nearest[nearest.size() / 3], 0.004, most);
}

/// A digit gains by how much the cell looks like that digit's givens elsewhere, and loses by how little.
Beliefs withCopies(Beliefs alone, const Beliefs& others, const GridReading& reading)
{
    // What a digit with no copy is taken to have: half of one, which says nothing.
    constexpr double unseen = 0.5;
    const double usual = usualUnlikeness(reading, others);
    for (int cell = 0; cell < reading.cellCount(); ++cell) {
        const CellReading& seen = reading.cells[cell];
        for (int value = 1; value <= reading.size && !seen.likeness.empty(); ++value) {
            double copies = unseen;
            double fit = unseen;
            for (int other = 0; other < reading.cellCount(); ++other)
                if (const double copy = others[other].givens[value]; other != cell && copy > 0.01) {
                    copies += copy;
                    fit += copy * std::clamp(std::pow(4 * usual / (1.001 - seen.likeness[other]), 3), 0.05, 50.0);
                }
            alone[cell].givens[value] *= fit / copies;
            // On a screen the player's digits are print too.
            if (reading.medium != Medium::Paper && value == likeliestDigit(seen))
                alone[cell].entry *= fit / copies;
        }
    }
    return alone;
}

/// One guess at what sort of page it is.
struct Page {
    int (*twin)(int row, int column, int last);
    double written; ///< The share of its other cells that a player has filled.
    double prior;
};

std::vector<Page> pagesOf()
{
    using Symmetry = std::pair<decltype(Page::twin), double>;
    const std::array symmetries{
        Symmetry([](int row, int column, int last) { return row * (last + 1) + column; }, 0.5),
        Symmetry([](int row, int column, int last) { return (last - row) * (last + 1) + last - column; }, 0.42),
        Symmetry([](int row, int column, int last) { return row * (last + 1) + last - column; }, 0.02),
        Symmetry([](int row, int column, int last) { return (last - row) * (last + 1) + column; }, 0.02),
        Symmetry([](int row, int column, int last) { return column * (last + 1) + row; }, 0.02),
        Symmetry([](int row, int column, int last) { return (last - column) * (last + 1) + last - row; }, 0.02)};
    std::vector<Page> pages;
    for (const auto& [twin, prior] : symmetries)
        for (const auto& [written, share] : {std::pair(0.0002, 0.6), {0.03, 0.1}, {0.2, 0.1}, {0.5, 0.1}, {0.9, 0.1}})
            pages.push_back({twin, written, prior * share});
    return pages;
}

/// The chances on such a page, where that share of the cells are givens. Returns the logarithm of how well it fits.
double believeOn(const Page& page, double share, int size, Beliefs& beliefs)
{
    // The chance that a given of a symmetric puzzle lacks its twin after all.
    constexpr double lapse = 0.004;
    const Beliefs fits = beliefs;
    // Even a page that nobody has written on may have a smudge.
    const auto empty = [&](int cell) {
        return fits[cell].blank * (1 - page.written) + fits[cell].jottings * std::max(page.written, 0.02);
    };
    const auto open = [&](int cell) { return empty(cell) + fits[cell].entry * page.written; };
    double fit = std::log(page.prior);
    for (int cell = 0; Belief & belief : beliefs) {
        const int twin = page.twin(cell / size, cell % size, size - 1);
        double asGiven = share;
        double asOpen = 1 - share;
        if (twin != cell) {
            asGiven = share * fits[twin].given() + lapse * share * open(twin);
            asOpen = (1 - share) * open(twin) + lapse * share * fits[twin].given();
        }
        const double total = asGiven * fits[cell].given() + asOpen * open(cell);
        fit += std::log(total) / (twin != cell ? 2 : 1);
        belief.blank = asOpen * empty(cell) / total;
        belief.entry *= asOpen * page.written / total;
        for (double& given : belief.givens)
            given *= asGiven / total;
        ++cell;
    }
    return fit;
}

/// The chances on any page, each sort weighing as much as it fits.
Beliefs withPage(const Beliefs& fits, int size)
{
    double givens = 1;
    for (const Belief& fit : fits)
        givens += fit.given() / (fit.given() + fit.blank + fit.entry + fit.jottings);
    std::vector<std::pair<double, Beliefs>> pages;
    for (const Page& page : pagesOf()) {
        auto& [fit, beliefs] = pages.emplace_back(0, fits);
        fit = believeOn(page, givens / (size * size + 2), size, beliefs);
    }
    const double best = std::ranges::max_element(pages, {}, [](const auto& page) { return page.first; })->first;
    double total = 0;
    for (auto& page : pages)
        total += page.first = std::exp(page.first - best);
    Beliefs mixed(fits.size());
    for (const auto& [weight, beliefs] : pages)
        for (std::size_t cell = 0; cell < mixed.size(); ++cell) {
            mixed[cell].blank += beliefs[cell].blank * weight / total;
            mixed[cell].entry += beliefs[cell].entry * weight / total;
            for (int value = 1; value <= size; ++value)
                mixed[cell].givens[value] += beliefs[cell].givens[value] * weight / total;
        }
    return mixed;
}

std::vector<CellOption> optionsOf(const Belief& belief, const CellReading& seen, int size)
{
    const auto costOf = [](double chance) { return static_cast<float>(-std::log(chance + 1e-12)); };
    std::vector<CellOption> options{{0, false, costOf(belief.blank)},
                                    {likeliestDigit(seen), false, costOf(belief.entry)}};
    for (int value = 1; value <= size; ++value)
        options.push_back({value, true, costOf(belief.givens[value])});
    std::ranges::stable_sort(options, {}, &CellOption::cost);
    for (const float least = options.front().cost; CellOption & option : options)
        option.cost -= least;
    return options;
}

} // namespace

std::vector<std::vector<CellOption>> weighCells(const GridReading& reading)
{
    constexpr int rounds = 2;
    const bool paper = reading.medium == Medium::Paper;
    const GivenOdds odds = paper ? oddsOnPaper(reading) : oddsOnScreen(reading);
    Beliefs alone;
    alone.reserve(reading.cells.size());
    for (int cell = 0; cell < reading.cellCount(); ++cell)
        alone.push_back(beliefAlone(reading.cells[cell], reading.size, paper, odds[cell]));
    Beliefs beliefs = withPage(alone, reading.size);
    for (int round = 0; round < rounds; ++round)
        beliefs = withPage(withCopies(alone, beliefs, reading), reading.size);
    std::vector<std::vector<CellOption>> options;
    options.reserve(reading.cells.size());
    for (int cell = 0; cell < reading.cellCount(); ++cell)
        options.push_back(optionsOf(beliefs[cell], reading.cells[cell], reading.size));
    return options;
}

} // namespace pasapas
