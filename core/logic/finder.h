#pragma once

#include "core/board/budget.h"
#include "core/logic/step.h"

#include <span>

namespace pasapas {

/// Collects what a finder finds. Finders offer their simplest steps first, and may give up once it is satisfied.
class StepSink {
public:
    enum class Wants : std::uint8_t {
        First,
        All,
        AllUntold, ///< They will not be told, so a finder may leave out evidence that is slow to write.
    };

    /// The position must outlive it.
    StepSink(const Position& position, Technique technique, Wants wants, Budget budget = {});

    Technique technique() const { return technique_; }
    const Budget& budget() const { return budget_; }
    /// A finder may leave out steps with more premises than this.
    int mostPremises() const { return mostPremises_; }
    void setMostPremises(int count) { mostPremises_ = count; }
    bool wantsAll() const { return wants_ != Wants::First; }
    bool wantsEvidence() const { return wants_ != Wants::AllUntold; }
    bool satisfied() const { return (!wantsAll() && !steps_.empty()) || budget_.over(); }
    /// Names the step after the technique sought, and has it write the digits that it decides. It is dropped if it
    /// concludes nothing, or is a single in disguise.
    void add(Step step);
    void addAll(std::vector<Step> steps);
    std::vector<Step> take() { return std::move(steps_); }

private:
    const Position& position_;
    Technique technique_;
    Wants wants_;
    Budget budget_;
    int mostPremises_ = maxCells;
    std::vector<Step> steps_;
};

/// Steps of one technique in this very position: enough to cover all that it can place or remove.
/// It may leave out those with more than `mostPremises`.
std::vector<Step> findAll(const Position& position, Technique technique, const Budget& budget = {},
                          int mostPremises = maxCells);
/// The simplest step of the first technique that has one.
std::optional<Step> findFirst(const Position& position, std::span<const Technique> techniques,
                              const Budget& budget = {});

} // namespace pasapas
