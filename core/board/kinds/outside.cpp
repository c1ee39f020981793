#include "core/board/kinds/parts.h"
#include "core/board/sums.h"

namespace pasapas::kinds {
namespace {

/// The way from a clue into the grid. A diagonal of one cell is a corner, and is met from above or from below.
Point inwardsOf(const Constraint& clue, const Sketch& sketch)
{
    const Point first = sketch.centreOf(clue.cells.front());
    if (clue.cells.size() > 1)
        return sketch.centreOf(clue.cells[1]) - first;
    return {first.x < 1 ? -1.0 : 1.0, first.y < 1 ? 1.0 : -1.0};
}

CellSet breachesOfLittleKiller(const Constraint& clue, const PartialGrid& grid)
{
    return grid.least(clue.cells) > clue.number() || grid.most(clue.cells) < clue.number() ? clue.area() : CellSet();
}

void drawLittleKiller(const Constraint& clue, Sketch& sketch)
{
    const Point inwards = inwardsOf(clue, sketch);
    const Point first = sketch.centreOf(clue.cells.front());
    // Two clues may stand in one place. Each then keeps to the side of its own arrow, in smaller type.
    const bool shared = std::ranges::any_of(sketch.plan().constraints(), [&](const Constraint& other) {
        const bool outside = other.kind->layout == Layout::Slant || other.kind->layout == Layout::Side;
        return outside && other != clue &&
               sketch.centreOf(other.cells.front()) - inwardsOf(other, sketch) == first - inwards;
    });
    const Point place = first - inwards * 1.04;
    const bool above = place.y < 0 || place.y > sketch.size();
    const Point aside = above ? Point{inwards.x, 0} : Point{0, inwards.y};
    sketch.label(shared ? place + aside * 0.29 : place, std::to_string(clue.number()), shared ? 0.29 : 0.38);
    sketch.path({first - inwards * 0.8, first - inwards * 0.57}, Hue::Text, 0.035);
    sketch.head(first - inwards * 0.57, inwards, 0.09, Hue::Text, 0.035);
}

CellSet breachesOfSandwich(const Constraint& clue, const PartialGrid& grid)
{
    const std::span<const Cell> cells = clue.cells;
    const int size = grid.size();
    const auto canBeCrusts = [&](Cell one, Cell other) { return grid.allows(one, 1) && grid.allows(other, size); };
    for (int last = 1; last < size; ++last)
        for (int first = 0; first < last; ++first) {
            // The digits between are different, and neither the lowest nor the highest.
            const int count = last - first - 1;
            const auto between = cells.subspan(first + 1, count);
            if ((canBeCrusts(cells[first], cells[last]) || canBeCrusts(cells[last], cells[first])) &&
                std::max(grid.least(between), count * (count + 3) / 2) <= clue.number() &&
                std::min(grid.most(between), count * (2 * size - count - 1) / 2) >= clue.number() &&
                std::ranges::all_of(cells, [&](Cell cell) {
                    return cell == cells[first] || cell == cells[last] || (grid.at(cell) != 1 && grid.at(cell) != size);
                }))
                return {};
        }
    return clue.area();
}

/// A case for each two places of the lowest digit and the highest.
void lowerSandwich(const Constraint& clue, Lowering& out)
{
    const std::span<const Cell> cells = clue.cells;
    const int size = out.plan().size;
    const DigitSet crusts{Digit(1), Digit(size)};
    const DigitSet fillings = out.digits() - crusts;
    OneOf form{
        .words = {.opening =
                      clue.number() == 0
                          ? QT_TRANSLATE_NOOP("Kinds", "No cell can lie between them.")
                          : QT_TRANSLATE_NOOP("Kinds", "The number of cells between them can only be {or counts}."),
                  .left = QT_TRANSLATE_NOOP("Kinds", "The candidates shown put the 1 and {the highest} in {or cases}."),
                  .settled = QT_TRANSLATE_NOOP("Kinds", "The 1 and {the highest} are in {cases}.")}};
    for (int first = 0; first < size; ++first)
        for (int last = first + 1; last < size; ++last) {
            const auto between = cells.subspan(first + 1, last - first - 1);
            if (std::ranges::none_of(combinations(last - first - 1, clue.number(), fillings),
                                     [fillings](DigitSet set) { return fillings.contains(set); }))
                continue;
            OneOf::Case& one = form.cases.emplace_back(OneOf::Case{std::vector(cells.size(), fillings)});
            one.masks[first] = one.masks[last] = crusts;
            one.places = {cells[first], cells[last]};
            one.parts = {between.empty() ? Lowering::part(one.places, SetChoice{{crusts}})
                                         : Lowering::partAdding(between, clue.number())};
            one.when = QT_TRANSLATE_NOOP("Kinds", "If they are in {or cases}, then {then}.");
        }
    out.relate(
        clue.cells, std::move(form),
        QT_TRANSLATE_NOOP("Kinds", "{in house}, the digits between the 1 and {the highest} add up to {number}."));
}

void drawSandwich(const Constraint& clue, Sketch& sketch)
{
    sketch.label(sketch.outsideOf(clue.cells), std::to_string(clue.number()), 0.44);
}

} // namespace

constexpr ConstraintKind littleKiller{
    .word = "little-killers",
    .key = "littlekillersum",
    .layout = Layout::Slant,
    .numbers = {.most = 1, .highest = Plan::largestNumber},
    .name = QT_TRANSLATE_NOOP("Kinds", "Little killer"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds",
        "A number with a small arrow is the total of the diagonal that it points along, where digits may repeat."),
    .lesson = "outside",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the diagonal from %1]"),
               QT_TRANSLATE_NOOP("Kinds", "on [the diagonal from %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the diagonal from %1]")},
    .sample = ".4...7... little-killers=11:A2+B3",
    .breaches = breachesOfLittleKiller,
    .lower = [](const Constraint& clue, Lowering& out) { out.total(clue.area(), clue.number()); },
    .draw = drawLittleKiller,
};

constexpr ConstraintKind sandwich{
    .word = "sandwiches",
    .key = "sandwichsum",
    .layout = Layout::Side,
    .numbers = {.most = 1, .lowest = 0, .highest = Plan::largestNumber},
    .name = QT_TRANSLATE_NOOP("Kinds", "Sandwich"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A number beside a row or a column is the total of the digits that stand there "
                                       "between the 1 and {the highest}."),
    .lesson = "outside",
    .sample = "...169... sandwiches=6:B1+B2",
    .breaches = breachesOfSandwich,
    .lower = lowerSandwich,
    .draw = drawSandwich,
};

} // namespace pasapas::kinds
