#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfSameDifference(const Constraint& line, const PartialGrid& grid)
{
    CellSet known;
    std::optional<int> gap;
    bool broken = false;
    for (std::size_t index = 1; index < line.cells.size(); ++index) {
        const Cell one = line.cells[index - 1];
        const Cell other = line.cells[index];
        if (!grid.known(one) || !grid.known(other))
            continue;
        const int own = std::abs(grid.at(one) - grid.at(other));
        broken = broken || own != gap.value_or(own);
        gap = own;
        known |= {one, other};
    }
    return broken ? known : CellSet();
}

void lowerSameDifference(const Constraint& line, Lowering& out)
{
    OneOf form{.words = {.left = QT_TRANSLATE_NOOP("Kinds", "With the candidates shown, it can only be {or cases}."),
                         .settled = QT_TRANSLATE_NOOP("Kinds", "Here it is {cases}.")}};
    for (int gap = 0; gap < out.plan().size; ++gap) {
        Pair apart;
        for (const Digit first : out.digits())
            for (const Digit second : out.digits())
                if (std::abs(first.value() - second.value()) == gap)
                    apart.partners[0][first.index()].insert(second);
        apart.partners[1] = apart.partners[0];
        OneOf::Case& one = form.cases.emplace_back(out.openCase(line.area().size()));
        for (std::size_t index = 1; index < line.cells.size(); ++index)
            one.parts.push_back(Lowering::part(std::span(line.cells).subspan(index - 1, 2), apart));
        one.numbers = {gap};
        one.when = QT_TRANSLATE_NOOP("Kinds", "If the difference is {or cases}, then {then}.");
    }
    out.relate(line.area().toList(), std::move(form),
               QT_TRANSLATE_NOOP("Kinds", "All neighbours on the line through {first} have the same difference."));
}

void drawSameDifference(const Constraint& line, Sketch& sketch)
{
    sketch.path(line.cells, Hue::Teal, lineWidth);
    sketch.path(line.cells, Hue::Paper, lineWidth / 2.4);
}

} // namespace

constexpr ConstraintKind sameDifference{
    .word = "same-difference-lines",
    .key = "samedifferenceline",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Same-difference line"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "All neighbours along a hollow teal line differ by the same amount. Each line "
                                       "has its own."),
    .ruleAnyLook =
        QT_TRANSLATE_NOOP("Kinds", "All neighbours along the line differ by the same amount. Each line has its own."),
    .lesson = "whispers",
    .sample = "...25...8 same-difference-lines=B1+B2+C3",
    .breaches = breachesOfSameDifference,
    .lower = lowerSameDifference,
    .draw = drawSameDifference,
};

} // namespace pasapas::kinds
