#pragma once

#include "core/board/position.h"

namespace pasapas {

/// Relations that a person reads as one thing: one alone, all those of a line, or a run of dots.
struct Clue {
    std::vector<RelationId> relations;
    CellSet open; ///< Their empty cells.
};

/// Those with two empty cells or more among `within`. A line keeps only its stretches there.
std::vector<Clue> cluesOf(const Position& position, const CellSet& within);

/// Each two of those that are one relation or one line, and share a cell.
std::vector<Clue> cluesJoined(const Position& position, const CellSet& within);

} // namespace pasapas
