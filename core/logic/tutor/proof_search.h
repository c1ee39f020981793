#pragma once

#include "core/logic/search_control.h"
#include "core/logic/tutor/lemmas.h"

namespace pasapas {

/// The proof of a goal that is least to read, of those that a fixed amount of work finds. The position must have a
/// solution. Empty if its solutions do not agree on the goal, or the search is stopped.
Proof findShortestProof(const Position& position, const Goal& goal, const SearchControl& control);

/// The same for suppositions within suppositions alone, with little work: for where no technique has a step.
Proof findNestedProof(const Position& position, const Goal& goal, const SearchControl& control);

} // namespace pasapas
