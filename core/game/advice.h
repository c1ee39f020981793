#pragma once

#include "core/game/mistakes.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas {

/// What a tutor has to say about a game as it stands.
struct Advice {
    enum class Kind : std::uint8_t {
        Steps,    ///< The way to a digit, or one step.
        Choices,  ///< Steps that each start from the same position.
        Basics,   ///< Steps to be taken all at once.
        Reminder, ///< The notes still have candidates that an earlier hint ruled out.
        Answer,
        Mistake,
        NoSolution, ///< The givens have none.
        Unread,     ///< No rule of the puzzle can be trusted.
        Undecided,  ///< The rules in view leave several solutions, and logic goes no further.
        Limit,      ///< Nothing was found within the budget.
    };

    Kind kind{};
    Position start;                             ///< Where the steps begin: the player's position, less any mistakes.
    Proof proof{};                              ///< Of choices, a line for each.
    Candidate about{};                          ///< For an answer or a mistake,
    Answer::Kind verdict = Answer::Kind::Steps; ///< and what the steps show of it.
    Mistake mistake{};                          ///< The oldest one.
    bool limit = false;                         ///< More work might find the proof that is missing.
    bool farFromDigit = false;
    bool partial = false;             ///< The puzzle has more rules than those used,
    bool fogged = false;              ///< or more clues.
    bool noted = false;               ///< The player's candidates are those of `start`.
    std::vector<Candidate> stale{};   ///< For a reminder.
    std::optional<Candidate> digit{}; ///< Where the steps reach none, one that can be given away instead.
};

/// A mistake comes before anything else: no step is worth taking from a position with no solution.
Advice advise(Game game, Question question, const Learner& learner = {}, const std::stop_token& stop = {},
              std::atomic<int>* percent = nullptr);

/// Takes out the wrong digit, or puts back the note.
bool mend(Game& game, const Mistake& mistake);

} // namespace pasapas
