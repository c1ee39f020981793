#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfXSum(const Constraint& clue, const PartialGrid& grid)
{
    for (int count = 1; count <= grid.size(); ++count) {
        const auto rest = std::span(clue.cells).subspan(1, count - 1);
        const auto [least, most] = grid.plan().totalsOf(count);
        if (grid.allows(clue.cells.front(), count) && std::max(count + grid.least(rest), least) <= clue.number() &&
            std::min(count + grid.most(rest), most) >= clue.number())
            return {};
    }
    return clue.area();
}

void lowerXSum(const Constraint& clue, Lowering& out)
{
    OneOf form{.words = {.opening = QT_TRANSLATE_NOOP(
                             "Kinds", "With different digits, that total allows {first} to be only {or counts}."),
                         .settled = QT_TRANSLATE_NOOP("Kinds", "{first} is {cases}.")}};
    for (const Digit count : out.digits()) {
        OneOf::Case& one = form.cases.emplace_back(out.openCase(clue.cells.size()));
        one.masks.front() = {count};
        one.parts = {Lowering::partAdding(std::span(clue.cells).first(count.value()), clue.number())};
        one.numbers = {count.value()};
        one.when = QT_TRANSLATE_NOOP("Kinds", "If {first} is {or cases}, then {then}.");
    }
    out.relate(clue.cells, std::move(form),
               QT_TRANSLATE_NOOP("Kinds", "{in house}, {first} says how many cells from that end add up to {number}."));
}

void drawXSum(const Constraint& clue, Sketch& sketch)
{
    const Point place = sketch.outsideOf(clue.cells);
    sketch.disc(place, 0.62, Hue::None, Hue::Text);
    sketch.label(place, std::to_string(clue.number()), clue.number() < 100 ? 0.34 : 0.26);
}

} // namespace

constexpr ConstraintKind xSum{
    .word = "x-sums",
    .key = "xsum",
    .layout = Layout::Side,
    .numbers = {.most = 1, .highest = Plan::largestNumber},
    .name = QT_TRANSLATE_NOOP("Kinds", "X-sum"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A circled number beside a row or a column is the total of its first few digits "
                                       "from that end. The very first says how many, counting itself."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "A number beside a row or a column is the total of its first few digits "
                                              "from that end. The very first says how many, counting itself."),
    .lesson = "outside",
    .sample = "...26.... x-sums=8:B1+B2",
    .breaches = breachesOfXSum,
    .lower = lowerXSum,
    .draw = drawXSum,
};

} // namespace pasapas::kinds
