#pragma once

#include "core/logic/step.h"

#include <span>
#include <stop_token>

namespace pasapas {

/// Collects what a finder finds. Finders offer their simplest steps first, and may give up once it is satisfied.
class StepSink {
public:
    enum class Wants : std::uint8_t {
        First,
        All,
        AllUntold, ///< They will not be told, so a finder may leave out evidence that is slow to write.
    };

    StepSink(Technique technique, Wants wants, std::stop_token stop)
        : technique_(technique), wants_(wants), stop_(std::move(stop))
    {
    }

    const std::stop_token& stop() const { return stop_; }
    /// A finder may leave out steps with more premises than this.
    int mostPremises() const { return mostPremises_; }
    void setMostPremises(int count) { mostPremises_ = count; }
    bool wantsAll() const { return wants_ != Wants::First; }
    bool wantsEvidence() const { return wants_ != Wants::AllUntold; }
    bool satisfied() const { return (!wantsAll() && !steps_.empty()) || stop_.stop_requested(); }
    /// Names the step after the technique sought. A step that concludes nothing is dropped.
    void add(Step step);
    void addAll(std::vector<Step> steps);
    std::vector<Step> take() { return std::move(steps_); }

private:
    Technique technique_;
    Wants wants_;
    std::stop_token stop_;
    int mostPremises_ = maxCells;
    std::vector<Step> steps_;
};

/// Steps of one technique in this very position: enough to cover all that it can place or remove.
std::vector<Step> findAll(const Position& position, Technique technique, const std::stop_token& stop = {});
/// The simplest step of the first technique that has one.
std::optional<Step> findFirst(const Position& position, std::span<const Technique> techniques,
                              const std::stop_token& stop = {});

} // namespace pasapas
