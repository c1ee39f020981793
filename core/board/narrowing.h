#pragma once

#include "core/board/relation.h"

#include <span>

namespace pasapas {

/// Takes from the options of a relation's cells some that it does not allow (constraint propagation). Returns false if
/// it cannot be met, which it always notices once each cell has one option. No cell may start with none.
bool narrow(const Relation& relation, CellOptions& options);

/// The two sets of different digits, one for each cell, that make the least and the most. Empty if there are none.
std::pair<DigitSet, DigitSet> extremesOf(std::span<const Cell> cells, const CellOptions& options);

/// Some digits that its cells must hold between them.
DigitSet neededBy(const Relation& relation, const CellOptions& options);

/// Those sets that the cells may hold, as far as a glance at their options tells.
std::vector<DigitSet> setsLeft(const Relation& relation, const SetChoice& form, const CellOptions& options);
std::vector<Sandwich::Way> waysLeft(const Relation& relation, const Sandwich& form, const CellOptions& options);

} // namespace pasapas
