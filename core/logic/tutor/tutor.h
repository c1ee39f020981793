#pragma once

#include "core/logic/proof.h"
#include "core/logic/tutor/learner.h"
#include "core/search/solver.h"

namespace pasapas {

struct Question {
    enum class Kind : std::uint8_t {
        Hint,       ///< The next step to whoever keeps candidates. To others the next digit, if it is within a page.
        NextDigit,  ///< The way to one more digit: only the lines that it needs, the placement last.
        NextStep,   ///< One line, of the easiest grade.
        ThisCell,   ///< The way to the digit of `about.cell`.
        WhyNot,     ///< Whether `about` can be, and why.
        Everything, ///< Every step available now, each from the same position.
        Basics,     ///< All the basic steps, one after another.
        Solve,      ///< The way to a full grid, with no lucky guess.
    };

    static constexpr int mostEffort = 100'000;

    Kind kind{};
    Candidate about{};
    double effort = 1;                    ///< Times the usual budget of work.
    std::optional<Solutions> solutions{}; ///< Of the position, up to two, if they have been sought.
};

struct Answer {
    enum class Kind : std::uint8_t {
        RuledOut, ///< Of the candidate asked about. The proof is empty if that is plain from the position.
        Forced,
        Possible, ///< The position does not decide it, or has nothing more to give.
        NoSolution,
        Steps,
        Unknown, ///< The budget was spent first.
    };

    Kind kind{};
    Proof proof{};
    bool limit = false;        ///< The budget was spent, and the proof is missing or stops short.
    bool farFromDigit = false; ///< The hint is one step because the next digit is over a page away.
};

/// About as much as a player will read for one hint, as readingCost() counts it.
inline constexpr int pageCost = 300;

/// How much work the solutions are worth, for a question whose asker has not got them.
std::int64_t countingBudget(const Question& question);

/// The one way to ask the tutor. It takes what the learner knows before what is new, then nothing harder than the
/// position needs, then a pattern before a supposition, and then the least to read. Every pattern is whole.
///
/// `percent` follows the budget as it is spent.
Answer ask(const Position& position, const Question& question, const Learner& learner = {},
           const std::stop_token& stop = {}, std::atomic<int>* percent = nullptr);

} // namespace pasapas
