#pragma once

#include "core/board/position.h"

// The sets of houses that setters build on, each with the fewest houses first.
namespace pasapas {

/// Any two houses; three of a kind; and longer runs of lines.
std::vector<Basis> housesTogether(const Rules& rules);
/// Houses less others that they overlap: a line less a box, lines less the boxes that lie mostly within them (the law
/// of leftovers), and four lines less the boxes at their corners (Phistomefel's ring) or along their sides.
std::vector<Basis> housesOpposed(const Rules& rules);
/// Takes away, or gives back, each stated sum that leaves fewer empty cells.
Basis simplest(const Position& position, Basis whole);

/// The lowest few digits and the highest few, the middle third, the odd ones, and each remainder by 3.
std::vector<DigitSet> namedClasses(DigitSet all);

} // namespace pasapas
