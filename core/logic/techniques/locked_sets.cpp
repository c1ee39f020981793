#include "core/logic/techniques/locked_sets.h"

#include "core/logic/techniques/choose.h"
#include "core/logic/techniques/link_graph.h"
#include "core/logic/techniques/links.h"

#include <algorithm>

namespace pasapas {
namespace {

constexpr std::size_t mostCellsInAStep = 40;

void chainSets(const Position& position, const std::vector<CellGroup>& sets, int mostSets, std::size_t mostInAll,
               StepSink& found)
{
    LinkGraph graph(position);
    for (const CellGroup& set : sets)
        graph.addSet(set.cells, set.digits);
    for (Step& step : graph.search({.mostLinks = mostSets}, found))
        if (step.premises.size() <= mostInAll)
            found.add(std::move(step));
}

/// Whether a set and one of some cells of two candidates share a digit that only one can hold, and rule out their
/// other.
bool makesWing(const Position& position, const CellGroup& set, const CellSet& pairs)
{
    const Rules& rules = position.rules();
    const auto seeing = [&](Digit digit) {
        return rules.commonPeers(set.cells & position.places(digit)) & position.places(digit);
    };
    for (const Digit shared : set.digits)
        for (const Cell cell : seeing(shared) & pairs)
            if (const Digit other = position.candidates(cell).without(shared).first();
                set.digits.contains(other) && seeing(other).intersects(rules.peers(cell) | CellSet{cell}))
                return true;
    return false;
}

/// Were the target true, these sets would lose its digit and hold all their others. If that leaves some cell with
/// nothing, the cell is the stem of a blossom.
std::optional<Step> blossomAgainst(const Position& position, Candidate target,
                                   const std::vector<const CellGroup*>& sets)
{
    const Rules& rules = position.rules();
    const auto ruledOut = [&](const CellGroup& set, Digit digit) {
        return rules.commonPeers(set.cells & position.places(digit)) - set.cells;
    };
    std::array<CellSet, maxDigits> lost{};
    lost[target.digit.index()] = rules.peers(target.cell);
    for (const CellGroup* set : sets)
        for (const Digit digit : set->digits.without(target.digit))
            lost[digit.index()] |= ruledOut(*set, digit);
    CellSet stems = position.emptyCells().without(target.cell);
    for (const Digit digit : rules.digits())
        stems -= position.places(digit) - lost[digit.index()];

    std::optional<Step> smallest;
    for (const Cell stem : stems) {
        Step step{.premises = {CellPremise{stem}}};
        Blossom blossom{stem, {}};
        CellSet holders = position.places(target.digit) & CellSet{stem};
        for (const Digit digit : position.candidates(stem).without(target.digit)) {
            const CellGroup* petal = *std::ranges::find_if(sets, [&](const CellGroup* set) {
                return set->digits.contains(digit) && ruledOut(*set, digit).contains(stem);
            });
            blossom.petals.push_back(linkThrough(position, petal->cells, digit, target.digit));
            holders |= blossom.petals.back().to.cells;
            citeCells(step, petal->cells);
        }
        if (blossom.petals.size() < 2 ||
            step.premises.size() > (smallest ? smallest->premises.size() - 1 : mostCellsInAStep))
            continue;
        addRemovals(step, position, rules.commonPeers(holders), {target.digit});
        if (holders.only())
            addRemovals(step, position, holders, rules.digits().without(target.digit));
        step.evidence = std::move(blossom);
        smallest = std::move(step);
    }
    return smallest;
}

void addSmallestFirst(std::vector<Step> steps, StepSink& found)
{
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.premises.size(); });
    std::vector<Candidate> settled;
    for (Step& step : steps)
        if (std::ranges::any_of(step.removals, [&](Candidate c) { return std::ranges::count(settled, c) == 0; })) {
            settled.insert(settled.end(), step.removals.begin(), step.removals.end());
            found.add(std::move(step));
        }
}

/// Groups of a house's other cells that, beyond the digits that they bring, have cells to spare for the core's.
std::vector<CellGroup> flanksOf(const Position& position, const House& house, const CellGroup& core)
{
    constexpr int mostCells = 5;
    std::vector<CellGroup> flanks;
    cellChooser(position, house.cells - core.cells)
        .forEach(1, mostCells, mostCells + 1, [&](const CellSet& cells, DigitSet digits) {
            if (const int size = cells.size(); size > (digits - core.digits).size() && digits.size() == size + 1)
                flanks.push_back({cells, digits, size});
        });
    return flanks;
}

void crossAt(const Position& position, const House& box, const House& line, const CellGroup& core,
             std::vector<Step>& steps)
{
    const std::vector<CellGroup> inLine = flanksOf(position, line, core);
    for (const CellGroup& a : inLine.empty() ? inLine : flanksOf(position, box, core))
        for (const CellGroup& b : inLine) {
            const DigitSet ofCoreAlone = core.digits - a.digits - b.digits;
            if (a.cells.intersects(b.cells) || (a.digits & b.digits).intersects(core.digits) ||
                a.digits.size() + b.digits.size() + ofCoreAlone.size() != a.size + b.size + core.size)
                continue;
            Step step{.evidence = Crossing{{box.id, line.id}, {a.digits | ofCoreAlone, b.digits}}};
            const CellSet cells = core.cells | a.cells | b.cells;
            addRemovals(step, position, box.cells - cells, a.digits | ofCoreAlone);
            addRemovals(step, position, line.cells - cells,
                        b.digits | ((a.digits | ofCoreAlone) - position.candidates(cells - line.cells)));
            if (step.removals.empty())
                continue;
            citeCells(step, cells);
            steps.push_back(std::move(step));
        }
}

} // namespace

