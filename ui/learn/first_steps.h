#pragma once

#include "core/learn/exercise.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// Finding cells by their names.
class Naming final : public Activity {
    Q_OBJECT

public:
    explicit Naming(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    Showing show(Notation notation) const override;
    bool finished() const override { return found_ == 3; }
    bool takesTaps() const override { return !finished(); }
    void tap(Cell cell) override;

private:
    CellSet wanted() const;

    Puzzle puzzle_;
    int found_ = 0;
    std::optional<Cell> tapped_;
    bool right_ = false;
};

/// Finishing a small grid, with each wrong digit refused for a reason.
class Completing final : public Activity {
    Q_OBJECT

public:
    explicit Completing(Exercise exercise) : exercise_(std::move(exercise)) {}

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
class Marking final : public Activity {
    Q_OBJECT

public:
    explicit Marking(Exercise exercise) : exercise_(std::move(exercise)) {}

    Showing show(Notation notation) const override;
    bool finished() const override { return marked_.has_value(); }
    std::vector<Ink> inks() const override { return {Ink::Mark}; }
    void mark(Digit digit) override { marked_ = digit; }

private:
    Exercise exercise_;
    std::optional<Digit> marked_;
};

/// Noting every candidate of one cell.
class Jotting final : public Activity {
    Q_OBJECT

public:
    Jotting(Exercise exercise, Cell cell) : exercise_(std::move(exercise)), cell_(cell) {}

    Showing show(Notation notation) const override;
    bool finished() const override { return notes_ == exercise_.position.candidates(cell_); }
    std::vector<Ink> inks() const override { return finished() ? std::vector<Ink>() : std::vector{Ink::Note}; }
    void enter(Candidate candidate, Ink ink) override;

private:
    Exercise exercise_;
    Cell cell_;
    DigitSet notes_;
    std::optional<Digit> refused_;
};

} // namespace pasapas
