#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

template <int remainder>
CellSet breachesOfParity(const Constraint& sign, const PartialGrid& grid)
{
    const Cell cell = sign.cells.front();
    return grid.known(cell) && grid.at(cell) % 2 != remainder ? CellSet{cell} : CellSet();
}

constexpr DigitSet oddDigits = DigitSet::fromBits(0x5555U);

void lowerOdd(const Constraint& sign, Lowering& out)
{
    out.relate(sign.cells, Mask{out.digits() & oddDigits},
               out.byLook(QT_TRANSLATE_NOOP("Kinds", "{cells} has a grey circle: it is odd."),
                          QT_TRANSLATE_NOOP("Kinds", "{cells} is marked as odd.")));
}

void lowerEven(const Constraint& sign, Lowering& out)
{
    out.relate(sign.cells, Mask{out.digits() - oddDigits},
               out.byLook(QT_TRANSLATE_NOOP("Kinds", "{cells} has a grey square: it is even."),
                          QT_TRANSLATE_NOOP("Kinds", "{cells} is marked as even.")));
}

} // namespace

constexpr ConstraintKind odd{
    .word = "odd",
    .key = "odd",
    .layout = Layout::Cell,
    .name = QT_TRANSLATE_NOOP("Kinds", "Odd"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A grey circle holds an odd digit."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The marked cell holds an odd digit."),
    .lesson = "cells",
    .sample = "....7.... odd=B2",
    .breaches = breachesOfParity<1>,
    .lower = lowerOdd,
    .draw = [](const Constraint& sign, Sketch& sketch) { sketch.disc(sketch.centreOf(sign.cells), 0.78, Hue::Grey); },
};

constexpr ConstraintKind even{
    .word = "even",
    .key = "even",
    .layout = Layout::Cell,
    .name = QT_TRANSLATE_NOOP("Kinds", "Even"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A grey square holds an even digit."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The marked cell holds an even digit."),
    .lesson = "cells",
    .sample = "....4.... even=B2",
    .breaches = breachesOfParity<0>,
    .lower = lowerEven,
    .draw = [](const Constraint& sign, Sketch& sketch) { sketch.square(sketch.centreOf(sign.cells), 0.74, Hue::Grey); },
};

} // namespace pasapas::kinds
