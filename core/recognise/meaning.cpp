#include "core/recognise/meaning.h"

#include "core/board/kinds/kinds.h"
#include "core/board/partial_grid.h"
#include "core/recognise/strokes.h"

#include <numeric>
#include <set>
#include <utility>

namespace pasapas {
namespace {

using KindList = std::vector<const ConstraintKind*>;

/// The patches that some cells make by their sides.
Motif::Items patchesOf(CellSet cells, const Plan& plan)
{
    Motif::Items patches;
    while (!cells.empty()) {
        const CellSet patch = plan.patchOf({cells.first()}, cells);
        patches.push_back({patch.toList()});
        cells -= patch;
    }
    return patches;
}

/// Each shape with the first that is the same. Nothing if any has no twin.
Motif::Items twinsOf(const Motif::Items& shapes, const Plan& plan)
{
    const auto outline = [&plan](const Motif::Item& shape) {
        std::vector<std::pair<int, int>> offsets;
        offsets.reserve(shape.cells.size());
        for (const Cell cell : shape.cells)
            offsets.emplace_back(plan.rowOf(cell) - plan.rowOf(shape.cells[0]),
                                 plan.columnOf(cell) - plan.columnOf(shape.cells[0]));
        return offsets;
    };
    Motif::Items twins;
    for (const Motif::Item& shape : shapes) {
        const auto first = std::ranges::find(shapes, outline(shape), outline);
        if (std::ranges::count(shapes, outline(shape), outline) < 2)
            return {};
        if (&*first != &shape)
            std::ranges::copy(shape.cells, std::back_inserter(twins.emplace_back(Motif::Item{first->cells}).cells));
    }
    return twins;
}

/// A line that branches, as one that goes through its parts in each box and never through two of one box in a row.
Motif::Items boxByBox(const Motif& motif, const Plan& plan)
{
    const std::vector<int> boxes = plan.boxes();
    const auto boxOf = [&boxes](const CellSet& part) { return boxes[part.first().index()]; };
    std::vector<Stroke> steps;
    for (const Motif::Item& stroke : boxes.empty() ? Motif::Items() : motif.plainWays.front())
        for (const Stroke& step : cutAt({stroke.cells}, plan.cells()))
            steps.insert(steps.end(), {{step[0]}, boxOf({step[0]}) == boxOf({step[1]}) ? step : Stroke{step[1]}});
    Motif::Items lines;
    for (const Motif::Item& whole : motif.wholes) {
        std::vector<CellSet> parts = wholesOf(steps);
        std::erase_if(parts, [&whole](const CellSet& part) { return !part.intersects(CellSet::of(whole.cells)); });
        std::vector<Cell>& line = lines.emplace_back().cells;
        while (!parts.empty()) {
            // The box with the most parts left goes first, or they would end up side by side.
            const auto next = std::ranges::max_element(parts, {}, [&](const CellSet& part) {
                return !line.empty() && boxOf(part) == boxOf({line.back()})
                           ? 0
                           : std::ranges::count(parts, boxOf(part), boxOf);
            });
            std::ranges::copy(next->toList(), std::back_inserter(line));
            parts.erase(next);
        }
    }
    return lines;
}

bool needsEnds(const ConstraintKind& kind)
{
    return &kind == &kinds::betweenLine || &kind == &kinds::lockout || &kind == &kinds::doubleArrow;
}

/// The ways to take a motif's cells, for a kind with that layout.
std::vector<Motif::Items> waysFor(const Motif& motif, const ConstraintKind& kind, const Plan& plan)
{
    using enum Motif::Form;
    const bool marksCells = motif.form == Circle || motif.form == Square || motif.form == Shading;
    const bool directed = &kind == &kinds::thermometer || &kind == &kinds::slowThermometer || &kind == &kinds::arrow;
    const Motif::Items all{{motif.area().toList()}};
    if (kind.layout == Layout::Twins)
        return {twinsOf(marksCells ? patchesOf(motif.area(), plan) : motif.ways.front(), plan)};
    if (&kind == &kinds::rowIndexer || &kind == &kinds::columnIndexer)
        return {all};
    if (marksCells && kind.layout == Layout::Area)
        return {all, patchesOf(motif.area(), plan)};
    if (motif.plainWays.empty() || directed || needsEnds(kind))
        return motif.ways;
    std::vector<Motif::Items> ways = motif.plainWays;
    // The order of their cells is nothing to these, so a line that branches is one.
    if (&kind == &kinds::renban || &kind == &kinds::nabner || kind.layout == Layout::Area)
        ways.insert(ways.begin(), motif.wholes);
    if (&kind == &kinds::regionSumLine)
        ways.push_back(boxByBox(motif, plan));
    return ways;
}

std::vector<Constraint> constraintsFor(const Motif::Items& items, Meaning meaning, const Plan& plan)
{
    std::vector<Constraint> constraints;
    CellSet caged;
    for (const Constraint& other : plan.constraints())
        caged |= other.kind == &kinds::cage ? other.area() : CellSet();
    for (const auto& [cells, numbers] : items) {
        Constraint one{meaning.kind, cells, numbers};
        if (meaning.kind == &kinds::diagonals)
            one = {numbers.front() == 1 ? &kinds::fallingDiagonal : &kinds::risingDiagonal};
        else if (meaning.kind->numbers.most == 0 ||
                 (meaning.kind->layout == Layout::Path && meaning.kind != &kinds::arrow))
            one.numbers.clear();
        if (meaning.kind == &kinds::sumCage && numbers.size() > 1)
            one.numbers = {std::accumulate(numbers.begin(), numbers.end(), 0,
                                           [](int tens, int units) { return tens * 10 + units; })};
        std::ranges::sort(one.numbers);
        if (one.numbers.empty() && meaning.number > 0)
            one.numbers = {meaning.number};
        if (meaning.kind->layout == Layout::Area)
            one.cells = one.area().toList();
        if (meaning.kind == &kinds::cage && std::exchange(caged, caged | one.area()).intersects(one.area()))
            one.kind = &kinds::extraCage;
        // With nothing between its ends, such a line says nothing.
        if (!needsEnds(*meaning.kind) || cells.size() > 2)
            constraints.push_back(std::move(one));
    }
    return constraints;
}

} // namespace

KindList kindsDrawnAs(Motif::Form form)
{
    using namespace kinds;
    const auto orAnyLine = [](KindList own) {
        own.insert(own.end(), {&whisper, &renban, &regionSumLine, &palindrome, &entropicLine, &modularLine, &parityLine,
                               &zipper, &nabner, &tenLine, &sameDifference, &sumCage, &extraRegion});
        return own;
    };
    switch (form) {
    case Motif::Form::Line: return orAnyLine({});
    case Motif::Form::BulbLine: return orAnyLine({&thermometer, &slowThermometer});
    case Motif::Form::EndedLine: return orAnyLine({&betweenLine, &doubleArrow, &lockout});
    case Motif::Form::Arrow: return orAnyLine({&arrow});
    case Motif::Form::Diagonal: return {&diagonals};
    case Motif::Form::Cage: return {&cage, &sumCage, &productCage, &openCage};
    case Motif::Form::BareCage: return {&openCage, &equalCage, &cage, &sumCage, &renban, &clone};
    case Motif::Form::Dot: return {&difference, &ratio, &xv, &sumCage, &whisper, &parityLine};
    case Motif::Form::Letter: return {&xv};
    case Motif::Form::Sign: return {&greaterThan};
    case Motif::Form::Corner: return {&quadruple, &sumCage};
    case Motif::Form::Circle: return {&odd, &even, &countingCircle, &maximum, &minimum, &extraRegion};
    case Motif::Form::Square: return {&even, &odd, &maximum, &minimum};
    case Motif::Form::Shading:
        return {&extraRegion, &clone, &maximum, &minimum, &even, &odd, &columnIndexer, &rowIndexer};
    case Motif::Form::SideClue: return {&sandwich, &xSum, &skyscraper, &numberedRoom};
    case Motif::Form::SlantClue: return {&littleKiller};
    case Motif::Form::Board: return {&antiKnight, &antiKing, &disjointGroups, &nonConsecutive, &allRatios, &allXv};
    }
    return {};
}

bool takesNumber(const Motif& motif, const ConstraintKind& kind)
{
    return &kind == &kinds::whisper ||
           (kind.numbers.most > 0 &&
            std::ranges::any_of(motif.ways.front(), [](const Motif::Item& item) { return item.numbers.empty(); }));
}

CellSet breachesOfSolution(const Plan& plan, const std::vector<Constraint>& constraints)
{
    CellSet breaches;
    if (plan.annex.solution.empty())
        return breaches;
    PartialGrid grid(plan);
    for (const Cell cell : plan.cells())
        for (const Digit digit : DigitSet::upTo(plan.digitCount()))
            if (digit.symbol() == plan.annex.solution[cell.index()])
                grid.limit(cell, {digit});
    for (const Constraint& constraint : constraints)
        breaches |= constraint.kind->breaches(constraint, grid);
    return breaches;
}

bool addIfKept(Plan& plan, const std::vector<Constraint>& constraints)
{
    // A copy without the drawings, which may be many.
    Annex annex = std::exchange(plan.annex, {.drawn = plan.annex.drawn, .solution = plan.annex.solution});
    Plan with = plan;
    std::vector<Constraint> fresh;
    for (const Constraint& constraint : constraints)
        if (std::ranges::count(plan.constraints(), Plan(plan.size).add(constraint)) == 0)
            fresh.push_back(constraint);
    with.addDrawn(fresh);
    // One rule can change what another says, as a dot does to "all dots are given".
    const bool kept = !constraints.empty() && !with.flaw() && breachesOfSolution(with, with.constraints()).empty();
    if (kept)
        plan = std::move(with);
    annex.drawn = std::move(plan.annex.drawn);
    plan.annex = std::move(annex);
    return kept;
}

std::vector<Constraint> addIfKept(Plan& plan, const Motif& motif, Meaning meaning)
{
    for (const Motif::Items& items : waysFor(motif, *meaning.kind, plan))
        if (std::vector<Constraint> constraints = constraintsFor(items, meaning, plan); addIfKept(plan, constraints))
            return constraints;
    return {};
}

std::vector<Constraint> constraintsOf(const Motif& motif, const Plan& plan)
{
    std::vector<Constraint> found;
    for (const ConstraintKind* kind : kindsDrawnAs(motif.form)) {
        std::set<std::vector<Cell>> places;
        for (const Motif::Items& items : waysFor(motif, *kind, plan))
            for (const Motif::Item& item : items)
                places.insert(CellSet::of(item.cells).toList());
        std::ranges::copy_if(plan.annex.drawn, std::back_inserter(found), [&](const Constraint& one) {
            if (kind == &kinds::diagonals)
                return one.kind == kind || one.kind == &kinds::fallingDiagonal || one.kind == &kinds::risingDiagonal;
            return (one.kind == kind || (kind == &kinds::cage && one.kind == &kinds::extraCage)) &&
                   places.contains(one.area().toList());
        });
    }
    return found;
}

} // namespace pasapas
