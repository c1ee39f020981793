#pragma once

#include "core/game/game.h"

#include <atomic>
#include <stop_token>

namespace pasapas {

/// What each digit of a game rested on, and the few moments that matter.
/// docs/reference/reasoning.md has the method.
struct Review {
    enum class Verdict : std::uint8_t {
        Single,
        Pattern, ///< A short proof was there, or the player's own strikes had made one.
        Leap,    ///< Right, but nothing short proved it.
        Wrong,
    };
    enum class Source : std::uint8_t {
        Own,
        Tried,  ///< Beyond a bookmark.
        Helped, ///< A hint wrote it, or the singles were filled in.
        Undone,
    };

    struct Written {
        int move = 0; ///< From 1. For one that was undone, the move that took its place.
        Candidate candidate;
        Position before; ///< The right digits until then, less what had been ruled out with reason.
        Source source{};
        Verdict verdict{};
        std::vector<Technique> techniques{};             ///< Easiest first.
        std::optional<std::chrono::milliseconds> took{}; ///< Since the digit before.
        bool pause = false;                              ///< That was long, for this game.
        bool afterSlip = false;                          ///< Another wrong digit was on the board.

        /// Whether the player meant it, unaided.
        bool isOwn() const { return source == Source::Own || source == Source::Undone; }
    };

    struct Moment {
        std::size_t written = 0;
        Proof way{};                          ///< To the next digit, if a brief search finds one.
        std::optional<Technique> technique{}; ///< Of its hardest step,
        std::optional<Position> crux{};       ///< and where that is taken.
    };

    std::vector<Written> digits;
    std::vector<Moment> moments; ///< In order.

    /// Null if that digit is none.
    const Moment* momentAt(std::size_t written) const;
    /// The patterns that the player's own digits needed.
    std::set<Technique> techniquesShown() const;
    /// Those that the way on needed when the player leapt or slipped.
    std::set<Technique> techniquesMissed() const;
};

/// The word that scripts use.
QLatin1String keyOf(Review::Verdict verdict);

/// Of the moves in force. Nothing unless the puzzle has one solution, or if it is called off.
std::optional<Review> reviewOf(Game game, const std::stop_token& stop = {}, std::atomic<int>* percent = nullptr);

} // namespace pasapas
