#include "core/board/kinds/parts.h"

#include <set>
#include <tuple>

namespace pasapas::kinds {
namespace {

// Lines on which every three cells in a row hold one digit of each of three classes, so that the classes take turns.

int classOf(const Constraint& line, int value, int size)
{
    return line.kind == &entropicLine ? (value - 1) * 3 / size : value % 3;
}

CellSet breachesOfThirds(const Constraint& line, const PartialGrid& grid)
{
    CellSet breaches;
    for (std::size_t later = 1; later < line.cells.size(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            breaches |= grid.unless(line.cells[earlier], line.cells[later], [&](int one, int other) {
                return (classOf(line, one, grid.size()) == classOf(line, other, grid.size())) ==
                       ((later - earlier) % 3 == 0);
            });
    return breaches;
}

void lowerThirds(const Constraint& line, Lowering& out)
{
    const bool entropic = line.kind == &entropicLine;
    const char* apart =
        entropic
            ? QT_TRANSLATE_NOOP("Kinds", "{cells} are within two steps on the entropic line: they are not both "
                                         "low, both middle or both high.")
            : QT_TRANSLATE_NOOP(
                  "Kinds", "{cells} are within two steps on the modular line: they leave different remainders by 3.");
    const char* alike =
        entropic
            ? QT_TRANSLATE_NOOP(
                  "Kinds", "{cells} are three apart on the entropic line: they are both low, both middle or both high.")
            : QT_TRANSLATE_NOOP("Kinds",
                                "{cells} are three apart on the modular line: they leave the same remainder by 3.");
    const int size = out.plan().size;
    // A loop goes on across its join, and on a short one meets some pairs from both sides.
    const bool loop = line.cells.size() > 3 && line.cells.front() == line.cells.back();
    const std::size_t count = line.cells.size() - (loop ? 1 : 0);
    std::set<std::tuple<Cell, Cell, bool>> met;
    for (std::size_t index = 0; index < count; ++index)
        for (std::size_t step = 1; step <= 3 && (loop || index + step < count); ++step) {
            const Cell one = line.cells[index];
            const Cell other = line.cells[(index + step) % count];
            if (met.emplace(std::min(one, other), std::max(one, other), step == 3).second)
                out.pair(one, other, step == 3 ? alike : apart, [&](int a, int b) {
                    return (classOf(line, a, size) == classOf(line, b, size)) == (step == 3);
                });
        }
}

} // namespace

constexpr ConstraintKind entropicLine{
    .word = "entropic-lines",
    .key = "entropicline",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Entropic line"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds", "Any three successive cells on a plain orange line hold a low digit, a middle one and a high one."),
    .ruleAnyLook = QT_TRANSLATE_NOOP(
        "Kinds", "Any three successive cells on the line hold a low digit, a middle one and a high one."),
    .lesson = "whispers",
    .sample = "...29...5 entropic-lines=B1+B2+C3",
    .fits = [](const Constraint& /*line*/, const Plan& plan) { return plan.size % 3 == 0; },
    .breaches = breachesOfThirds,
    .lower = lowerThirds,
    .draw = drawLine<Hue::Orange>,
};

constexpr ConstraintKind modularLine{
    .word = "modular-lines",
    .key = "modularline",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Modular line"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds", "Any three successive cells on a teal line leave three different remainders when divided by 3."),
    .ruleAnyLook = QT_TRANSLATE_NOOP(
        "Kinds", "Any three successive cells on the line leave three different remainders when divided by 3."),
    .lesson = "whispers",
    .sample = "...19...5 modular-lines=B1+B2+C3",
    .breaches = breachesOfThirds,
    .lower = lowerThirds,
    .draw = drawLine<Hue::Teal>,
};

} // namespace pasapas::kinds
