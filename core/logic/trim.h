#pragma once

#include "core/logic/proof.h"

namespace pasapas {

/// What a line takes from the lines before it, since some start.
struct Reliance {
    std::vector<Candidate> gone;   ///< Candidates that must have been ruled out.
    std::vector<Candidate> placed; ///< Digits that must stand.
};

/// Of a line that holds in `before`.
Reliance relianceOf(const Position& start, const Position& before, const Line& line);

enum class Keep : std::uint8_t {
    LastLine,
    Placements, ///< Every line that places a digit outside the suppositions.
};

enum class Removals : std::uint8_t { All, OnlyThoseUsed };

/// A full house seldom needs all the digits before it, but without them it is a harder single.
enum class FullHouses : std::uint8_t { Renamed, Kept };

/// Keeps the lines that some goal rests on, following premises backwards, and sets each line's needs. It is a
/// backward slice, as in the trimming of a SAT solver's proofs.
Proof trimmed(const Position& start, Proof proof, Keep keep = Keep::LastLine,
              Removals removals = Removals::OnlyThoseUsed, FullHouses fullHouses = FullHouses::Renamed);

} // namespace pasapas
