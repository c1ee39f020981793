#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfWhisper(const Constraint& line, const PartialGrid& grid)
{
    CellSet breaches;
    for (std::size_t index = 1; index < line.cells.size(); ++index) {
        const Cell one = line.cells[index - 1];
        const Cell other = line.cells[index];
        if (std::max(grid.high(one) - grid.low(other), grid.high(other) - grid.low(one)) < line.number())
            breaches |= {one, other};
    }
    return breaches;
}

void lowerWhisper(const Constraint& line, Lowering& out)
{
    for (std::size_t index = 1; index < line.cells.size(); ++index)
        out.pair(line.cells[index - 1], line.cells[index],
                 QT_TRANSLATE_NOOP("Kinds", "{cells} are neighbours on the whisper: they differ by {number} or more."),
                 [&line](int one, int other) { return std::abs(one - other) >= line.number(); });
}

int usualWhisper(int size)
{
    return (size + 1) / 2;
}

void drawWhisper(const Constraint& line, Sketch& sketch)
{
    const bool usual = line.number() == usualWhisper(sketch.size());
    sketch.path(line.cells, usual ? Hue::Green : Hue::Orange, lineWidth);
    if (!usual)
        sketch.label(sketch.centreOf(std::span(line.cells).first(2)), std::to_string(line.number()), 0.22);
}

} // namespace

constexpr ConstraintKind whisper{
    .word = "whispers",
    .key = "whispers",
    .layout = Layout::Path,
    .numbers = {.most = 1, .usual = usualWhisper},
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "German whisper"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Neighbours along a green line differ by {number} or more."),
    .ruleWithNumber =
        QT_TRANSLATE_NOOP("Kinds", "Neighbours along an orange line marked {number} differ by {number} or more."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "Neighbours along the line differ by {number} or more."),
    .lesson = "whispers",
    .sample = "...28...3 whispers=B1+B2+C3",
    .breaches = breachesOfWhisper,
    .lower = lowerWhisper,
    .draw = drawWhisper,
};

} // namespace pasapas::kinds
