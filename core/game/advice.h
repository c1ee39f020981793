#pragma once

#include "core/game/mistakes.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas {

struct Question {
    enum class Kind : std::uint8_t {
        NextDigit,
        ThisCell,   ///< The digit of `about.cell`.
        WhyNot,     ///< Whether `about` can be.
        Everything, ///< Every step available now.
    };

    Kind kind{};
    Candidate about{};
    HintStyle style = HintStyle::Shortest;
};

/// What a tutor has to say about a game as it stands.
struct Advice {
    enum class Kind : std::uint8_t {
        Steps,   ///< The way to a digit.
        Choices, ///< Steps that each start from the same position.
        Answer,
        Mistake,
        NoSolution, ///< The givens have none.
        Unread,     ///< The puzzle has rules that were not read.
        Undecided,  ///< There are several solutions, and logic goes no further.
    };

    Kind kind{};
    Position start;         ///< Where the steps begin: the player's position, less any mistakes.
    Proof proof{};          ///< Of choices, a line for each.
    Candidate about{};      ///< For an answer or a mistake,
    Answer::Kind verdict{}; ///< and what the steps show of it.
    Mistake mistake{};      ///< The oldest one.
};

/// A mistake comes before anything else: no step is worth taking from a position with no solution.
Advice advise(Game game, const Question& question, const SearchControl& control = {});

/// Why a digit cannot go in a cell, or why it must.
Advice answerOn(const Position& position, Candidate about, HintStyle style = HintStyle::Shortest,
                const SearchControl& control = {});

/// Takes out the wrong digit, or puts back the note.
bool mend(Game& game, const Mistake& mistake);

} // namespace pasapas
