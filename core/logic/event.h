#pragma once

#include "core/logic/step.h"

#include <span>

namespace pasapas {

struct Guess {
    Candidate tried;

    friend bool operator==(Guess, Guess) = default;
};

struct DeadEnd {
    Premise unmet; ///< It has no option left.

    friend bool operator==(const DeadEnd&, const DeadEnd&) = default;
};

/// Returns to just before the latest guess, less that candidate.
struct Backtrack {
    Candidate tried;

    friend bool operator==(Backtrack, Backtrack) = default;
};

/// One moment of a solve, told flat: a walk is a list of these, and so is a proof once it is laid out for reading.
using Event = std::variant<Step, Guess, DeadEnd, Backtrack>;

enum class EventKind : std::uint8_t { Step, Guess, DeadEnd, Backtrack };

EventKind kindOf(const Event& event);
/// The word that scripts use: its technique's, or "guess", "dead-end" or "backtrack".
std::string_view keyOf(const Event& event);
/// None but for a step.
std::optional<Technique> techniqueOf(const Event& event);
std::vector<Premise> premisesOf(const Event& event);
std::span<const Candidate> placementsOf(const Event& event);
std::span<const Candidate> removalsOf(const Event& event);

} // namespace pasapas
