#include "ui/create/draft.h"

#include "core/board/kinds/cages.h"

#include <algorithm>

namespace pasapas {

Variant Draft::variant() const
{
    Variant variant = Variant::of(plan_);
    variant.killer = killer_;
    return variant;
}

Grid Draft::regionNumbers() const
{
    Grid numbers(*puzzle().rules);
    for (int index = 0; const int region : plan_.regions)
        numbers.set(Cell(index++), Digit(region + 1));
    return numbers;
}

Draft Draft::fromLine(std::string_view line)
{
    if (const auto puzzle = Puzzle::fromLine(line))
        return Draft(Sheet{*puzzle});
    const std::string cells(line.substr(0, line.find(' ')));
    const auto bare = Puzzle::fromLine(cells + " rules=latin");
    if (!bare)
        return Draft();
    Draft draft(Sheet{*bare});
    const auto read = Plan::read(bare->rules->size(), line.substr(cells.size()));
    if (const auto* plan = std::get_if<Plan>(&read);
        plan != nullptr && plan->flaw() && plan->flaw()->about == nullptr &&
        plan->flaw()->kind != Flaw::Kind::NoSuchBoard && plan->flaw()->kind != Flaw::Kind::RegionsLength)
        draft.setPlan(*plan);
    return draft;
}

void Draft::setPuzzle(const Puzzle& puzzle)
{
    // A player's digits make no sense in a puzzle that has been rearranged, rather than mended.
    constexpr int mostMended = 2;
    if (differences(this->puzzle().givens, puzzle.givens).size() > mostMended &&
        !differences(puzzle.givens, this->puzzle().givens).empty()) {
        sheet_.entries.clear();
        sheet_.notes.clear();
    }
    sheet_.puzzle = puzzle;
    // What was ruled out may have rested on what has changed.
    sheet_.struck.clear();
}

void Draft::setPlan(const Plan& plan)
{
    plan_ = plan;
    killer_ = killer_ || !kinds::cagesOf(plan).empty();
    Puzzle changed = puzzle();
    changed.rules = Rules::of(plan.flaw() ? Plan(plan.size, true) : plan);
    setPuzzle(changed);
}

void Draft::setVariant(const Variant& variant)
{
    Plan plan = variant.plan();
    if (variant == this->variant())
        return;
    if (plan.size != plan_.size || plan.digitCount() != plan_.digitCount() || !puzzle().excluded.empty())
        sheet_ = {Puzzle{Rules::of(plan)}};
    for (const Constraint& constraint : plan.size == plan_.size ? plan_.constraints() : std::vector<Constraint>()) {
        Plan more = plan;
        more.add(constraint);
        if (!Variant::canName(*constraint.kind) && !more.flaw())
            plan = std::move(more);
    }
    killer_ = variant.killer;
    setPlan(plan);
}

void Draft::setGivens(const CellSet& cells, std::optional<Digit> digit)
{
    Puzzle changed = puzzle();
    for (const Cell cell : cells)
        changed.givens.set(cell, digit);
    setPuzzle(changed);
    std::erase_if(sheet_.entries, [&cells](Candidate entry) { return cells.contains(entry.cell); });
}

void Draft::setEntries(const CellSet& cells, std::optional<Digit> digit)
{
    setGivens(cells, std::nullopt);
    if (!digit)
        return;
    sheet_.entries.reserve(sheet_.entries.size() + cells.size());
    for (const Cell cell : cells)
        sheet_.entries.push_back({cell, *digit});
    std::ranges::sort(sheet_.entries);
}

void Draft::setRegion(const CellSet& cells, Digit region)
{
    Plan plan = plan_;
    for (const Cell cell : cells)
        plan.regions[cell.index()] = region.index();
    setPlan(plan);
}

void Draft::setCage(const Cage& cage)
{
    Plan plan = plan_;
    std::vector<Cage> cages = kinds::cagesOf(plan);
    std::erase_if(cages, [&cage](const Cage& other) { return cage.cells.contains(other.cells); });
    cages.push_back(cage);
    std::ranges::stable_sort(cages, {}, [](const Cage& drawn) { return drawn.cells.first(); });
    kinds::setCages(plan, cages);
    setPlan(plan);
}

void Draft::setCredits(const QString& title, const QString& author)
{
    sheet_.title = title;
    sheet_.author = author;
}

void Draft::eraseConstraints(const CellSet& cells, const ConstraintKind* kind)
{
    Plan plan = plan_;
    plan.removeIf(
        [&](const Constraint& one) { return (kind == nullptr || one.kind == kind) && one.area().intersects(cells); });
    setPlan(plan);
}

} // namespace pasapas
