#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

constexpr std::array<std::pair<int, int>, 4> fourSides{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// The cells beside it that are not of its own kind.
std::vector<Cell> rivalsOf(const Constraint& extreme, const Plan& plan)
{
    const Cell cell = extreme.cells.front();
    std::vector<Cell> rivals;
    for (const auto& [down, across] : fourSides)
        if (const auto other = plan.cellAt(plan.rowOf(cell) + down, plan.columnOf(cell) + across);
            other && std::ranges::count(plan.constraints(), Constraint{extreme.kind, {*other}}) == 0)
            rivals.push_back(*other);
    return rivals;
}

template <bool greatest>
CellSet breachesOfExtreme(const Constraint& extreme, const PartialGrid& grid)
{
    const Cell cell = extreme.cells.front();
    CellSet breaches;
    for (const Cell rival : rivalsOf(extreme, grid.plan()))
        if (greatest ? grid.high(cell) <= grid.low(rival) : grid.low(cell) >= grid.high(rival))
            breaches |= {cell, rival};
    return breaches;
}

template <bool greatest>
void lowerExtreme(const Constraint& extreme, Lowering& out)
{
    for (const Cell rival : rivalsOf(extreme, out.plan()))
        out.pair(extreme.cells.front(), rival,
                 greatest ? QT_TRANSLATE_NOOP("Kinds", "{first} is a maximum: it is greater than {second}.")
                          : QT_TRANSLATE_NOOP("Kinds", "{first} is a minimum: it is less than {second}."),
                 [](int own, int other) { return greatest ? own > other : own < other; });
}

template <bool greatest>
void drawExtreme(const Constraint& extreme, Sketch& sketch)
{
    const Point centre = sketch.centreOf(extreme.cells);
    sketch.shade(extreme.area(), Hue::Grey);
    for (const Cell rival : rivalsOf(extreme, sketch.plan())) {
        const Point out = sketch.centreOf(rival) - centre;
        sketch.head(centre + out * (greatest ? 0.44 : 0.36), out * (greatest ? 1 : -1), 0.08, Hue::Line, 0.035);
    }
}

} // namespace

constexpr ConstraintKind minimum{
    .word = "minimum",
    .key = "minimum",
    .layout = Layout::Cell,
    .glimpse = ConstraintKind::Glimpse::WholePatch,
    .name = QT_TRANSLATE_NOOP("Kinds", "Minimum"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A cell whose arrows point inwards is less than the cells that they come from."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The marked cell is less than the unmarked cells beside it."),
    .lesson = "cells",
    .sample = ".7.523.9. minimum=B2",
    .breaches = breachesOfExtreme<false>,
    .lower = lowerExtreme<false>,
    .draw = drawExtreme<false>,
};

constexpr ConstraintKind maximum{
    .word = "maximum",
    .key = "maximum",
    .layout = Layout::Cell,
    .glimpse = ConstraintKind::Glimpse::WholePatch,
    .name = QT_TRANSLATE_NOOP("Kinds", "Maximum"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "A cell whose arrows point outwards is greater than the cells that they point at."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The marked cell is greater than the unmarked cells beside it."),
    .lesson = "cells",
    .sample = ".7.583.1. maximum=B2",
    .breaches = breachesOfExtreme<true>,
    .lower = lowerExtreme<true>,
    .draw = drawExtreme<true>,
};

} // namespace pasapas::kinds
