#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

// Diagonal 1 falls from the top left corner, and diagonal 2 rises from the bottom left.

template <int... numbers>
CellSet breachesOfDiagonals(const Constraint& /*rule*/, const PartialGrid& grid)
{
    CellSet breaches;
    for (const int number : {numbers...})
        breaches |= grid.repeatsAmong(grid.plan().line(HouseKind::Diagonal, number).toList());
    return breaches;
}

template <int... numbers>
void lowerDiagonals(const Constraint& /*rule*/, Lowering& out)
{
    (out.house(HouseKind::Diagonal, numbers, out.plan().line(HouseKind::Diagonal, numbers)), ...);
}

template <int... numbers>
void drawDiagonals(const Constraint& /*rule*/, Sketch& sketch)
{
    const double side = sketch.size();
    const double width = 0.035 * side / 9;
    for (const int number : {numbers...})
        sketch.path({{number == 1 ? 0 : side, 0}, {number == 1 ? side : 0, side}}, Hue::Diagonal, width);
}

} // namespace

constexpr ConstraintKind diagonals{
    .word = "diagonal",
    .key = "diagonal- diagonal+",
    .name = QT_TRANSLATE_NOOP("Kinds", "Diagonals"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No digit repeats along either marked diagonal."),
    .sample = "1.4.2.5.3 rules=diagonal",
    .breaches = breachesOfDiagonals<1, 2>,
    .lower = lowerDiagonals<1, 2>,
    .draw = drawDiagonals<1, 2>,
};

constexpr ConstraintKind fallingDiagonal{
    .word = "falling-diagonal",
    .key = "diagonal-",
    .name = QT_TRANSLATE_NOOP("Kinds", "Falling diagonal"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No digit repeats along the marked diagonal."),
    .lesson = "regions",
    .sample = "1...2...3 rules=falling-diagonal",
    .breaches = breachesOfDiagonals<1>,
    .lower = lowerDiagonals<1>,
    .draw = drawDiagonals<1>,
};

constexpr ConstraintKind risingDiagonal{
    .word = "rising-diagonal",
    .key = "diagonal+",
    .name = QT_TRANSLATE_NOOP("Kinds", "Rising diagonal"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No digit repeats along the marked diagonal."),
    .lesson = "regions",
    .sample = "..3.2.1.. rules=rising-diagonal",
    .breaches = breachesOfDiagonals<2>,
    .lower = lowerDiagonals<2>,
    .draw = drawDiagonals<2>,
};

} // namespace pasapas::kinds
