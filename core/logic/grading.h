#pragma once

#include "core/logic/step.h"

#include <span>
#include <stop_token>

namespace pasapas {

/// Applies the techniques until they are stuck, and says whether they filled the grid.
bool deduceAll(Position& position, std::span<const Technique> techniques, const std::stop_token& stop = {});

/// The easiest grade whose techniques finish a position that has one solution.
Grade gradeOf(Position position, const std::stop_token& stop = {});

} // namespace pasapas
