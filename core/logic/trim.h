#pragma once

#include "core/logic/step.h"

namespace pasapas {

/// Keeps only the steps that the last one depends on, following premises backwards. Every guess in the list must
/// have been taken back by its end.
std::vector<Step> trimToLast(const Position& start, const std::vector<Step>& steps);

} // namespace pasapas
