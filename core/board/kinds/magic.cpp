#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

int magicTotal(const Plan& plan)
{
    return plan.size * (plan.size * plan.size + 1) / 2;
}

template <typename Visit>
void forEachMagicLine(int size, Visit visit)
{
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column, HouseKind::Diagonal})
        for (int number = 1; number <= (kind == HouseKind::Diagonal ? 2 : size); ++number)
            visit(kind, number);
}

CellSet breachesOfMagic(const Constraint& /*rule*/, const PartialGrid& grid)
{
    CellSet breaches = grid.repeatsAmong(grid.plan().cells().toList());
    forEachMagicLine(grid.size(), [&](HouseKind kind, int number) {
        const std::vector<Cell> line = grid.plan().line(kind, number).toList();
        if (grid.least(line) == grid.most(line) && grid.least(line) != magicTotal(grid.plan()))
            breaches |= CellSet::of(line);
    });
    return breaches;
}

void lowerMagic(const Constraint& /*rule*/, Lowering& out)
{
    out.house(HouseKind::Square, 1, out.plan().cells());
    forEachMagicLine(out.plan().size, [&out](HouseKind kind, int number) {
        out.total(out.plan().line(kind, number), magicTotal(out.plan()));
    });
}

} // namespace

constexpr ConstraintKind magic{
    .word = "magic",
    .name = QT_TRANSLATE_NOOP("Kinds", "Magic square"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Every row, column and diagonal adds up to the same total."),
    .sample = "276951438 rules=magic",
    .fits = [](const Constraint& /*rule*/,
               const Plan& plan) { return !plan.latin && plan.regions.empty() && plan.constraints().size() == 1; },
    .breaches = breachesOfMagic,
    .lower = lowerMagic,
};

} // namespace pasapas::kinds
