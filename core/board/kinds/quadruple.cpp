#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfQuadruple(const Constraint& circle, const PartialGrid& grid)
{
    std::vector<int> lacking = circle.numbers;
    std::size_t open = 0;
    for (const Cell cell : circle.cells) {
        if (const auto held = std::ranges::find(lacking, grid.at(cell)); held != lacking.end())
            lacking.erase(held);
        open += grid.known(cell) ? 0 : 1;
    }
    return lacking.size() > open ? circle.area() : CellSet();
}

void lowerQuadruple(const Constraint& circle, Lowering& out)
{
    Holds holds;
    holds.digits.reserve(circle.numbers.size());
    for (const int number : circle.numbers)
        holds.digits.emplace_back(number);
    out.relate(circle.cells, holds, QT_TRANSLATE_NOOP("Kinds", "The circle says that {cells} include {numbers}."));
}

void drawQuadruple(const Constraint& circle, Sketch& sketch)
{
    const Point centre = sketch.centreOf(circle.cells);
    sketch.badge(centre, 0.56, Hue::Paper, Hue::Text);
    const int count = static_cast<int>(circle.numbers.size());
    for (int index = 0; index < count; ++index) {
        const bool alone = index == count - 1 && index % 2 == 0;
        const Point place{alone ? 0 : index % 2 * 2.0 - 1, count <= 2 ? 0 : index < 2 ? -1.0 : 1.0};
        sketch.label(centre + place * 0.095, std::to_string(circle.numbers[index]), sketch.size() > 9 ? 0.15 : 0.2);
    }
}

} // namespace

constexpr ConstraintKind quadruple{
    .word = "quadruples",
    .key = "quadruple",
    .layout = Layout::Corner,
    .numbers = {.most = 4},
    .name = QT_TRANSLATE_NOOP("Kinds", "Quadruple"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "The digits in a circle are among the four cells around it."),
    .lesson = "cells",
    .sample = "17.54.... quadruples=1+4+7:A1+A2+B1+B2",
    .breaches = breachesOfQuadruple,
    .lower = lowerQuadruple,
    .draw = drawQuadruple,
};

} // namespace pasapas::kinds
