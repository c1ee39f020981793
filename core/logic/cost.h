#pragma once

#include "core/logic/proof.h"

namespace pasapas {

// How much there is to read, in words or their like in effort. Hints, "Why not?" and the shortest solve all keep this
// as low as they can. The rating has a ladder of its own.

int readingCost(const Position& position, const Step& step);
int readingCost(const Position& position, const Line& line);
int readingCost(Position position, const Proof& proof);

/// Of one more line in a supposition or a case.
inline constexpr int netLineCost = 18;
/// What it takes to open one of several cases.
inline constexpr int caseCost = 8;
/// Of a step of that technique with that many premises, sums apart.
int readingCost(Technique technique, int premises);
/// The techniques, nets apart, whose smallest steps are quick to read. The rest seldom beat a net, and are slow to
/// find.
const std::vector<Technique>& plainPatterns();
/// What the arithmetic of a relation adds to a step that cites it.
int arithmeticCost(const Relation& relation, const Position& position);

} // namespace pasapas
