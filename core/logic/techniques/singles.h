#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// The last empty cell of a house takes its last digit.
void findFullHouses(const Position& position, StepSink& found);
/// A digit with one free cell in a box goes there.
void findCrossHatches(const Position& position, StepSink& found);
/// A cell with one candidate takes it.
void findNakedSingles(const Position& position, StepSink& found);
/// A digit with one place left in a house goes there.
void findHiddenSingles(const Position& position, StepSink& found);

/// The single that a premise with one option gives, under the plainest name that fits.
Step singleFrom(const Position& position, const Premise& premise, Candidate option);

/// The same under the plainest name that fits among some techniques, if one does.
std::optional<Step> singleFrom(const Position& position, const Premise& premise, Candidate option,
                               std::span<const Technique> among);

/// The next cross-hatch for someone who finishes one digit before taking up the next.
std::optional<Step> crossHatchFrom(const Position& position, Digit current);

} // namespace pasapas
