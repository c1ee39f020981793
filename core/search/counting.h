#pragma once

#include "core/board/position.h"

#include <stop_token>

namespace pasapas {

/// The number of solutions, or the limit if that is less, whatever the number of threads. Nothing if it was stopped.
std::optional<std::uint64_t> countSolutions(const Position& position, std::uint64_t limit, int threads,
                                            const std::stop_token& stop = {});

} // namespace pasapas
