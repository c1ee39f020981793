#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

bool differInParity(int one, int other)
{
    return (one + other) % 2 == 1;
}

CellSet breachesOfParityLine(const Constraint& line, const PartialGrid& grid)
{
    CellSet breaches;
    for (std::size_t later = 1; later < line.cells.size(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            breaches |= grid.unless(line.cells[earlier], line.cells[later], [&](int one, int other) {
                return differInParity(one, other) == ((later - earlier) % 2 == 1);
            });
    return breaches;
}

void lowerParityLine(const Constraint& line, Lowering& out)
{
    for (std::size_t index = 1; index < line.cells.size(); ++index)
        out.pair(
            line.cells[index - 1], line.cells[index],
            QT_TRANSLATE_NOOP("Kinds", "{cells} are neighbours on the parity line: one is odd and the other even."),
            differInParity);
}

void drawParityLine(const Constraint& line, Sketch& sketch)
{
    sketch.path(line.cells, Hue::Red, 0.3);
    sketch.path(line.cells, Hue::Paper, 0.11);
}

} // namespace

constexpr ConstraintKind parityLine{
    .word = "parity-lines",
    .key = "parityline",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Parity line"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Odd and even digits take turns along a hollow pink line."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "Odd and even digits take turns along the line."),
    .lesson = "whispers",
    .sample = "...38...5 parity-lines=B1+B2+C3",
    .breaches = breachesOfParityLine,
    .lower = lowerParityLine,
    .draw = drawParityLine,
};

} // namespace pasapas::kinds
