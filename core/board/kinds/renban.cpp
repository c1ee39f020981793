#include "core/board/kinds/parts.h"
#include "core/board/sums.h"

namespace pasapas::kinds {
namespace {

bool fitsOnce(const Constraint& line, const Plan& plan)
{
    return line.area().size() <= plan.size;
}

CellSet breachesOfRenban(const Constraint& line, const PartialGrid& grid)
{
    CellSet breaches = grid.repeatsAmong(line.cells);
    const int count = line.area().size();
    for (const Cell one : line.cells)
        for (const Cell other : line.cells)
            if (grid.low(one) - grid.high(other) >= count)
                breaches |= {one, other};
    return breaches;
}

CellSet breachesOfNabner(const Constraint& line, const PartialGrid& grid)
{
    CellSet breaches;
    for (const Cell one : line.cells)
        for (const Cell other : line.area().without(one))
            breaches |= grid.unless(one, other, [](int a, int b) { return std::abs(a - b) > 1; });
    return breaches;
}

template <typename Test>
void lowerToSets(const Constraint& line, Lowering& out, const char* claim, Test test)
{
    SetChoice form;
    for (const SetAndSum& set : setsOfSize(line.area().size()))
        if (out.digits().contains(set.digits) && test(set.digits))
            form.sets.push_back(set.digits);
    out.differ(line.area());
    out.relate(line.area().toList(), form, claim);
}

void lowerRenban(const Constraint& line, Lowering& out)
{
    lowerToSets(line, out, QT_TRANSLATE_NOOP("Kinds", "On the renban, {cells} hold consecutive digits, in any order."),
                [](DigitSet set) { return set.last().value() - set.first().value() + 1 == set.size(); });
}

void lowerNabner(const Constraint& line, Lowering& out)
{
    lowerToSets(line, out, QT_TRANSLATE_NOOP("Kinds", "On the nabner, no two of {cells} are the same or consecutive."),
                [](DigitSet set) { return (set.bits() & set.bits() >> 1U) == 0; });
}

} // namespace

constexpr ConstraintKind renban{
    .word = "renbans",
    .key = "renban",
    .layout = Layout::Path,
    .name = QT_TRANSLATE_NOOP("Kinds", "Renban"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A purple line holds consecutive digits, in any order and with no repeat."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "Each one holds consecutive digits, in any order and with no repeat."),
    .lesson = "renbans",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the renban at %1]"), QT_TRANSLATE_NOOP("Kinds", "on [the renban at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the renban at %1]")},
    .sample = "...53...4 renbans=B1+B2+C3",
    .fits = fitsOnce,
    .breaches = breachesOfRenban,
    .lower = lowerRenban,
    .draw = drawLine<Hue::Purple>,
};

constexpr ConstraintKind nabner{
    .word = "nabners",
    .key = "nabner",
    .layout = Layout::Path,
    .glimpse = ConstraintKind::Glimpse::AnyPart,
    .name = QT_TRANSLATE_NOOP("Kinds", "Nabner"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No two digits anywhere on a yellow line are the same or consecutive."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "No two digits anywhere on the line are the same or consecutive."),
    .lesson = "renbans",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the nabner at %1]"), QT_TRANSLATE_NOOP("Kinds", "on [the nabner at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the nabner at %1]")},
    .sample = "...51...8 nabners=B1+B2+C3",
    .fits = fitsOnce,
    .breaches = breachesOfNabner,
    .lower = lowerNabner,
    .draw = drawLine<Hue::Yellow>,
};

} // namespace pasapas::kinds