std::vector<CellGroup> almostLockedSets(const Position& position, int mostCells)
{
    const Rules& rules = position.rules();
    std::vector<CellGroup> sets;
    for (const House& house : rules.houses()) {
        const int most = std::min(mostCells, position.missing(house).size() - 1);
        cellChooser(position, house.cells).forEach(1, most, most + 1, [&](const CellSet& cells, DigitSet digits) {
            // A set that lies in two houses is listed by the first.
            if (const int size = cells.size(); digits.size() == size + 1 && rules.houseHolding(cells) == &house)
                sets.push_back({cells, digits, size});
        });
    }
    std::ranges::stable_sort(sets, {}, &CellGroup::size);
    return sets;
}

void findWxyzWings(const Position& position, StepSink& found)
{
    constexpr int size = 4;
    const Rules& rules = position.rules();
    const std::vector<CellGroup> sets = almostLockedSets(position, size - 1);
    std::vector<Step> steps;
    for (auto one = sets.begin(); one != sets.end() && one->size <= size / 2; ++one) {
        Budget::count(4 * (sets.end() - one));
        for (auto other = one + 1; other != sets.end(); ++other) {
            const DigitSet shared = one->digits & other->digits;
            if (one->size + other->size != size || shared.size() != 2 || one->cells.intersects(other->cells) ||
                rules.houseHolding(one->cells | other->cells) != nullptr)
                continue;
            for (const Digit carried : shared) {
                const Digit struck = shared.without(carried).first();
                const Link first = linkThrough(position, one->cells, struck, carried);
                const Link second = linkThrough(position, other->cells, carried, struck);
                if (excludes(rules, first.to, second.from))
                    steps.push_back(chainStep(position, {first, second}, true));
            }
        }
    }
    std::ranges::stable_sort(steps, std::greater(), [](const Step& step) { return step.removals.size(); });
    addSmallestFirst(std::move(steps), found);
}

void findAlsAics(const Position& position, StepSink& found)
{
    constexpr int largestNode = 5;
    LinkGraph graph(position);
    graph.add(strongLinks(position, true));
    for (const CellGroup& set : almostLockedSets(position, std::min(largestNode, found.mostPremises() - 2)))
        if (set.size > 1)
            graph.addSet(set.cells, set.digits);
    const auto isSet = [](const Link& link) { return link.cells.size() > 1; };
    for (Step& step : graph.search({.mostLinks = 8, .mixesDigits = true}, found))
        if (step.premises.size() <= mostCellsInAStep &&
            std::ranges::any_of(std::get<Chain>(step.evidence).links, isSet))
            found.add(std::move(step));
}

void findAlsChains(const Position& position, int mostSets, StepSink& found)
{
    chainSets(position,
              almostLockedSets(position, std::min(largestSet, found.mostPremises() - (std::min(mostSets, 4) - 1))),
              mostSets, mostCellsInAStep, found);
}

void findSmallAlsXzs(const Position& position, StepSink& found)
{
    // The scale counts only those where one set is a single cell, and it is quick to see that there is none.
    const std::vector<CellGroup> sets = almostLockedSets(position, 4);
    const CellSet pairs = position.cellsWithCandidates(2);
    if (std::ranges::any_of(sets, [&](const CellGroup& set) { return makesWing(position, set, pairs); }))
        chainSets(position, sets, 2, 5, found);
}

void findDeathBlossoms(const Position& position, StepSink& found)
{
    const std::vector<CellGroup> sets = almostLockedSets(position);
    std::vector<Step> steps;
    for (const Digit digit : position.rules().digits()) {
        std::array<std::vector<const CellGroup*>, maxCells> seenFrom;
        for (const CellGroup& set : sets)
            if (set.digits.contains(digit))
                for (const Cell cell :
                     position.rules().commonPeers(set.cells & position.places(digit)) & position.places(digit))
                    seenFrom[cell.index()].push_back(&set);
        for (const Cell cell : position.places(digit))
            if (!found.satisfied() && seenFrom[cell.index()].size() >= 2)
                if (auto step = blossomAgainst(position, {cell, digit}, seenFrom[cell.index()]))
                    steps.push_back(std::move(*step));
    }
    addSmallestFirst(std::move(steps), found);
}

void findSueDeCoqs(const Position& position, StepSink& found)
{
    std::vector<Step> steps;
    for (const House& box : position.rules().houses())
        for (const House& line : position.rules().houses())
            if (!box.isLine() && line.isLine() && box.cells.intersects(line.cells) && !found.satisfied())
                cellChooser(position, box.cells & line.cells)
                    .forEach(2, maxDigits, maxDigits, [&](const CellSet& cells, DigitSet digits) {
                        if (digits.size() >= cells.size() + 2)
                            crossAt(position, box, line, {cells, digits, cells.size()}, steps);
                    });
    addSmallestFirst(std::move(steps), found);
}

} // namespace pasapas
