#include "core/logic/effort.h"

namespace pasapas {

Effort measureEffort(const Position& start, const Method& method, int limit, const std::stop_token& stop)
{
    const auto began = std::chrono::steady_clock::now();
    Effort effort;
    Walk walk(start, method, stop);
    for (; effort.steps < limit; ++effort.steps) {
        const auto event = walk.next();
        if (!event)
            break;
        effort.guesses += std::holds_alternative<Guess>(*event) ? 1 : 0;
        effort.deadEnds += std::holds_alternative<DeadEnd>(*event) ? 1 : 0;
    }
    effort.outcome = walk.outcome();
    effort.time = std::chrono::steady_clock::now() - began;
    return effort;
}

} // namespace pasapas
