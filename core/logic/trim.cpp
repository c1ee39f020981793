#include "core/logic/trim.h"

#include <algorithm>

namespace pasapas {
namespace {

/// Finds, from the last step back, the earlier steps that each needed step rests on.
class Trimmer {
public:
    Trimmer(const Position& start, const std::vector<Step>& steps)
        : start_(start), steps_(steps), base_(steps.size()), guessOf_(steps.size()), needed_(steps.size())
    {
        std::vector<int> open;
        for (int index = 0; index < count(); ++index) {
            base_[index] = index - 1;
            if (steps[index].technique == Technique::Guess) {
                open.push_back(index);
            } else if (steps[index].technique == Technique::Backtrack) {
                guessOf_[index] = open.back();
                base_[index] = open.back() - 1;
                open.pop_back();
            }
        }
        needed_.back() = true;
        for (int index = count() - 1; index >= 0; --index)
            if (needed_[index])
                support(index);
    }

    std::vector<Step> kept() const
    {
        std::vector<Step> kept;
        for (int index = 0; index < count(); ++index)
            if (needed_[index])
                kept.push_back(steps_[index]);
        return kept;
    }

private:
    int count() const { return static_cast<int>(steps_.size()); }

    bool removes(int index, Candidate candidate) const
    {
        const Step& step = steps_[index];
        return std::ranges::count(step.removals, candidate) > 0 ||
               std::ranges::any_of(step.placements, [&](Candidate c) { return start_.rules().clash(c, candidate); });
    }

    void support(int index)
    {
        const Step& step = steps_[index];
        if (step.technique == Technique::Backtrack) {
            needed_[index - 1] = true;
            needed_[guessOf_[index]] = true;
        } else if (step.technique != Technique::Guess) {
            // These two also rest on which cells are filled.
            if (step.technique == Technique::AvoidableRectangle || step.technique == Technique::BugPlusOne)
                for (int earlier = base_[index]; earlier >= 0; earlier = base_[earlier])
                    needed_[earlier] = needed_[earlier] || !steps_[earlier].placements.empty();
            for (const Premise& premise : step.premises)
                for (const Candidate option : optionsOf(start_, premise))
                    keepRemover(index, option);
        }
    }

    /// Of the steps in force that rule a candidate out, keeps the earliest, unless one is kept already.
    void keepRemover(int user, Candidate candidate)
    {
        int earliest = -1;
        for (int index = base_[user]; index >= 0; index = base_[index])
            if (removes(index, candidate)) {
                if (needed_[index])
                    return;
                earliest = index;
            }
        if (earliest >= 0)
            needed_[earliest] = true;
    }

    const Position& start_;
    const std::vector<Step>& steps_;
    std::vector<int> base_; ///< The step whose position each one builds on.
    std::vector<int> guessOf_;
    std::vector<bool> needed_;
};

} // namespace

std::vector<Step> trimToLast(const Position& start, const std::vector<Step>& steps)
{
    return steps.empty() ? steps : Trimmer(start, steps).kept();
}

} // namespace pasapas
