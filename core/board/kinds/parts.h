#pragma once

// What the file of a kind is written with.
#include "core/board/kinds/kinds.h"
#include "core/board/lowering.h"
#include "core/board/partial_grid.h"
#include "core/board/sketch.h"

namespace pasapas::kinds {

using Hue = Paint::Name;

/// The width of a coloured line, in cells.
inline constexpr double lineWidth = 0.24;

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

// Marks a sentence for lupdate. This layer has no Qt to define it.
#define QT_TRANSLATE_NOOP(context, text) text
