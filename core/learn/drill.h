#pragma once

#include "core/learn/exercise.h"

namespace pasapas {

/// Judges a player's answers to an exercise. Any instance of the technique counts.
class Drill {
public:
    struct Claim {
        Candidate candidate;
        bool places = true; ///< Otherwise it strikes.
    };

    enum class Verdict : std::uint8_t {
        Solved,
        Partly, ///< Right, and the same step rules out more.
        Other,  ///< True, but not what this technique gives.
        Wrong,
        Void, ///< There is nothing to claim: the cell is filled, or the candidate has gone.
    };

    Drill(Exercise exercise, Technique technique, const std::stop_token& stop = {});

    const Exercise& exercise() const { return exercise_; }
    /// The instance that the answers so far belong to; at first, the simplest.
    const Step& step() const { return steps_[current_]; }
    const std::vector<Step>& steps() const { return steps_; }
    const std::vector<Candidate>& struck() const { return struck_; }
    /// How many more must be struck.
    int owed() const { return owedBy(step()); }

    Verdict judge(Claim claim);

private:
    int owedBy(const Step& step) const;

    Exercise exercise_;
    Technique technique_;
    Grid solution_;
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    std::vector<Candidate> struck_;
};

} // namespace pasapas
