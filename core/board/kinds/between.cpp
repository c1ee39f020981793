#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

// Lines with a shape at each end.

std::span<const Cell> middleOf(const Constraint& line)
{
    return std::span(line.cells).subspan(1, line.cells.size() - 2);
}

bool hasMiddle(const Constraint& line, const Plan& /*plan*/)
{
    return line.cells.size() > 2 && std::ranges::count(line.cells, line.cells.front()) == 1 &&
           std::ranges::count(line.cells, line.cells.back()) == 1;
}

CellSet breachesOfBetween(const Constraint& line, const PartialGrid& grid)
{
    const auto rises = [&](Cell from, Cell to) {
        return std::ranges::all_of(middleOf(line), [&](Cell cell) {
            return std::max(grid.low(cell), grid.low(from) + 1) <= std::min(grid.high(cell), grid.high(to) - 1);
        });
    };
    const bool fits = rises(line.cells.front(), line.cells.back()) || rises(line.cells.back(), line.cells.front());
    return fits ? CellSet() : line.area();
}

CellSet breachesOfLockout(const Constraint& line, const PartialGrid& grid)
{
    const auto [low, high] = std::minmax({grid.at(line.cells.front()), grid.at(line.cells.back())});
    const auto lockedOut = [&grid, low = low > 0 ? low : high, high = high](Cell cell) {
        return grid.known(cell) && grid.at(cell) >= low && grid.at(cell) <= high;
    };
    const bool tooClose = low > 0 && high - low < grid.size() / 2;
    return tooClose || std::ranges::any_of(middleOf(line), lockedOut) ? line.area() : CellSet();
}

CellSet breachesOfDoubleArrow(const Constraint& line, const PartialGrid& grid)
{
    const std::array ends{line.cells.front(), line.cells.back()};
    const bool misses = grid.least(middleOf(line)) > grid.most(ends) || grid.most(middleOf(line)) < grid.least(ends);
    return misses ? line.area() : CellSet();
}

void lowerBetween(const Constraint& line, Lowering& out)
{
    for (const Cell cell : middleOf(line))
        for (const Cell end : {line.cells.front(), line.cells.back()})
            out.differ({cell, end});
    out.differ({line.cells.front(), line.cells.back()});
    out.relate(line.cells, Ends{true, 2},
               QT_TRANSLATE_NOOP("Kinds", "The digits on the line lie between those of {first} and {last}."));
}

void lowerLockout(const Constraint& line, Lowering& out)
{
    out.relate(line.cells, Ends{false, out.plan().size / 2},
               QT_TRANSLATE_NOOP("Kinds", "The diamonds {first} and {last} differ by {half} or more, and their line "
                                          "has neither their digits nor any between them."));
}

void lowerDoubleArrow(const Constraint& line, Lowering& out)
{
    out.balance(middleOf(line), std::array{line.cells.front(), line.cells.back()},
                QT_TRANSLATE_NOOP("Kinds", "The line between the circles {right} adds up to the same as they do."));
}

template <Hue hue, bool diamonds>
void drawWithEnds(const Constraint& line, Sketch& sketch)
{
    constexpr double radius = 0.4;
    std::vector<Point> points = sketch.centresOf(line.cells);
    for (const auto& [end, next] :
         {std::pair(&points.front(), points[1]), {&points.back(), points[points.size() - 2]}}) {
        if (diamonds)
            sketch.square(*end, 0.6, hue, Hue::Line, 45);
        else
            sketch.disc(*end, 2 * radius, hue == Hue::Grey ? Hue::None : hue, Hue::Line);
        *end = *end + (next - *end).unit() * radius;
    }
    sketch.path(std::move(points), hue == Hue::Grey ? Hue::Line : hue, hue == Hue::Grey ? 0.06 : 0.11);
}

} // namespace

constexpr ConstraintKind betweenLine{
    .word = "between-lines",
    .key = "betweenline",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Between line"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds", "The digits on a line that joins two empty circles lie strictly between those in the circles."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The digits on the line lie strictly between those at its two ends."),
    .lesson = "thermometers",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the between line at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "between a circle of [the line at %1] and the rest of it"),
               QT_TRANSLATE_NOOP("Kinds", "of [the between line at %1]")},
    .sample = "...25...7 between-lines=B1+B2+C3",
    .fits = hasMiddle,
    .breaches = breachesOfBetween,
    .lower = lowerBetween,
    .draw = drawWithEnds<Hue::Grey, false>,
};

constexpr ConstraintKind lockout{
    .word = "lockouts",
    .key = "lockout",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Lockout line"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Two diamonds differ by {half} or more, and the line that joins them has "
                                       "neither their digits nor any between them."),
    .ruleAnyLook = QT_TRANSLATE_NOOP(
        "Kinds", "The two ends differ by {half} or more, and the line has neither their digits nor any between them."),
    .lesson = "thermometers",
    .sample = "...28...7 lockouts=B1+B2+C3",
    .fits = hasMiddle,
    .breaches = breachesOfLockout,
    .lower = lowerLockout,
    .draw = drawWithEnds<Hue::Blue, true>,
};

constexpr ConstraintKind doubleArrow{
    .word = "double-arrows",
    .key = "doublearrow",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Double arrow"),
    .rule = QT_TRANSLATE_NOOP("Kinds",
                              "The digits on a line that joins two pink circles add up to the same as the circles do."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The digits on the line add up to the same as its two ends do."),
    .lesson = "arrows",
    .sample = "...29...7 double-arrows=B1+B2+C3",
    .fits = hasMiddle,
    .breaches = breachesOfDoubleArrow,
    .lower = lowerDoubleArrow,
    .draw = drawWithEnds<Hue::Red, false>,
};

} // namespace pasapas::kinds
