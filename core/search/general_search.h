#pragma once

#include "core/search/search_options.h"

namespace pasapas {

/// The search that serves any rules.
Solutions searchAnyBoard(const Position& position, const SearchOptions& options);
Solutions searchAnyBoard(const Rules& rules, const CellOptions& start, const SearchOptions& options);

} // namespace pasapas
