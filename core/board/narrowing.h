#pragma once

#include "core/board/relation.h"

#include <span>

namespace pasapas {

/// Takes from the options of a relation's cells some that it does not allow (constraint propagation). Returns false if
/// it cannot be met, which it always notices once each cell has one option. No cell may start with none.
bool narrow(const Relation& relation, CellOptions& options);

/// Some digits that its cells must hold between them.
DigitSet neededBy(const Relation& relation, const CellOptions& options);

std::vector<Sandwich::Way> waysLeft(const Relation& relation, const Sandwich& form, const CellOptions& options);

} // namespace pasapas
