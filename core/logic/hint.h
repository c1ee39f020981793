#pragma once

#include "core/logic/step.h"

#include <stop_token>

namespace pasapas {

/// The easiest way to one more digit, or to that of a given cell: only the steps that it needs, the placement last.
/// Empty when the position is full, has no solution, or has several and does not decide any such digit.
std::vector<Step> findHint(const Position& position, std::optional<Cell> aim = {}, const std::stop_token& stop = {});

/// Every step that can be taken now, easiest first, less those that conclude nothing that an easier one does not.
std::vector<Step> findAvailable(const Position& position, const std::stop_token& stop = {});

/// Whether a digit can go in a cell, and why.
struct Answer {
    enum class Kind : std::uint8_t { RuledOut, Forced, Possible, NoSolution };

    Kind kind{};
    std::vector<Step> steps{}; ///< Empty where it is plain from the position, or cannot be shown.
};

Answer askWhy(const Position& position, Candidate candidate, const std::stop_token& stop = {});

} // namespace pasapas
