#pragma once

#include "core/search/general/filter.h"

namespace pasapas::general {

/// The short sums that are left when the stated ones are taken from the totals of houses, the shortest first.
std::vector<Filter> impliedSums(const Rules& rules, std::span<const Filter> stated);

} // namespace pasapas::general
