#pragma once

#include "core/game/hint_pages.h"
#include "core/game/job.h"
#include "core/learn/drill.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// The board of an exercise. Its notes show unless the technique needs none, and nothing has been struck.
Scene sceneOf(const Exercise& exercise, Technique technique);

/// The player's turn to use a technique.
class SolveActivity final : public Activity {
    Q_OBJECT

public:
    /// In a lesson the technique has no name yet, and the player is told where to look.
    enum class Occasion : std::uint8_t { Practice, Lesson };

    /// Without an exercise in which the technique has a step, it makes one.
    explicit SolveActivity(Technique technique, std::optional<Exercise> exercise = {},
                           Occasion occasion = Occasion::Practice);

    Showing show(Notation notation) const override;
    bool finished() const override { return solved_; }
    std::vector<Ink> inks() const override;
    void enter(Candidate candidate, Ink ink) override;
    void takeOffer() override;

    /// Null until the exercise is ready.
    const Drill* drill() const { return drill_ ? &*drill_ : nullptr; }

signals:
    /// Once: at the first help or wrong answer, or else when it is solved.
    void judged(bool unaided);

private:
    View task(Notation notation) const;
    Text reaction(Notation notation) const;
    HintPages help() const;
    void finish();
    void stumble();

    Technique technique_;
    Occasion occasion_;
    std::optional<Drill> drill_;
    Drill::Claim claim_;
    std::optional<Drill::Verdict> verdict_;
    int helped_; ///< The stages of help given so far.
    bool helping_ = false;
    bool unaided_ = true;
    bool solved_ = false;
    Job job_;
};

} // namespace pasapas
