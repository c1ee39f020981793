#pragma once

#include "core/game/job.h"
#include "core/learn/exercise.h"
#include "core/setter/unavoidable.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// Backtracking to the end of a puzzle, with the player choosing the guesses.
class GuessActivity final : public Activity {
    Q_OBJECT

public:
    explicit GuessActivity(Exercise exercise);

    Showing show(Notation notation) const override;
    bool finished() const override { return step_ == solve_->tree.solvedAt(); }
    std::vector<Ink> inks() const override;
    void enter(Candidate candidate, Ink ink) override;
    void takeOffer() override;

private:
    /// Solves as far as those guesses go, and shows the last.
    void record(std::vector<Candidate> guesses);
    bool waiting() const { return step_ == solve_->recording.size() && !finished(); }

    Exercise exercise_;
    SolvePtr solve_;
    int step_ = 0;
    std::optional<Candidate> refused_;
};

/// Plain backtracking beside the fillers, on boards of growing size.
class CostActivity final : public Activity {
    Q_OBJECT

public:
    explicit CostActivity(std::vector<Exercise> boards);

    Showing show(Notation notation) const override;
    bool finished() const override { return costs_.size() == boards_.size(); }
    void takeOffer() override;

private:
    struct Cost {
        SolvePtr plain;
        int withFillers = 0;
    };

    std::vector<Exercise> boards_;
    std::vector<Cost> costs_;
    Job job_;
};

/// Choosing as few givens as will hit every unavoidable set of a small grid.
class HittingSetActivity final : public Activity {
    Q_OBJECT

public:
    explicit HittingSetActivity(Puzzle solved);

    Showing show(Notation notation) const override;
    bool finished() const override { return unhit().empty() && givens_.size() == fewest_; }
    bool takesTaps() const override { return !finished(); }
    void tap(Cell cell) override;
    void takeOffer() override;

private:
    std::vector<CellSet> unhit() const;

    Puzzle solved_;
    std::vector<Unavoidable> sets_;
    CellSet answer_;
    int fewest_ = 0;
    CellSet givens_;
};

} // namespace pasapas
