#pragma once

#include "core/logic/walk.h"

#include <atomic>
#include <deque>

namespace pasapas {

/// A whole walk, kept small enough to hold millions of steps and to reach any of them at once.
///
/// Steps are numbered from 1, and 0 is the start. Each step names the one whose position it builds on, so seeking
/// replays only the steps still in force, a few hundred at most, and needs no checkpoints.
class Recording {
public:
    /// What a list or a timeline needs of a step, without replaying it.
    struct Summary {
        EventKind kind{};
        Technique technique{};  ///< For a step.
        std::uint8_t depth = 0; ///< Guesses open after the step.
        Candidate subject;      ///< What it places, or first removes. A dead end has none.
        DigitSet options;       ///< For a guess, the cell's candidates.

        bool isSingle() const { return kind == EventKind::Step && pasapas::isSingle(technique); }
    };

    /// Walks until the end, the limit or a stop, counting the steps in `progress`.
    Recording(const Position& start, const Method& method, int limit = stepLimit, const std::stop_token& stop = {},
              std::atomic<int>* progress = nullptr);

    /// Steps that somebody else took, which need not reach an end. If they do not, the outcome is `otherwise`.
    Recording(const std::vector<Event>& events, const Position& start, Outcome otherwise = Outcome::Unfinished);

    const Position& start() const { return start_; }
    const Method& method() const { return method_; }
    int size() const { return static_cast<int>(entries_.size()); }
    Outcome outcome() const { return outcome_; }

    /// Whether it ends where a guess has yet to be chosen.
    bool waiting() const { return waiting_; }

    const Summary& summary(int number) const { return entries_[number - 1].summary; }
    Event event(int number) const;
    /// The backtrack that takes a guess back, if one does.
    std::optional<int> backtrackOf(int guess) const;
    /// Where the solve stands once that step has been taken.
    Trail after(int number) const;

    /// Step numbers, in order.
    const std::vector<int>& guesses() const { return guesses_; }
    const std::vector<int>& deadEnds() const { return deadEnds_; }

private:
    struct Entry {
        Summary summary;
        Premise premise;
        int base = 0;
        int more = -1; ///< For a guess, its backtrack. For a step beyond the singles, its index in wholeSteps_.
    };

    /// `opened` is the latest guess that was open before it.
    void append(Event event, int opened, const Trail& after);

    Position start_;
    Method method_;
    Outcome outcome_ = Outcome::Unfinished;
    bool waiting_ = false;
    std::deque<Entry> entries_;
    std::deque<Step> wholeSteps_;
    std::vector<int> guesses_;
    std::vector<int> deadEnds_;
};

} // namespace pasapas
