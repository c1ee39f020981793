#pragma once

#include "core/logic/walk.h"

#include <chrono>

namespace pasapas {

/// What a method spends on a position.
struct Effort {
    int steps = 0;
    int guesses = 0;
    int deadEnds = 0;
    std::chrono::duration<double> time{};
    Outcome outcome = Outcome::Unfinished;
};

Effort measureEffort(const Position& start, const Method& method, int limit = stepLimit,
                     const std::stop_token& stop = {});

} // namespace pasapas
