#pragma once

#include "core/board/puzzle.h"

#include <string_view>

namespace pasapas {

/// How the pattern of givens maps onto itself.
enum class Symmetry : std::uint8_t { None, Rotate, Mirror, Diagonal };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::Rotate, Symmetry::Mirror, Symmetry::Diagonal};

std::string_view keyOf(Symmetry symmetry);
std::optional<Symmetry> symmetryWithKey(std::string_view key);

/// The board divided into sets of cells that are all givens or all blank.
std::vector<CellSet> orbits(const Rules& rules, Symmetry symmetry);

/// The first symmetry that the pattern of givens has.
Symmetry symmetryOf(const Puzzle& puzzle);

} // namespace pasapas
