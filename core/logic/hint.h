#pragma once

#include "core/logic/step.h"

#include <stop_token>

namespace pasapas {

/// The easiest way to one more digit: only the steps that it needs, the placement last. Empty when the position is
/// full, has no solution, or has several and logic can take it no further.
std::vector<Step> findHint(const Position& position, const std::stop_token& stop = {});

} // namespace pasapas
