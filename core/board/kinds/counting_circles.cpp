#include "core/board/kinds/parts.h"
#include "core/board/sums.h"

#include <bitset>

namespace pasapas::kinds {
namespace {

// Each circle is a constraint, so that it is drawn and taken off alone. The first states the rule for them all.

/// The circles have up to 124 cases on this board, and would have 1,314 on the next.
constexpr int widestWithCircles = 12;

/// None, for any but the first.
std::vector<Cell> circlesLedBy(const Constraint& circle, const Plan& plan)
{
    CellSet cells;
    for (const Constraint* other : ledBy(circle, plan))
        cells |= other->area();
    return cells.toList();
}

CellSet breachesOfCircles(const Constraint& circle, const PartialGrid& grid)
{
    const std::vector<Cell> cells = circlesLedBy(circle, grid.plan());
    // Bit n says that the digits so far can fill just n circles.
    std::bitset<maxCells + 1> filled = 1;
    for (int value = 1; value <= grid.size(); ++value) {
        const auto placed = std::ranges::count_if(cells, [&](Cell cell) { return grid.at(cell) == value; });
        const auto places = std::ranges::count_if(cells, [&](Cell cell) { return grid.allows(cell, value); });
        const auto with = placed <= value && places >= value ? filled << value : 0;
        filled = placed == 0 ? filled | with : with;
    }
    return filled[cells.size()] ? CellSet() : CellSet::of(cells);
}

void lowerCircles(const Constraint& circle, Lowering& out)
{
    const std::vector<Cell> cells = circlesLedBy(circle, out.plan());
    if (cells.empty())
        return;
    OneOf form{
        .words = {.left = QT_TRANSLATE_NOOP("Kinds", "With the candidates shown, those digits can only be {or cases}."),
                  .joint = "\u00a0+\u00a0"},
        .target = static_cast<int>(cells.size())};
    for (int count = 1; count <= out.plan().size; ++count)
        for (const DigitSet digits : combinations(count, form.target, out.digits())) {
            OneOf::Case& one = form.cases.emplace_back(OneOf::Case{std::vector(cells.size(), digits)});
            Holds holds;
            for (const Digit digit : digits) {
                holds.digits.insert(holds.digits.end(), digit.value(), digit);
                one.numbers.push_back(digit.value());
            }
            one.parts = {Lowering::part(cells, std::move(holds))};
            one.when = QT_TRANSLATE_NOOP("Kinds", "If it is {or cases}, then {then}.");
        }
    out.relate(
        cells, std::move(form),
        out.byLook(QT_TRANSLATE_NOOP("Kinds",
                                     "A digit in a ring says how many rings hold it: the different digits in the "
                                     "rings add up to the number of rings, {target}."),
                   QT_TRANSLATE_NOOP("Kinds", "A digit in a circle says how many circles hold it: the different digits "
                                              "in the circles add up to the number of circles, {target}.")));
}

void drawCircle(const Constraint& circle, Sketch& sketch)
{
    sketch.disc(sketch.centreOf(circle.cells), 0.88, Hue::Teal);
    sketch.disc(sketch.centreOf(circle.cells), 0.68, Hue::Paper);
}

} // namespace

constexpr ConstraintKind countingCircle{
    .word = "counting-circles",
    .key = "countingcircle",
    .layout = Layout::Cell,
    .glimpse = ConstraintKind::Glimpse::NeedsBoard,
    .name = QT_TRANSLATE_NOOP("Kinds", "Counting circle"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A digit in a teal ring says how many of the rings hold that digit."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "A digit in a circle says how many of the circles hold that digit."),
    .lesson = "cells",
    .sample = "2....1.2. counting-circles=A1,B3,C2",
    .fits = [](const Constraint& /*circle*/, const Plan& plan) { return plan.size <= widestWithCircles; },
    .breaches = breachesOfCircles,
    .lower = lowerCircles,
    .draw = drawCircle,
};

} // namespace pasapas::kinds
