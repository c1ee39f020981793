#include "core/board/kinds/cages.h"

#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

CellSet breachesOfCage(const Constraint& cage, const PartialGrid& grid)
{
    const int least = grid.least(cage.cells);
    const bool misses = !cage.numbers.empty() && least == grid.most(cage.cells) && least != cage.number();
    return misses ? cage.area() : grid.repeatsAmong(cage.cells);
}

bool fitsCage(const Constraint& cage, const Plan& plan)
{
    return std::ssize(cage.cells) <= plan.size;
}

std::optional<Flaw> flawOfCages(const Plan& plan)
{
    CellSet caged;
    for (const auto& [cells, total] : cagesOf(plan)) {
        if (caged.intersects(cells))
            return Flaw{Flaw::Kind::CagesOverlap, caged & cells};
        caged |= cells;
        const auto [least, most] = plan.totalsOf(cells.size());
        if (cells.size() > plan.size || total < least || total > most)
            return Flaw{Flaw::Kind::ImpossibleSum, cells, total};
    }
    return std::nullopt;
}

void lowerCage(const Constraint& cage, Lowering& out)
{
    out.differ(cage.area());
    if (!cage.numbers.empty())
        out.total(cage.area(), cage.number());
}

void drawCage(const Constraint& cage, Sketch& sketch)
{
    sketch.outline(cage.area(), cage.numbers.empty() ? std::string() : std::to_string(cage.number()));
}

} // namespace

std::vector<Cage> cagesOf(const Plan& plan)
{
    std::vector<Cage> cages;
    for (const Constraint& constraint : plan.constraints())
        if (constraint.kind == &cage)
            cages.push_back({constraint.area(), constraint.number()});
    return cages;
}

void setCages(Plan& plan, const std::vector<Cage>& cages)
{
    plan.removeIf([](const Constraint& constraint) { return constraint.kind == &cage; });
    for (const auto& [cells, total] : cages)
        plan.add({&cage, cells.toList(), {total}});
}

constexpr ConstraintKind cage{
    .word = "cages",
    .key = "killercage",
    .layout = Layout::Area,
    .numbers = {.most = 1, .highest = Plan::largestNumber},
    .glimpse = ConstraintKind::Glimpse::NoRepeats,
    .name = QT_TRANSLATE_NOOP("Kinds", "Cage"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "The digits of each dotted [extra|cage] add up to its number without repeating."),
    .naming = cageNaming,
    .sample = "...12..4. cages=7:B1+B2+C2",
    .flaw = flawOfCages,
    .breaches = breachesOfCage,
    .lower = lowerCage,
    .draw = drawCage,
};

/// One that overlaps others, which a killer's do not.
constexpr ConstraintKind extraCage{
    .word = "extra-cages",
    .key = "killercage",
    .layout = Layout::Area,
    .numbers = {.most = 1, .highest = Plan::largestNumber},
    .glimpse = ConstraintKind::Glimpse::NoRepeats,
    .name = QT_TRANSLATE_NOOP("Kinds", "Overlapping cage"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "The digits of each dotted [extra|cage] add up to its number without repeating."),
    .naming = cageNaming,
    .sample = "...12..4. extra-cages=7:B1+B2+C2",
    .fits = fitsCage,
    .breaches = breachesOfCage,
    .lower = lowerCage,
    .draw = drawCage,
};

constexpr ConstraintKind openCage{
    .word = "open-cages",
    .key = "killercage",
    .layout = Layout::Area,
    .glimpse = ConstraintKind::Glimpse::NoRepeats,
    .name = QT_TRANSLATE_NOOP("Kinds", "Cage with no total"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "No digit repeats in a dotted cage, even if it has no number."),
    .lesson = "regions",
    .naming = cageNaming,
    .sample = "...12..4. open-cages=B1+B2+C2",
    .fits = fitsCage,
    .breaches = breachesOfCage,
    .lower = lowerCage,
    .draw = drawCage,
};

constexpr ConstraintKind sumCage{
    .word = "sum-cages",
    .key = "sumcage",
    .layout = Layout::Area,
    .numbers = {.most = 1, .highest = Plan::largestNumber},
    .name = QT_TRANSLATE_NOOP("Kinds", "Sum with repeats"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "The digits of a cage marked + add up to its number. They may repeat where the "
                                       "other rules allow it."),
    .ruleAnyLook = QT_TRANSLATE_NOOP(
        "Kinds", "The digits of each such group add up to its total. They may repeat where the other rules allow it."),
    .lesson = "arrows",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the sum at %1]"), QT_TRANSLATE_NOOP("Kinds", "in [the sum at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the sum at %1]")},
    .sample = "...12..1. sum-cages=4:B1+B2+C2",
    .breaches =
        [](const Constraint& sum, const PartialGrid& grid) {
            return grid.least(sum.cells) > sum.number() || grid.most(sum.cells) < sum.number() ? sum.area() : CellSet();
        },
    .lower =
        [](const Constraint& sum, Lowering& out) {
            out.total(sum.area(), sum.number(),
                      QT_TRANSLATE_NOOP("Kinds", "The digits in {cells} add up to {number}."));
        },
    .draw = [](const Constraint& sum,
               Sketch& sketch) { sketch.outline(sum.area(), std::to_string(sum.number()) + '+'); },
};

} // namespace pasapas::kinds
