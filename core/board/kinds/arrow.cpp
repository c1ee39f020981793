#include "core/board/kinds/parts.h"

#include <functional>

namespace pasapas::kinds {
namespace {

// Its number says how many of its first cells make the circle or the pill.

std::span<const Cell> headOf(const Constraint& arrow)
{
    return std::span(arrow.cells).first(arrow.number());
}

std::span<const Cell> shaftOf(const Constraint& arrow)
{
    return std::span(arrow.cells).subspan(arrow.number());
}

bool fitsArrow(const Constraint& arrow, const Plan& plan)
{
    // With digits of two figures, a pill would have no one reading.
    return arrow.number() < std::ssize(arrow.cells) && (arrow.number() == 1 || plan.size <= 9);
}

CellSet breachesOfArrow(const Constraint& arrow, const PartialGrid& grid)
{
    int least = 0;
    int most = 0;
    for (const Cell cell : headOf(arrow)) {
        least = least * 10 + grid.low(cell);
        most = most * 10 + grid.high(cell);
    }
    return grid.least(shaftOf(arrow)) > most || grid.most(shaftOf(arrow)) < least ? arrow.area() : CellSet();
}

void lowerArrow(const Constraint& arrow, Lowering& out)
{
    const bool pill = arrow.number() > 1;
    if (shaftOf(arrow).size() == 1 && !pill) {
        out.pair(
            arrow.cells[0], arrow.cells[1],
            QT_TRANSLATE_NOOP("Kinds", "The arrow from {first} has just one cell, {second}: they are the same digit."),
            std::equal_to());
        return;
    }
    // Every cell of a longer arrow is less than its circle.
    for (const Cell cell : pill ? std::span<const Cell>() : shaftOf(arrow))
        out.differ({arrow.cells.front(), cell});
    out.balance(shaftOf(arrow), headOf(arrow),
                pill ? QT_TRANSLATE_NOOP("Kinds", "On the arrow, {left} make the number that {right} spell.")
                     : QT_TRANSLATE_NOOP("Kinds", "On the arrow, {left} add up to {right}."),
                10);
}

void lowerArrowInFog(const Constraint& arrow, Lowering& out)
{
    const auto shaft = std::span(arrow.cells).subspan(1);
    for (const Cell cell : shaft)
        out.pair(arrow.cells.front(), cell,
                 shaft.size() == 1
                     ? QT_TRANSLATE_NOOP(
                           "Kinds", "The arrow from {first} goes on to {second}, which cannot be more than its circle.")
                     : QT_TRANSLATE_NOOP(
                           "Kinds",
                           "The arrow from {first} has {second}, and each of its other cells in view adds at least 1."),
                 [others = std::ssize(shaft) - 1](int circle, int digit) { return digit + others <= circle; });
}

void drawArrow(const Constraint& arrow, Sketch& sketch)
{
    constexpr double circle = 0.8;
    constexpr double thin = 0.045;
    std::vector<Point> points = sketch.centresOf(shaftOf(arrow));
    const Point start = std::ranges::min(sketch.centresOf(headOf(arrow)), {}, [&](Point point) {
        return std::hypot(point.x - points.front().x, point.y - points.front().y);
    });
    points.insert(points.begin(), start + (points.front() - start).unit() * (circle / 2));
    const Point direction = (points.back() - points[points.size() - 2]).unit();
    points.back() = points.back() + direction * 0.3;
    sketch.head(points.back(), direction, 0.14, Hue::Line, thin);
    sketch.path(std::move(points), Hue::Line, thin);
    sketch.pill(headOf(arrow), circle, Hue::None, Hue::Line);
}

} // namespace

constexpr ConstraintKind arrow{
    .word = "arrows",
    .key = "arrow",
    .layout = Layout::Path,
    .numbers = {.most = 1, .highest = 3, .usual = always<1>},
    .glimpse = ConstraintKind::Glimpse::ArrowStart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Arrow"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "The digits along an arrow add up to the digit in its circle."),
    .ruleWithNumber = QT_TRANSLATE_NOOP("Kinds", "The digits along an arrow from a pill of {number} cells add up to "
                                                 "the number in the pill, read as text is: left to right, row by row."),
    .lesson = "arrows",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the arrow from %1]"),
               QT_TRANSLATE_NOOP("Kinds", "between [the circle at %1] and its arrow"),
               QT_TRANSLATE_NOOP("Kinds", "of [the arrow from %1]")},
    .sample = "...72...5 arrows=B1+B2+C3",
    .fits = fitsArrow,
    .breaches = breachesOfArrow,
    .lower = lowerArrow,
    .draw = drawArrow,
};

constexpr ConstraintKind arrowInFog{
    .word = "arrows-in-fog",
    .key = "arrow",
    .layout = Layout::Path,
    .name = arrow.name,
    .rule = arrow.rule,
    .lesson = arrow.lesson,
    .breaches =
        [](const Constraint& part, const PartialGrid& grid) {
            return grid.least(std::span(part.cells).subspan(1)) > grid.high(part.cells.front()) ? part.area()
                                                                                                : CellSet();
        },
    .lower = lowerArrowInFog,
};

} // namespace pasapas::kinds
