#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

template <int gap>
CellSet breachesOfThermometer(const Constraint& thermometer, const PartialGrid& grid)
{
    const std::vector<Cell>& cells = thermometer.cells;
    CellSet breaches;
    for (int later = 1; later < std::ssize(cells); ++later)
        for (int earlier = 0; earlier < later; ++earlier)
            if (grid.high(cells[later]) - grid.low(cells[earlier]) < gap * (later - earlier))
                breaches |= {cells[earlier], cells[later]};
    return breaches;
}

void lowerThermometer(const Constraint& thermometer, Lowering& out)
{
    out.differ(thermometer.area());
    out.relate(thermometer.cells, Rising{1},
               QT_TRANSLATE_NOOP("Kinds", "Digits grow along the thermometer, from {first} to {last}."));
}

void lowerSlowThermometer(const Constraint& thermometer, Lowering& out)
{
    out.relate(thermometer.cells, Rising{0},
               QT_TRANSLATE_NOOP("Kinds", "Digits never fall along the slow thermometer, from {first} to {last}."));
}

template <bool slow>
void drawThermometer(const Constraint& thermometer, Sketch& sketch)
{
    const Point bulb = sketch.centreOf(thermometer.cells.front());
    sketch.path(thermometer.cells, Hue::Grey, 0.3);
    sketch.disc(bulb, 0.8, Hue::Grey);
    if (slow) {
        sketch.path(thermometer.cells, Hue::Paper, 0.11);
        sketch.disc(bulb, 0.6, Hue::Paper);
    }
}

} // namespace

constexpr ConstraintKind thermometer{
    .word = "thermometers",
    .key = "thermometer",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::FromStart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Thermometer"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Digits grow along a thermometer, from its bulb to its tip."),
    .lesson = "thermometers",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the thermometer at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "on [the thermometer at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the thermometer at %1]")},
    .sample = "...25...8 thermometers=B1+B2+C3",
    .breaches = breachesOfThermometer<1>,
    .lower = lowerThermometer,
    .draw = drawThermometer<false>,
};

constexpr ConstraintKind slowThermometer{
    .word = "slow-thermometers",
    .key = "slowthermometer",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::FromStart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Slow thermometer"),
    .rule = QT_TRANSLATE_NOOP("Kinds",
                              "Digits grow or stay the same along a hollow thermometer, from its bulb to its tip."),
    .ruleAnyLook =
        QT_TRANSLATE_NOOP("Kinds", "Digits grow or stay the same along a thermometer, from its bulb to its tip."),
    .lesson = "thermometers",
    .sample = "...25...5 slow-thermometers=B1+B2+C3",
    .breaches = breachesOfThermometer<0>,
    .lower = lowerSlowThermometer,
    .draw = drawThermometer<true>,
};

} // namespace pasapas::kinds
