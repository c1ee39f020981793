#pragma once

#include "core/learn/exercise.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// Finishing a small grid, with each wrong digit refused for a reason.
class CompleteActivity final : public Activity {
    Q_OBJECT

public:
    explicit CompleteActivity(Exercise exercise) : exercise_(std::move(exercise)) {}

    Showing show(Notation notation) const override;
    bool finished() const override { return exercise_.position.full(); }
    std::vector<Ink> inks() const override { return finished() ? std::vector<Ink>() : std::vector{Ink::Write}; }
    void enter(Candidate candidate, Ink ink) override;
    void takeOffer() override;

private:
    Exercise exercise_;
    std::optional<Candidate> refused_;
    int helped_ = 0;
};

/// Trying out Mark the number.
class MarkActivity final : public Activity {
    Q_OBJECT

public:
    explicit MarkActivity(Exercise exercise) : exercise_(std::move(exercise)) {}

    Showing show(Notation notation) const override;
    bool finished() const override { return marked_.has_value(); }
    std::vector<Ink> inks() const override { return {Ink::Choose}; }
    void choose(Digit digit) override;
    void takeOffer() override { choose(best()); }

private:
    Digit best() const;

    Exercise exercise_;
    std::optional<Digit> marked_;
};

} // namespace pasapas
