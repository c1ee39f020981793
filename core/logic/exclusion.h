#pragma once

#include "core/logic/step.h"

#include <functional>

namespace pasapas {

/// How one relation keeps two candidates from both being true.
struct Exclusion {
    RelationId relation{};
    Candidate cause;              ///< One of the two, in a cell of the relation.
    Candidate struck;             ///< The other.
    std::optional<Candidate> via; ///< What the cause forces, if it is that which rules the other out.
};

/// Calls `visit` with each candidate that a relation rules out if the cause is true.
void forEachExclusion(const Position& position, const Relation& relation, Candidate cause,
                      const std::function<void(const Exclusion&)>& visit);

/// The plainest, by any relation or only by those that a step cites.
std::optional<Exclusion> exclusionOf(const Position& position, Candidate one, Candidate other,
                                     const Step* citing = nullptr);

/// If each place of a digit in a house puts a candidate's digit in its sight, the cells where they do.
CellSet holdersAgainst(const Position& position, HousePremise premise, Candidate removed, const Step* citing = nullptr);

/// Whether a step argues from relations. With no conclusions, it stands for a dead end.
bool isOfConstraints(const Step& step);
/// Whether such a step gives its conclusions in that position or, if it has none, its premise cannot be met.
/// `changed` says that it did before that cell's candidates grew, which can save work.
bool constraintsGive(const Position& position, const Step& step, std::optional<Cell> changed = {});

} // namespace pasapas
