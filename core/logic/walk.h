#pragma once

#include "core/board/budget.h"
#include "core/board/random.h"
#include "core/logic/trail.h"

namespace pasapas {

/// Plain backtracking can need hundreds of millions of steps; a watched solve stops here.
inline constexpr int stepLimit = 2'000'000;

/// It also stops when this much work is done, which a classic puzzle does not come to first.
inline constexpr std::int64_t walkBudget = 20 * Budget::second;

/// How to solve. Backtracking is always the last resort, and with no techniques it is all there is.
struct Method {
    static std::vector<Technique> fillers();

    std::vector<Technique> techniques = fillers(); ///< In the order tried.
    std::optional<std::uint64_t> guessSeed{};      ///< Set to try digits in random order rather than lowest first.
    /// Tries the everyday techniques for sums as one, and takes the step that places a digit or is least to read.
    bool shortestSum = true;
    /// Somebody else makes the guesses. The walk takes those `chosen` in turn, and waits when it needs one more.
    bool byHand = false;
    std::vector<Candidate> chosen{};

    friend bool operator==(const Method&, const Method&) = default;
};

enum class Outcome : std::uint8_t { Unfinished, Solved, NoSolution };

/// Solves one step at a time, on demand, up to the first solution.
class Walk {
public:
    Walk(const Position& start, Method method, Budget budget = {});

    /// Takes a step and returns it; nothing once the walk is over, or its budget is.
    std::optional<Event> next();
    const Trail& trail() const { return trail_; }
    Outcome outcome() const;
    /// Whether it has stopped for a guess to be chosen.
    bool waiting() const { return waiting_; }

private:
    std::optional<Event> choose();
    std::optional<Premise> noticedDeadEnd() const;
    std::optional<Step> deduce();
    std::optional<Step> shortestSum() const;
    std::optional<Guess> chooseGuess();

    Trail trail_;
    Method method_;
    Budget budget_;
    Random random_;
    Digit hatched_;
    std::size_t guessed_ = 0;
    bool stuck_ = false;
    bool waiting_ = false;
};

} // namespace pasapas
