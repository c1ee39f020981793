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
    enum class Occasion : std::uint8_t {
        Practice, ///< It asks for the pattern too.
        Own,      ///< A position of the player's own game, in which any pattern will do.
        Mixed,    ///< The same, without naming the technique.
        Lesson,   ///< The technique has no name yet, and the player is told where to look.
    };

    /// Without an exercise in which the technique has a step, it makes one, other than the `last`.
    explicit SolveActivity(Technique technique, std::optional<Exercise> exercise = {},
                           Occasion occasion = Occasion::Practice, std::optional<Exercise> last = {});

    Showing show(Notation notation) const override;
    bool finished() const override { return solved_; }
    std::vector<Ink> inks() const override;
    void enter(Candidate candidate, Ink ink) override;
    void takeOffer() override;

    /// Judges it in the background.
    void offer(const Reasoning& reasoning);
    /// Digits written beyond a bookmark, in order. Returns whether they have shown the pattern.
    bool tryOut(const std::vector<Candidate>& written);

    /// Of the latest answer.
    std::optional<Drill::Verdict> verdict() const { return verdict_; }
    /// Whether the board is the answer's, and no longer the player's.
    bool showsAnswer() const { return helping_ && helped_ > help().leadCount(); }
    Job& job() { return job_; }
    /// Null until the exercise is ready.
    const Drill* drill() const { return drill_ ? &*drill_ : nullptr; }

signals:
    void ready();
    /// Once: at the first help or wrong answer, or else when it is solved.
    void judged(bool unaided);

private:
    View task(Notation notation) const;
    Text reaction(Notation notation) const;
    HintPages help() const;
    void take(Drill::Verdict verdict);
    /// Counts an answer that is beside the point. A few are forgiven.
    void stray();
    Explanation toldOfPattern(Notation notation) const;
    void finish();
    void stumble();

    Technique technique_;
    Occasion occasion_;
    std::optional<Drill> drill_;
    Drill::Claim claim_;
    std::optional<Judgement> offered_; ///< If the latest answer was a pattern.
    std::optional<Drill::Verdict> verdict_;
    int strays_ = 0;
    int helped_; ///< The stages of help given so far.
    bool helping_ = false;
    bool unaided_ = true;
    bool solved_ = false;
    Job job_;
};

} // namespace pasapas
