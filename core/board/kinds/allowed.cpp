#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfAllowed(const Constraint& list, const PartialGrid& grid)
{
    const Cell cell = list.cells.front();
    return grid.known(cell) && std::ranges::count(list.numbers, grid.at(cell)) == 0 ? CellSet{cell} : CellSet();
}

void lowerAllowed(const Constraint& list, Lowering& out)
{
    Mask mask;
    for (const int number : list.numbers)
        mask.allowed.insert(Digit(number));
    out.relate(list.cells, mask, QT_TRANSLATE_NOOP("Kinds", "The puzzle allows only the digits printed in {cells}."));
}

void drawAllowed(const Constraint& list, Sketch& sketch)
{
    std::string text;
    for (const int number : list.numbers)
        text += (text.empty() || sketch.size() <= 9 ? "" : " ") + std::to_string(number);
    sketch.shade(list.area(), Hue::Grey);
    sketch.label(sketch.centreOf(list.cells) + Point{0, 0.37}, text,
                 std::min(0.2, 1.3 / static_cast<double>(text.size())));
}

} // namespace

constexpr ConstraintKind allowed{
    .word = "allowed",
    .key = "givenPencilMarks",
    .layout = Layout::Cell,
    .numbers = {.most = maxDigits},
    .name = QT_TRANSLATE_NOOP("Kinds", "Given candidates"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A cell with small digits printed at its foot holds one of them."),
    .lesson = "cells",
    .sample = "....4.... allowed=2+4+7:B2",
    .breaches = breachesOfAllowed,
    .lower = lowerAllowed,
    .draw = drawAllowed,
};

} // namespace pasapas::kinds
