#pragma once

#include "core/game/hint_pages.h"
#include "core/game/job.h"
#include "core/learn/drill.h"
#include "ui/learn/activity.h"

namespace pasapas {

/// The board of an exercise. Its notes show unless the technique needs none.
Scene sceneOf(const Exercise& exercise, Technique technique);

/// A worked example: where to look, what to try, and the step.
class Example final : public Activity {
    Q_OBJECT

public:
    Example(Exercise exercise, Technique technique);

    Showing show(Notation notation) const override;
    bool finished() const override { return page_ + 1 == pages_.count(); }
    void takeOffer() override;

private:
    Exercise exercise_;
    HintPages pages_;
    int page_ = 0;
};

/// The player's turn to use a technique.
class Solving final : public Activity {
    Q_OBJECT

public:
    /// Without an exercise, it makes one.
    Solving(Technique technique, std::optional<Exercise> exercise = {});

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
    Text task(Notation notation) const;
    void finish();
    void stumble();

    Technique technique_;
    std::optional<Drill> drill_;
    Drill::Claim claim_;
    std::optional<Drill::Verdict> verdict_;
    std::optional<HintPages> pages_; ///< The help being given, or why the last answer was wrong.
    int page_ = 0;
    int helped_ = 0; ///< The stages of help given so far.
    bool unaided_ = true;
    bool solved_ = false;
    Job job_;
};

} // namespace pasapas
