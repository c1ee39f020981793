#pragma once

#include "core/logic/technique.h"

#include <set>

namespace pasapas {

/// Whom the tutor is speaking to. By default a stranger, who is taken to know every technique.
struct Learner {
    std::set<Technique> known{allTechniques().begin(), allTechniques().end()};
    bool keepsCandidates = false;

    bool knows(Technique technique) const { return known.contains(technique); }

    friend bool operator==(const Learner&, const Learner&) = default;
};

/// Techniques that suit a learner equally, so that the least to read among them wins.
using Rung = std::vector<Technique>;

/// The order in which the tutor turns to the techniques: the known patterns grade by grade, then each new pattern
/// alone, easiest first, and last the nets.
std::vector<Rung> ladderOf(const Learner& learner);

/// The techniques of a ladder, in its order.
std::vector<Technique> climbing(const std::vector<Rung>& ladder);

} // namespace pasapas
