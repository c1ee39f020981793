#include "ui/create/corrections.h"

#include "core/setter/editing.h"

namespace pasapas {

Scan& Corrections::nextStep(const CellSet& corrected)
{
    steps_.push_back(scan());
    steps_.back().doubts -= corrected;
    return steps_.back();
}

void Corrections::write(Cell cell, std::optional<Digit> digit, bool given)
{
    Sheet& sheet = nextStep({cell}).sheet;
    const auto inCell = [cell](Candidate some) { return some.cell == cell; };
    // As in the game, erasing a digit gives back the notes under it.
    if (!digit && !sheet.grid().at(cell))
        std::erase_if(sheet.notes, inCell);
    std::erase_if(sheet.entries, inCell);
    sheet.puzzle.givens.set(cell, given ? digit : std::nullopt);
    if (digit && !given)
        sheet.entries.push_back({cell, *digit});
}

void Corrections::setGivens(const Grid& givens)
{
    const Grid before = scan().sheet.puzzle.givens;
    Sheet& sheet = nextStep(differences(before, givens) | differences(givens, before)).sheet;
    sheet.puzzle.givens = givens;
    std::erase_if(sheet.entries, [&givens](Candidate entry) { return givens.at(entry.cell).has_value(); });
}

void Corrections::setPlan(const Plan& changed, const CellSet& corrected)
{
    if (changed == plan() && !scan().doubts.intersects(corrected))
        return;
    Scan& next = nextStep(corrected);
    next.draft = changed.flaw() ? std::optional(changed) : std::nullopt;
    next.sheet.puzzle.rules = Rules::of(next.draft ? Plan(changed.size, true) : changed);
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

int Corrections::regionOf(Cell cell) const
{
    Plan jigsaw = plan();
    makeJigsaw(jigsaw);
    return jigsaw.regions[cell.index()];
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
