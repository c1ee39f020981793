#pragma once

#include "core/board/constraint.h"

#include <span>

namespace pasapas::kinds {

/// In the order of a puzzle line's words.
std::span<const ConstraintKind* const> all();

extern const ConstraintKind magic;
extern const ConstraintKind diagonals;
extern const ConstraintKind cage;

} // namespace pasapas::kinds
