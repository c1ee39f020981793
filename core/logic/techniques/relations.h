#pragma once

#include "core/logic/finder.h"
#include "core/logic/ways.h"

namespace pasapas {

/// What a step from one relation is called, by whether it concludes something outside it.
Technique techniqueFor(const Relation& relation, bool outside);
/// Whether a person would look for digits that it must hold. A total shows them only by its sets.
bool showsNeeds(const Relation& relation, const Ways& ways);

/// What no way of meeting one relation allows: in its own cells, or where a candidate sees a copy of its digit in every
/// way. It finds the steps that are called by the technique sought.
void findRelationSteps(const Position& position, StepSink& found);
/// The same, once a sum has lost the sets of digits that would leave another in its house with none; and then
/// the conflicts below, for totals.
void findSumConflicts(const Position& position, StepSink& found);
/// A candidate that each place of a digit in a house rules out, by seeing it or through one relation that is
/// no total.
void findRulePointing(const Position& position, StepSink& found);
/// What a small relation does not allow once one more premise must be met too.
void findRuleConflicts(const Position& position, StepSink& found);

} // namespace pasapas
