#pragma once

#include "core/board/constraint.h"

#include <span>

namespace pasapas::kinds {

/// In the order of a puzzle line's words.
std::span<const ConstraintKind* const> all();

extern const ConstraintKind magic;
extern const ConstraintKind diagonals;
extern const ConstraintKind fallingDiagonal;
extern const ConstraintKind risingDiagonal;
extern const ConstraintKind disjointGroups;
extern const ConstraintKind antiKnight;
extern const ConstraintKind antiKing;
extern const ConstraintKind nonConsecutive;
extern const ConstraintKind allRatios;
extern const ConstraintKind allXv;
extern const ConstraintKind cage;
extern const ConstraintKind extraCage;
extern const ConstraintKind openCage;
extern const ConstraintKind sumCage;
extern const ConstraintKind equalCage;
extern const ConstraintKind productCage;
extern const ConstraintKind extraRegion;
extern const ConstraintKind odd;
extern const ConstraintKind even;
extern const ConstraintKind allowed;
extern const ConstraintKind minimum;
extern const ConstraintKind maximum;
extern const ConstraintKind countingCircle;
extern const ConstraintKind rowIndexer;
extern const ConstraintKind columnIndexer;
extern const ConstraintKind boxIndexer;
extern const ConstraintKind clone;
extern const ConstraintKind regionSumLine;
extern const ConstraintKind whisper;
extern const ConstraintKind renban;
extern const ConstraintKind nabner;
extern const ConstraintKind palindrome;
extern const ConstraintKind zipper;
extern const ConstraintKind entropicLine;
extern const ConstraintKind modularLine;
extern const ConstraintKind parityLine;
extern const ConstraintKind tenLine;
extern const ConstraintKind sameDifference;
extern const ConstraintKind thermometer;
extern const ConstraintKind slowThermometer;
extern const ConstraintKind betweenLine;
extern const ConstraintKind lockout;
extern const ConstraintKind doubleArrow;
extern const ConstraintKind arrow;
/// A circle, and what fog leaves in view of its arrow. No puzzle states one, so it is not among all().
extern const ConstraintKind arrowInFog;
extern const ConstraintKind difference;
extern const ConstraintKind ratio;
extern const ConstraintKind xv;
extern const ConstraintKind greaterThan;
extern const ConstraintKind quadruple;
extern const ConstraintKind littleKiller;
extern const ConstraintKind sandwich;
extern const ConstraintKind xSum;
extern const ConstraintKind skyscraper;
extern const ConstraintKind numberedRoom;

} // namespace pasapas::kinds
