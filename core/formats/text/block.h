#pragma once

#include "core/formats/reading.h"
#include "core/formats/written_cell.h"

namespace pasapas {

/// What stands in one place of a text and is meant as a puzzle: its cells as they were written, or what is wrong.
struct Block {
    std::vector<WrittenCells> grids{}; ///< Side by side. One may be another's solution.
    qint64 line = 0;
    bool oneLine = false;
    std::optional<ReadError> fault{};
    QString ruleWords{};
    QString heading{}; ///< What stands above it or beside it, which may name it or its rules.
};

} // namespace pasapas
