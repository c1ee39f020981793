#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

/// Its line has each digit once, so the clue's stands at that place and at no other.
bool fitsRoom(const Constraint& clue, int place, int first, int there)
{
    return (first == place) == (there == clue.number());
}

CellSet breachesOfRoom(const Constraint& clue, const PartialGrid& grid)
{
    CellSet breaches;
    for (int place = 1; place <= grid.size(); ++place)
        breaches |= grid.unless(clue.cells.front(), clue.cells[place - 1],
                                [&](int first, int there) { return fitsRoom(clue, place, first, there); });
    return breaches;
}

void lowerRoom(const Constraint& clue, Lowering& out)
{
    for (int place = 1; place <= out.plan().size; ++place)
        out.pair(clue.cells.front(), clue.cells[place - 1],
                 place == 1
                     ? QT_TRANSLATE_NOOP("Kinds", "{first} says at which place from that end the clue's {number} "
                                                  "stands, and it is itself at the first.")
                     : QT_TRANSLATE_NOOP("Kinds", "{first} says at which place from that end the clue's {number} "
                                                  "stands. {second} is at place {place}."),
                 [&](int first, int there) { return fitsRoom(clue, place, first, there); });
}

void drawRoom(const Constraint& clue, Sketch& sketch)
{
    const Point place = sketch.outsideOf(clue.cells);
    sketch.square(place, 0.48, Hue::None, Hue::Text, 45);
    sketch.label(place, std::to_string(clue.number()), 0.32);
}

} // namespace

constexpr ConstraintKind numberedRoom{
    .word = "numbered-rooms",
    .key = "numberedroom",
    .layout = Layout::Side,
    .numbers = {.most = 1},
    .name = QT_TRANSLATE_NOOP("Kinds", "Numbered room"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A digit in a diamond beside a row or a column stands there at the place, from "
                                       "that end, that the first digit names."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "A digit beside a row or a column stands there at the place, from that "
                                              "end, that the first digit names."),
    .lesson = "outside",
    .sample = "...3.1... numbered-rooms=1:B1+B2",
    .breaches = breachesOfRoom,
    .lower = lowerRoom,
    .draw = drawRoom,
};

} // namespace pasapas::kinds
