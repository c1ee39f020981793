#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

namespace pasapas {

/// The links in which setters share puzzles. Nothing is ever fetched.
class PuzzleLinks {
    Q_DECLARE_TR_FUNCTIONS(PuzzleLinks)

public:
    /// In characters of JSON.
    static constexpr int unpackedLimit = 1'000'000;

    /// A link of f-puzzles or SudokuPad that has its puzzle packed inside.
    static std::optional<Reading> read(const TextLine& line);
    static QString write(const Sheet& sheet);
};

} // namespace pasapas
