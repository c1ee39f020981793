#pragma once

#include "core/logic/event.h"

namespace pasapas {

/// A cell at which the search has branched, on the way to where it stands.
struct Fork {
    Cell cell;
    DigitSet options;
    DigitSet failed{};
    std::optional<Digit> held{}; ///< The option that is in the cell now.
    int depth = 0;               ///< Of that option's guess; 0 if it is no guess, as the last one left is not.
};

/// Where a solve stands: the position, the guesses still open, and which step removed each candidate.
class Trail {
public:
    struct OpenGuess {
        Candidate tried;
        Position before;
        std::size_t strikesBefore = 0;
        int number = 0; ///< Of the event that made it.
    };

    explicit Trail(Position start) : position_(std::move(start)) {}

    const Position& position() const { return position_; }
    const std::vector<OpenGuess>& guesses() const { return guesses_; }
    int depth() const { return static_cast<int>(guesses_.size()); }
    int depthAfter(const Event& event) const;
    /// The cells filled since the first open guess, that guess included.
    CellSet supposed() const;
    /// The search's stack, outermost first.
    std::vector<Fork> forks() const;
    /// The forks since the latest open guess, innermost first. A dead end here is the end of all their options.
    std::vector<Fork> forksSinceGuess() const;
    /// The number of the step that removed a candidate, if one on this trail did.
    std::optional<int> struckBy(Candidate candidate) const;

    /// Takes the next step.
    void follow(const Event& event) { follow(event, lastNumber_ + 1); }
    /// Takes a step that has that number in its solve, counting from 1.
    void follow(const Event& event, int number);
    /// Removes a refuted guess without having entered it.
    void refute(Candidate candidate, int number);

private:
    struct Strike {
        Candidate candidate;
        int number = 0;
        DigitSet options{}; ///< For a refuted guess, those that its cell had.
    };

    Position position_;
    std::vector<OpenGuess> guesses_;
    std::vector<Strike> strikes_;
    int lastNumber_ = 0;
};

} // namespace pasapas
