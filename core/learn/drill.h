#pragma once

#include "core/learn/exercise.h"
#include "core/logic/judge/judge.h"

namespace pasapas {

/// Judges a player's answers to an exercise. Any instance of the technique counts.
class Drill {
public:
    struct Claim {
        Candidate candidate;
        bool places = true; ///< Otherwise it strikes.
    };

    /// What is asked for besides the result.
    enum class Asks : std::uint8_t { Nothing, ThePattern, AnyPattern };

    enum class Verdict : std::uint8_t {
        Solved,
        Partly, ///< Right, and the step rules out more, or its pattern is still to be shown.
        Other,  ///< True, but not what this technique gives.
        Wrong,
        Void, ///< There is nothing to claim: the cell is filled, the candidate has gone, or the pattern is idle.
    };

    Drill(Exercise exercise, Technique technique, Asks asks = Asks::Nothing, const std::stop_token& stop = {});

    const Exercise& exercise() const { return exercise_; }
    /// The instance that the answers so far belong to; at first, the simplest.
    const Step& step() const { return steps_[current_]; }
    const std::vector<Step>& steps() const { return steps_; }
    const std::vector<Candidate>& struck() const { return struck_; }
    /// How many more must be struck.
    int owed() const { return owedBy(step()); }
    bool owesPattern() const { return asks_ != Asks::Nothing && !shown_; }
    bool patternShown() const { return shown_; }

    Verdict judge(Claim claim);
    /// The judgement must be that of the reasoning, in the exercise's position.
    Verdict show(const Reasoning& reasoning, const Judgement& judgement);
    /// A supposed digit and the singles that follow it show a net, once they reach a dead end. Void until then.
    Verdict tryOut(const std::vector<Candidate>& written);

private:
    int owedBy(const Step& step) const;
    bool suits(const Step& step) const;
    Verdict adopt(Step step);
    Verdict standing() const { return owed() <= 0 && !owesPattern() ? Verdict::Solved : Verdict::Partly; }

    Exercise exercise_;
    Technique technique_;
    Asks asks_;
    Grid solution_;
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    bool shown_ = false;
    std::vector<Candidate> struck_;
    std::optional<Candidate> placed_;
};

} // namespace pasapas
