#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

constexpr int runTotal = 10;
/// Its cases grow with the square of its length.
constexpr std::size_t longestTenLine = 32;

bool fitsTenLine(const Constraint& line, const Plan& /*plan*/)
{
    // A loop would have no first run.
    return line.cells.size() <= longestTenLine && line.area().size() == std::ssize(line.cells);
}

CellSet breachesOfTenLine(const Constraint& line, const PartialGrid& grid)
{
    // Bit n says that the run under way may have come to n.
    unsigned made = 1;
    for (const Cell cell : line.cells) {
        unsigned next = 0;
        for (const Digit digit : grid.options(cell))
            next |= made << digit.value();
        made = (next & ((1U << runTotal) - 1)) | (next >> runTotal & 1U);
    }
    return (made & 1U) != 0 ? CellSet() : line.area();
}

/// The cases in which the whole line makes a multiple of 10 that is less than a limit.
void addWholeTotals(std::span<const Cell> cells, int limit, OneOf& form, const Lowering& out)
{
    const int count = static_cast<int>(cells.size());
    for (int total = runTotal; total < limit; total += runTotal)
        if (total >= count && total <= count * out.plan().size) {
            OneOf::Case& one = form.cases.emplace_back(out.openCase(cells.size()));
            one.parts = {Lowering::partAdding(cells, total)};
            one.numbers = {total};
            one.when = QT_TRANSLATE_NOOP("Kinds", "If the whole line makes {or cases}, then {then}.");
        }
}

/// For each multiple of 10, the cell at which the total from one end reaches it. That is far fewer cases than there
/// are ways to cut the line.
void lowerFromEnd(std::span<const Cell> cells, Lowering& out)
{
    const int count = static_cast<int>(cells.size());
    const int size = out.plan().size;
    for (int target = runTotal; target <= (count - 1) * size; target += runTotal) {
        // No digit is less than 1, so the cells beyond these are too far.
        const auto near = cells.first(std::min(count, target));
        OneOf form{.target = target, .secondary = target > runTotal};
        for (int length = (target + size - 1) / size; length <= std::ssize(near); ++length) {
            OneOf::Case& one = form.cases.emplace_back(out.openCase(near.size()));
            one.parts = {Lowering::partAdding(near.first(length), target)};
            one.places = {near[length - 1]};
            one.when = QT_TRANSLATE_NOOP("Kinds", "If it ends at {or cases}, then {then}.");
        }
        addWholeTotals(cells, target, form, out);
        out.relate({near.begin(), near.end()}, std::move(form),
                   target == runTotal
                       ? QT_TRANSLATE_NOOP("Kinds", "On the ten line, a run that adds up to 10 starts at {first}.")
                       : QT_TRANSLATE_NOOP("Kinds",
                                           "Counting along the ten line from {first}, some run brings the total "
                                           "to just {target}, unless the whole line makes less."));
    }
}

void lowerTenLine(const Constraint& line, Lowering& out)
{
    OneOf whole;
    addWholeTotals(line.cells, Plan::largestNumber, whole, out);
    out.relate(line.cells, std::move(whole),
               QT_TRANSLATE_NOOP("Kinds", "The ten line from {first} to {last} adds up to a multiple of 10."));
    lowerFromEnd(line.cells, out);
    lowerFromEnd(std::vector(line.cells.rbegin(), line.cells.rend()), out);
}

void drawTenLine(const Constraint& line, Sketch& sketch)
{
    sketch.path(line.cells, Hue::Line, 0.06);
    sketch.badge(sketch.centreOf(std::span(line.cells).first(2)), 0.36, Hue::Paper, Hue::Line, "10", 0.2);
}

} // namespace

constexpr ConstraintKind tenLine{
    .word = "ten-lines",
    .key = "tenline",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Ten line"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "A thin line marked 10 splits into runs of cells that each add up to 10. Digits may "
                                   "repeat on it."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The line splits into runs of cells that each add up to 10."),
    .lesson = "arrows",
    .sample = "37...4.51 ten-lines=A1+A2+B3+C3+C2",
    .fits = fitsTenLine,
    .breaches = breachesOfTenLine,
    .lower = lowerTenLine,
    .draw = drawTenLine,
};

} // namespace pasapas::kinds
