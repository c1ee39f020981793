#pragma once

#include "core/board/plan.h"

#include <QJsonObject>

namespace pasapas {

/// SudokuPad measures lines and letters in these parts of a cell.
inline constexpr double sudokuPadUnits = 64;

/// Where the board lies among all the cells of a SudokuPad puzzle, which may be padded.
struct Canvas {
    int rows = 0;
    int columns = 0;
    Spot origin{};

    /// On the board, of a list of rows and columns.
    std::vector<Spot> spotsOf(const QJsonValue& cells) const;
};

/// Its drawings, from the bottom up. Those of the grid go between the cages and the overlays.
std::vector<Decoration> sudokuPadDrawings(const QJsonObject& object, const Canvas& canvas, const Plan& plan,
                                          const std::vector<Decoration>& ofGrid);

} // namespace pasapas
