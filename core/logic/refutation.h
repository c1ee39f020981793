#pragma once

#include "core/logic/proof.h"

#include <stop_token>

namespace pasapas {

/// The shortest supposition found against a candidate that is part of no solution.
Line refute(const Position& position, Candidate wrong, const std::stop_token& stop = {});

} // namespace pasapas
