#pragma once

#include "core/board/grid.h"
#include "core/recognise/motif.h"

namespace pasapas {

/// What a motif may stand for.
struct Meaning {
    const ConstraintKind* kind = nullptr;
    int number = 0; ///< For those of its drawings that show none. 0 for the kind's usual one.
};

/// The kinds that are ever drawn so, the likeliest first.
std::vector<const ConstraintKind*> kindsDrawnAs(Motif::Form form);
/// Whether that meaning has a number which the drawings do not show.
bool takesNumber(const Motif& motif, const ConstraintKind& kind);

/// The cells in which the setter's solution breaks some of the plan's constraints. None if there is no solution.
CellSet breachesOfSolution(const Plan& plan, const std::vector<Constraint>& constraints);

/// Adds the constraints, as drawn by the setter, if they fit the board and the solution keeps them all.
bool addIfKept(Plan& plan, const std::vector<Constraint>& constraints);
/// The same for the first way to take a motif so. Returns what it added.
std::vector<Constraint> addIfKept(Plan& plan, const Motif& motif, Meaning meaning);

/// The plan's constraints that are a meaning of that motif.
std::vector<Constraint> constraintsOf(const Motif& motif, const Plan& plan);

} // namespace pasapas
