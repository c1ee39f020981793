#include "ui/create/corrections.h"

#include "core/setter/editing.h"

namespace pasapas {

Corrections::Step Corrections::stepOf(Scan scan)
{
    Draft draft(scan.sheet);
    if (scan.draft)
        draft.setPlan(*scan.draft);
    draft.setLacksRules(scan.unreadMarks);
    const CellSet doubts = scan.doubts;
    return {std::make_shared<const Scan>(std::move(scan)), draft, doubts};
}

Draft& Corrections::nextStep(const CellSet& corrected)
{
    steps_.push_back(steps_.back());
    steps_.back().doubts -= corrected;
    return steps_.back().draft;
}

void Corrections::write(Cell cell, std::optional<Digit> digit, bool given)
{
    Draft& next = nextStep({cell});
    // As in the game, erasing a digit gives back the notes under it.
    if (!digit && !next.sheet().grid().at(cell))
        next.eraseNotes(cell);
    given ? next.setGivens({cell}, digit) : next.setEntries({cell}, digit);
}

void Corrections::setGivens(const Grid& givens)
{
    const Grid before = draft().puzzle().givens;
    const CellSet changed = differences(before, givens) | differences(givens, before);
    Draft& next = nextStep(changed);
    for (const Cell cell : changed)
        next.setGivens({cell}, givens.at(cell));
}

void Corrections::setPlan(const Plan& changed, const CellSet& corrected)
{
    if (changed == plan() && !doubts().intersects(corrected))
        return;
    Draft& next = nextStep(corrected);
    next.setPlan(changed);
    // No correction adds the rules that were not read.
    next.setLacksRules(scan().unreadMarks);
}

void Corrections::drawCage(const Pen::Trace& trace)
{
    const CellSet cells = CellSet::of(trace);
    if (cells.size() < 2 || cells.size() > plan().size)
        return;
    Plan changed = plan();
    Constraint drawn{&kinds::cage, cells.toList()};
    while (true) {
        const auto taken = std::ranges::find_if(
            drawn.cells, [&](Cell cell) { return findDrawnOver(changed, kinds::cage, cell) != nullptr; });
        if (taken == drawn.cells.end())
            break;
        Constraint rest = *findDrawnOver(changed, kinds::cage, *taken);
        takeOff(changed, rest);
        if (cells.contains(rest.cells.front()) && drawn.numbers.empty())
            drawn.numbers = rest.numbers;
        if (cells.contains(rest.cells.front()))
            rest.numbers.clear();
        rest.cells = (rest.area() - cells).toList();
        if (rest.cells.size() > (rest.numbers.empty() ? 1 : 0))
            putOn(changed, rest);
    }
    putOn(changed, drawn);
    setPlan(changed, cells);
}

void Corrections::typeTotal(const Pen::Trace& trace, int figure)
{
    // With the keys, cells are selected and their total typed with nothing in between.
    drawCage(trace);
    const Plan changed = pen_.type(plan(), trace, figure);
    const Constraint* cage = findDrawnOver(changed, kinds::cage, trace.front());
    setPlan(changed, cage != nullptr ? cage->area() : CellSet());
}

void Corrections::eraseCages(const CellSet& cells)
{
    Plan changed = plan();
    takeOffAround(changed, cells, kinds::cage);
    setPlan(changed, cells);
}

void Corrections::setRegion(const CellSet& cells, int region)
{
    Plan changed = plan();
    makeJigsaw(changed);
    for (const Cell cell : cells)
        changed.regions[cell.index()] = region;
    if (changed.regions == Plan(changed.size).boxes())
        changed.regions.clear();
    setPlan(changed, cells);
}

void Corrections::switchDiagonals()
{
    Plan changed = plan();
    changed.removeIf([](const Constraint& rule) { return rule.kind->layout == Layout::Board; });
    if (changed == plan())
        changed.add(kinds::diagonals);
    setPlan(changed, {Cell(0), Cell(changed.size - 1)});
}

} // namespace pasapas
