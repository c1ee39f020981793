#pragma once

#include "core/logic/step.h"

#include <stop_token>

namespace pasapas {

/// The shortest refutation found: a guess, only what matters of what follows, a dead end, and the backtrack. Empty if
/// the candidate is part of some solution.
std::vector<Step> refute(const Position& position, Candidate wrong, const std::stop_token& stop = {});

/// A net told as a small solve.
std::vector<Step> unfold(const Step& net);
/// A refutation as one net, if it needs nothing but singles.
std::optional<Step> fold(const std::vector<Step>& refutation);

} // namespace pasapas
