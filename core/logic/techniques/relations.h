#pragma once

#include "core/logic/finder.h"

namespace pasapas {

/// What no way of meeting a relation allows in its own cells.
void findRuleLimits(const Position& position, StepSink& found);
/// A candidate elsewhere that sees a copy of its digit in every way.
void findRuleNeeds(const Position& position, StepSink& found);
/// A candidate that each place of a digit in a house rules out, by seeing it or through one relation.
void findRulePointing(const Position& position, StepSink& found);
/// What a small relation or sum does not allow once one more premise must be met too.
void findRuleConflicts(const Position& position, StepSink& found);

} // namespace pasapas
