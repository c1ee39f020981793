#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// Four or more cells with the same two candidates, each seeing the next, alternate between them.
void findRemotePairs(const Position& position, StepSink& found);
/// Chains of one digit, through houses with two places for it.
void findXChains(const Position& position, StepSink& found);
/// Chains through cells with two candidates.
void findXyChains(const Position& position, StepSink& found);
/// Alternating inference chains: through both, with groups of cells as nodes too.
void findAics(const Position& position, StepSink& found);
/// The same without groups, which is what the rating's scale knows.
void findUngroupedAics(const Position& position, StepSink& found);

} // namespace pasapas
