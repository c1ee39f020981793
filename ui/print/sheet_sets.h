#pragma once

#include "core/formats/reading.h"
#include "core/setter/generator.h"

#include <atomic>

namespace pasapas {

/// New puzzles for a booklet: the same that `generate` gives for that seed. It stops short if one takes longer than
/// `patience`, and counts them in `made`.
std::vector<Sheet> newSheets(const PuzzleSpec& spec, int count, std::uint64_t seed, const std::stop_token& stop = {},
                             std::optional<std::chrono::seconds> patience = {}, std::atomic<int>* made = nullptr);

/// A puzzle in different disguises, none of them itself. There are fewer than asked if it has no more, and none if its
/// board allows none.
std::vector<Sheet> classSet(const Puzzle& puzzle, int pupils, std::uint64_t seed);

} // namespace pasapas
