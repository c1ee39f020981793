#include "core/board/kinds/parts.h"

#include <functional>

namespace pasapas::kinds {
namespace {

/// Calls `visit` with each two cells that must be the same.
template <typename Visit>
void forEachTwin(const Constraint& rule, Visit visit)
{
    const std::size_t count = rule.cells.size();
    for (std::size_t index = 0; index < count / 2; ++index)
        visit(rule.cells[index], rule.cells[rule.kind == &clone ? count / 2 + index : count - 1 - index]);
}

CellSet breachesOfTwins(const Constraint& rule, const PartialGrid& grid)
{
    CellSet breaches;
    forEachTwin(rule, [&](Cell one, Cell other) { breaches |= grid.unless(one, other, std::equal_to()); });
    return breaches;
}

void lowerTwins(const Constraint& rule, Lowering& out)
{
    const char* claim =
        rule.kind == &clone
            ? QT_TRANSLATE_NOOP("Kinds", "{cells} are clones: they are the same digit.")
            : QT_TRANSLATE_NOOP("Kinds", "{cells} mirror each other on the palindrome: they are the same digit.");
    forEachTwin(rule, [&](Cell one, Cell other) { out.pair(one, other, claim, std::equal_to()); });
}

/// Pairs that share a shape are one family. Returns the place, among the clones, of its first.
std::size_t firstAlike(const Constraint& twins, const Plan& plan, std::size_t own)
{
    const auto shapesOf = [](const Constraint& pair) {
        const std::span cells(pair.cells);
        return std::vector{CellSet::of(cells.first(cells.size() / 2)), CellSet::of(cells.subspan(cells.size() / 2))};
    };
    std::vector<std::vector<CellSet>> others;
    for (const Constraint& other : plan.constraints())
        if (other.kind == &clone)
            others.push_back(shapesOf(other));
    std::vector<CellSet> shapes = shapesOf(twins);
    for (std::size_t next = 0; next < shapes.size(); ++next)
        for (std::size_t place = 0; place < others.size(); ++place)
            if (std::ranges::count(others[place], shapes[next]) > 0) {
                own = std::min(own, place);
                shapes.insert(shapes.end(), others[place].begin(), others[place].end());
                others[place].clear();
            }
    return own;
}

void drawClone(const Constraint& twins, Sketch& sketch)
{
    constexpr std::array hues{Hue::Grey, Hue::Orange, Hue::Teal, Hue::Purple, Hue::Green, Hue::Red, Hue::Blue};
    const std::size_t family = firstAlike(twins, sketch.plan(), sketch.ordinal());
    sketch.shade(twins.area(), hues[family % hues.size()]);
    // A letter in the first cell of each tells which go together, where colours cannot.
    const std::string letter(1, static_cast<char>('a' + family % 26));
    for (const Cell cell : {twins.cells.front(), twins.cells[twins.cells.size() / 2]})
        sketch.label(sketch.centreOf(cell) + Point{-0.39, 0.38}, letter, 0.2);
}

} // namespace

constexpr ConstraintKind clone{
    .word = "clones",
    .key = "clone",
    .layout = Layout::Twins,
    .name = QT_TRANSLATE_NOOP("Kinds", "Clone"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "Two shaded shapes with the same letter hold the same digits in the same places."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The two shapes hold the same digits in the same places."),
    .lesson = "twins",
    .sample = "38.....38 clones=A1+A2+C2+C3",
    .breaches = breachesOfTwins,
    .lower = lowerTwins,
    .draw = drawClone,
};

constexpr ConstraintKind palindrome{
    .word = "palindromes",
    .key = "palindrome",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Palindrome"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A plain grey line reads the same from either end."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The line reads the same from either end."),
    .lesson = "twins",
    .sample = "38...8..3 palindromes=A1+A2+B3+C3",
    .breaches = breachesOfTwins,
    .lower = lowerTwins,
    .draw = drawLine<Hue::Grey>,
};

} // namespace pasapas::kinds
