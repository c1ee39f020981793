#pragma once

#include "core/board/plan.h"

namespace pasapas {

// What a setter's strokes do to a plan. To a setter all cages are one kind, and these pick the right one of the three.

/// The kinds that a setter chooses from.
std::vector<const ConstraintKind*> drawableKinds();

/// Whether it is a line that ends where it began.
bool isLoop(const Constraint& constraint);
/// The cells of a loop of that kind must be a multiple of this. 0 if its rule rests on a line's ends or its direction.
int loopPeriodOf(const ConstraintKind& kind);

/// The plan's constraint that lies just as that one does, whatever its numbers, or null.
const Constraint* findDrawn(const Plan& plan, const Constraint& like);
/// The last of that kind to have the cell, or null.
const Constraint* findDrawnOver(const Plan& plan, const ConstraintKind& kind, Cell cell);

/// In place of one that lies just so. A cage needs no total, and a new one replaces those within it.
void putOn(Plan& plan, Constraint constraint);
void takeOff(Plan& plan, const Constraint& like);
/// Those of the kind that touch the cells or, if none does, those of any kind.
void takeOffAround(Plan& plan, const CellSet& cells, const ConstraintKind& kind);

/// Makes it a jigsaw if it is none, with its boxes or else its rows for regions.
void makeJigsaw(Plan& plan);
/// A flaw that a draft cannot have even for the moment, as it can a region's size or a cage's total.
std::optional<Flaw> lastingFlawOf(Plan plan);

} // namespace pasapas
