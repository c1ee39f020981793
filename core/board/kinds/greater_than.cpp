#include "core/board/kinds/parts.h"

#include <functional>

namespace pasapas::kinds {
namespace {

/// A sign's greater cell is on its side 0, and its lesser on side 1. These are the cells across the signs that have
/// one of some cells on that side.
CellSet acrossSigns(const CellSet& cells, int side, const Plan& plan)
{
    CellSet across;
    for (const Constraint& sign : plan.constraints())
        if (sign.kind == &greaterThan && cells.contains(sign.cells[side]))
            across.insert(sign.cells[1 - side]);
    return across;
}

/// All that a run of signs puts below a cell or, from side 1, above it.
CellSet beyondSigns(Cell cell, int side, const Plan& plan)
{
    CellSet all;
    for (CellSet next = acrossSigns({cell}, side, plan); !next.empty(); next = acrossSigns(next, side, plan) - all)
        all |= next;
    return all;
}

CellSet breachesOfSign(const Constraint& sign, const PartialGrid& grid)
{
    CellSet breaches;
    for (const int side : {0, 1})
        for (const Cell own = sign.cells[side]; const Cell other : beyondSigns(own, side, grid.plan()))
            if (side == 0 ? grid.high(own) <= grid.low(other) : grid.low(own) >= grid.high(other))
                breaches |= {own, other};
    return breaches;
}

/// The cells of a house that are below one cell, or above it, need as many digits there.
void lowerCrowd(Cell own, int side, const CellSet& crowd, Lowering& out)
{
    std::vector<Cell> cells = crowd.toList();
    cells.insert(cells.begin(), own);
    OneOf form{.secondary = true};
    for (const Digit digit : out.digits()) {
        const DigitSet room =
            side == 0 ? DigitSet::upTo(digit.value() - 1) : out.digits() - DigitSet::upTo(digit.value());
        // A mask cannot be empty, and the digit itself is no more use to them.
        OneOf::Case& one =
            form.cases.emplace_back(OneOf::Case{std::vector(cells.size(), room.empty() ? DigitSet{digit} : room)});
        one.masks.front() = {digit};
        one.numbers = {digit.value()};
        one.when = QT_TRANSLATE_NOOP("Kinds", "If {first} is {or cases}, then {then}.");
    }
    out.relate(std::move(cells), std::move(form),
               side == 0 ? QT_TRANSLATE_NOOP("Kinds", "{in house}, the signs make {first} greater than {right}.")
                         : QT_TRANSLATE_NOOP("Kinds", "{in house}, the signs make {first} less than {right}."));
}

void lowerSign(const Constraint& sign, Lowering& out)
{
    out.pair(sign.cells[0], sign.cells[1],
             QT_TRANSLATE_NOOP("Kinds", "The sign says that {first} is greater than {second}."), std::greater());
    // Where signs fork, the one towards the first of the cells speaks for the rest.
    for (const int side : {0, 1}) {
        const Cell own = sign.cells[side];
        const CellSet next = acrossSigns({own}, side, out.plan());
        CellSet told;
        for (const House& house : out.houses())
            if (const CellSet near = next & house.cells; house.cells.contains(own) && near.size() > 1 &&
                                                         !told.contains(near) && next.first() == sign.cells[1 - side]) {
                told = beyondSigns(own, side, out.plan()).without(own) & house.cells;
                lowerCrowd(own, side, told, out);
            }
    }
}

void drawSign(const Constraint& sign, Sketch& sketch)
{
    const Point centre = sketch.centreOf(sign.cells);
    sketch.badge(centre, 0.26, Hue::Paper, Hue::None);
    sketch.label(centre, ">", 0.4, sketch.centreOf(sign.cells[1]) - centre);
}

} // namespace

constexpr ConstraintKind greaterThan{
    .word = "greater-than",
    .key = "greaterthan",
    .layout = Layout::OrderedEdge,
    .name = QT_TRANSLATE_NOOP("Kinds", "Greater-than sign"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A sign between two cells opens towards the greater digit."),
    .lesson = "dots",
    .sample = "...74..2. greater-than=B1+B2,B2+C2",
    .breaches = breachesOfSign,
    .lower = lowerSign,
    .draw = drawSign,
};

} // namespace pasapas::kinds
