#pragma once

#include "core/logic/trail.h"

#include <span>

namespace pasapas {

/// Whether a deduction's conclusions follow from its premises alone. It knows no technique: it denies each
/// conclusion and looks for any way to satisfy the premises all the same. Only the two arguments from uniqueness are
/// spelt out.
bool proves(const Position& position, const Step& step);

/// Whether a step of any kind may be taken next on a trail.
bool follows(const Trail& trail, const Step& step);

/// The index of the first step of a solve that is not justified, if there is one.
std::optional<std::size_t> firstUnproved(const Position& start, std::span<const Step> steps);

} // namespace pasapas
