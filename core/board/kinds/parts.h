#pragma once

// What the file of a kind is written with.
#include "core/board/kinds/kinds.h"
#include "core/board/lowering.h"
#include "core/board/partial_grid.h"
#include "core/board/sketch.h"

// Marks a sentence for lupdate. This layer has no Qt to define it.
#define QT_TRANSLATE_NOOP(context, text) text

namespace pasapas::kinds {

using Hue = Paint::Name;

/// The width of a coloured line, in cells.
inline constexpr double lineWidth = 0.24;

inline constexpr ConstraintKind::Naming cageNaming{QT_TRANSLATE_NOOP("Kinds", "[the cage at %1]"),
                                                   QT_TRANSLATE_NOOP("Kinds", "in [the cage at %1]"),
                                                   QT_TRANSLATE_NOOP("Kinds", "of [the cage at %1]")};

template <Hue hue>
void drawLine(const Constraint& line, Sketch& sketch)
{
    sketch.path(line.cells, hue, lineWidth);
}

template <int number>
int always(int /*size*/)
{
    return number;
}

/// For a rule that binds all the constraints of a kind together, and which the first states: those, or none for any
/// other.
inline std::vector<const Constraint*> ledBy(const Constraint& leader, const Plan& plan)
{
    std::vector<const Constraint*> all;
    for (const Constraint& other : plan.constraints()) {
        if (other.kind != leader.kind)
            continue;
        if (all.empty() && other != leader)
            break;
        all.push_back(&other);
    }
    return all;
}

/// Calls `visit` with each two cells that lie that far apart, once.
template <typename Visit>
void forEachPair(const Plan& plan, std::initializer_list<std::pair<int, int>> steps, Visit visit)
{
    for (int row = 0; row < plan.size; ++row)
        for (int column = 0; column < plan.size; ++column)
            for (const auto& [down, across] : steps)
                if (const auto other = plan.cellAt(row + down, column + across))
                    visit(*plan.cellAt(row, column), *other);
}

} // namespace pasapas::kinds
