#pragma once

#include "core/formats/reading.h"
#include "core/setter/generator.h"

#include <QCoreApplication>

#include <atomic>

namespace pasapas {

/// Why there are no new puzzles, in words.
class NoPuzzles {
    Q_DECLARE_TR_FUNCTIONS(NoPuzzles)

public:
    /// Empty unless it is plain at once that no puzzle needs what the spec asks for.
    static QString whyNone(const PuzzleSpec& spec);
    static QString notFoundIn(std::chrono::seconds patience);
};

inline constexpr std::chrono::seconds worksheetPatience(60);

/// That long for each puzzle that must need a technique, as a board may have none; otherwise without limit.
std::optional<std::chrono::seconds> patienceFor(const PuzzleSpec& spec);

/// New puzzles for a booklet: the same that `generate` gives for that seed. It stops short if one takes longer than
/// `patience`, and counts them in `made`.
std::vector<Sheet> newSheets(const PuzzleSpec& spec, int count, std::uint64_t seed, const std::stop_token& stop = {},
                             std::optional<std::chrono::seconds> patience = {}, std::atomic<int>* made = nullptr);

/// The same for the exercise on the search tree, which few puzzles suit.
std::vector<Sheet> newTreeSheets(const PuzzleSpec& spec, int count, std::uint64_t seed,
                                 const std::stop_token& stop = {}, std::atomic<int>* made = nullptr);

/// A puzzle in different disguises, none of them itself. There are fewer than asked if it has no more, and none if its
/// board allows none.
std::vector<Sheet> classSet(const Puzzle& puzzle, int pupils, std::uint64_t seed);

} // namespace pasapas
