#pragma once

#include "core/setter/equivalence.h"

namespace pasapas {

/// A 12×12 has a hundred times the arrangements of a 9×9 for its columns alone.
inline constexpr int largestCanonicalSize = 9;

bool hasCanonicalForm(const Puzzle& puzzle);
/// Gives the equivalent puzzle whose line is the least, a blank coming before any digit: the minlex form.
Transformation toCanonical(const Puzzle& puzzle);
Puzzle canonicalOf(const Puzzle& puzzle);
/// What turns one puzzle into the other, if they are the same. The first must have a canonical form.
std::optional<Transformation> transformationBetween(const Puzzle& from, const Puzzle& to);

} // namespace pasapas
