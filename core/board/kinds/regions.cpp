#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfRegion(const Constraint& region, const PartialGrid& grid)
{
    return grid.repeatsAmong(region.cells);
}

/// The cells by their places, in reading order, in their own boxes.
std::vector<std::vector<Cell>> disjointGroupsOf(const Plan& plan)
{
    const std::vector<int> boxes = plan.regions.empty() ? Plan(plan.size).boxes() : plan.regions;
    std::vector<std::vector<Cell>> groups(plan.size);
    std::vector<int> met(plan.size);
    for (const Cell cell : plan.cells())
        groups[met[boxes[cell.index()]]++].push_back(cell);
    return groups;
}

CellSet breachesOfGroups(const Constraint& /*rule*/, const PartialGrid& grid)
{
    CellSet breaches;
    for (const std::vector<Cell>& group : disjointGroupsOf(grid.plan()))
        breaches |= grid.repeatsAmong(group);
    return breaches;
}

void lowerGroups(const Constraint& /*rule*/, Lowering& out)
{
    for (int number = 0; const std::vector<Cell>& group : disjointGroupsOf(out.plan()))
        out.house(HouseKind::Group, ++number, CellSet::of(group));
}

void drawRegion(const Constraint& region, Sketch& sketch)
{
    // Regions that touch must be told apart.
    constexpr std::array hues{Hue::Blue, Hue::Yellow, Hue::Green, Hue::Purple, Hue::Orange, Hue::Teal, Hue::Red};
    sketch.shade(region.area(), hues[sketch.ordinal() % hues.size()]);
}

} // namespace

constexpr ConstraintKind extraRegion{
    .word = "extra-regions",
    .key = "extraregion",
    .layout = Layout::Area,
    .name = QT_TRANSLATE_NOOP("Kinds", "Extra region"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No digit repeats among the cells that are shaded in one colour."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "No digit repeats among the marked cells."),
    .lesson = "regions",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the shaded region at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "in [the shaded region at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the shaded region at %1]")},
    .sample = "....12.34 extra-regions=B2+B3+C2+C3",
    .fits = [](const Constraint& region, const Plan& plan) { return std::ssize(region.cells) <= plan.size; },
    .breaches = breachesOfRegion,
    .lower = [](const Constraint& region,
                Lowering& out) { out.house(HouseKind::Region, out.countOf(HouseKind::Region) + 1, region.area()); },
    .draw = drawRegion,
};

constexpr ConstraintKind disjointGroups{
    .word = "disjoint-groups",
    .key = "disjointgroups",
    .name = QT_TRANSLATE_NOOP("Kinds", "Disjoint groups"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Cells that have the same place in their boxes hold different digits."),
    .lesson = "regions",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the same place in a box]"),
               QT_TRANSLATE_NOOP("Kinds", "in [the same place in a box]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the same place in a box]")},
    .sample = "1.2...... regions=112112112 rules=disjoint-groups",
    .fits = [](const Constraint& /*rule*/,
               const Plan& plan) { return !plan.regions.empty() || Plan::boxRowsOf(plan.size) > 0; },
    .breaches = breachesOfGroups,
    .lower = lowerGroups,
};

} // namespace pasapas::kinds
