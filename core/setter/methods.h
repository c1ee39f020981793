#pragma once

#include "core/setter/generator.h"

namespace pasapas {

/// Why no puzzle needs what a spec asks for.
enum class Obstacle : std::uint8_t {
    Covered,  ///< The methods before the last find all that it does, on any board.
    TooSmall, ///< They do on a board of this size.
    NoBoxes,
    NoSums,
    NoClues,
    OnlySums, ///< A magic square gives way to nothing else.
};

/// For a spec with a technique or methods. It is quick, and none does not promise that a puzzle will be found.
std::optional<Obstacle> obstacleTo(const PuzzleSpec& spec);

/// Whether those techniques fill the grid of a puzzle that has one solution.
bool isSolvedBy(const Puzzle& puzzle, std::span<const Technique> techniques, const std::stop_token& stop = {});

} // namespace pasapas
