#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// The links that have a whole puzzle in them.
class PuzzleLinks {
    Q_DECLARE_TR_FUNCTIONS(PuzzleLinks)

public:
    /// In characters of JSON.
    static constexpr int unpackedLimit = 1'000'000;

    /// A link of f-puzzles, SudokuPad or Sudoku Maker that has its puzzle packed inside.
    static std::optional<Reading> read(const TextLine& line);
    /// SudokuPad's terse form, not packed. It must be asked before JSON is looked for, which it resembles.
    static std::optional<Reading> readBare(const TextLine& line);
    static QString write(const Sheet& sheet);
};

} // namespace pasapas
