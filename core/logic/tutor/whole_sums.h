#pragma once

#include "core/logic/proof.h"

namespace pasapas {

/// A trimmed proof, with each step about a sum removing all that its reason shows. "Only 1 + 2" would puzzle a reader
/// if it then left a 5 standing just because nothing needs it gone.
Proof withWholeSums(const Position& start, const Proof& proof);

} // namespace pasapas
