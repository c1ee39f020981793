#include "core/board/kinds/parts.h"

#include <functional>

namespace pasapas::kinds {
namespace {

template <bool knight, typename Visit>
void forEachMove(const Plan& plan, Visit visit)
{
    // A king's straight moves stay within a row or a column.
    if (knight)
        forEachPair(plan, {{1, 2}, {2, 1}, {1, -2}, {2, -1}}, visit);
    else
        forEachPair(plan, {{1, 1}, {1, -1}}, visit);
}

template <bool knight>
CellSet breachesOfMove(const Constraint& /*rule*/, const PartialGrid& grid)
{
    CellSet breaches;
    forEachMove<knight>(grid.plan(),
                        [&](Cell one, Cell other) { breaches |= grid.unless(one, other, std::not_equal_to()); });
    return breaches;
}

template <bool knight>
void lowerMove(const Constraint& /*rule*/, Lowering& out)
{
    forEachMove<knight>(out.plan(), [&out](Cell one, Cell other) { out.differ({one, other}); });
}

} // namespace

constexpr ConstraintKind antiKnight{
    .word = "anti-knight",
    .key = "antiknight",
    .name = QT_TRANSLATE_NOOP("Kinds", "Anti-knight"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "Cells that are a chess knight's move apart hold different digits."),
    .lesson = "chess",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[a knight's move]"), QT_TRANSLATE_NOOP("Kinds", "[a knight's move] away"),
               QT_TRANSLATE_NOOP("Kinds", "of [a knight's move]")},
    .sample = "5....5.5. rules=anti-knight",
    .breaches = breachesOfMove<true>,
    .lower = lowerMove<true>,
};

constexpr ConstraintKind antiKing{
    .word = "anti-king",
    .key = "antiking",
    .name = QT_TRANSLATE_NOOP("Kinds", "Anti-king"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "Cells that touch at a corner, a chess king's move apart, hold different digits."),
    .lesson = "chess",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[a king's move]"), QT_TRANSLATE_NOOP("Kinds", "[a king's move] away"),
               QT_TRANSLATE_NOOP("Kinds", "of [a king's move]")},
    .sample = "5...5.... rules=anti-king",
    .breaches = breachesOfMove<false>,
    .lower = lowerMove<false>,
};

} // namespace pasapas::kinds
