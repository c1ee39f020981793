#include "ui/create/draft.h"

#include "core/board/kinds/kinds.h"
#include "core/explain/boards.h"
#include "core/scan/scanner.h"
#include "core/setter/editing.h"

#include <algorithm>

namespace pasapas {

std::optional<Explanation> Draft::obstacle(Notation notation) const
{
    if (lacksRules_)
        return Explanation{.title = tr("Not all of it was read"), .text = Text(Scanner::unreadMarks())};
    if (const auto flaw = plan_.flaw())
        return Explanation{.title = tr("Not a board yet"),
                           .titleRole = Role::Clash,
                           .text = Text(Boards::flaw(*flaw, plan_, notation))};
    return std::nullopt;
}

Grid Draft::regionNumbers() const
{
    Grid numbers(*puzzle().rules);
    Plan jigsaw = plan_;
    makeJigsaw(jigsaw);
    for (int index = 0; const int region : jigsaw.regions)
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
    sheet_.puzzle = puzzle.withoutStaleSolution();
    // What was ruled out may have rested on what has changed.
    sheet_.struck.clear();
}

void Draft::setPlan(const Plan& plan)
{
    lacksRules_ = lacksRules_ && plan == plan_;
    plan_ = plan;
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
        const bool caged = constraint.kind == &kinds::cage || constraint.kind == &kinds::extraCage;
        if ((caged ? variant.killer : !Variant::canName(*constraint.kind)) && !more.flaw())
            plan = std::move(more);
    }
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

void Draft::eraseNotes(Cell cell)
{
    std::erase_if(sheet_.notes, [cell](Candidate note) { return note.cell == cell; });
}

void Draft::setCredits(const QString& title, const QString& author)
{
    sheet_.title = title;
    sheet_.author = author;
}

} // namespace pasapas
