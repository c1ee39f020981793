#pragma once

#include "core/learn/lessons.h"
#include "core/learn/progress.h"

namespace pasapas {

/// One thing to do in Learn.
struct Task {
    enum class Kind : std::uint8_t {
        Practice,
        Lesson,
        Revision, ///< One exercise, of a technique that has come due.
        Mixed,    ///< Exercises that do not name their technique.
        Placement,
    };

    Kind kind{};
    Technique technique{};
    const Lesson* lesson = nullptr; ///< Only for a lesson.

    friend bool operator==(const Task&, const Task&) = default;
};

/// The way from the rules to the rarest technique, for one player on one day.
class Path {
    Q_DECLARE_TR_FUNCTIONS(Path)

public:
    Path(Progress progress, QDate today) : progress_(std::move(progress)), today_(today), secure_(progress_.secure()) {}

    /// First what has given trouble, then what has come due, and then the easiest that is new.
    Task next() const;
    /// The classic techniques, easiest first, and then those of the variants, which the path does not lead to.
    static const std::vector<Technique>& order();
    /// Easiest first.
    std::vector<Technique> due() const;
    /// What a mixed drill draws on: what is due or, failing that, the patterns that are known.
    std::vector<Technique> mixture() const;
    /// The easiest classic technique that the tutor does not take them to know, or else the hardest.
    Technique justBeyond() const;

    static QString title(const Task& task);
    QString reason(const Task& task) const;
    /// How a technique stands, in a word or two. Empty if there is nothing to go by.
    QString standing(Technique technique) const;

private:
    Task taskFor(Technique technique) const;

    Progress progress_;
    QDate today_;
    std::set<Technique> secure_;
};

/// A short test of where a player stands. Each exercise halves what is in doubt, so there are four at most.
class Placement {
public:
    static constexpr int mostExercises = 4;

    bool finished() const { return passed_ + 1 == failed_; }
    Technique question() const;
    void answer(bool right);
    /// The hardest that was found to be known.
    std::optional<Technique> result() const;

private:
    static constexpr std::array rungs{
        Technique::CrossHatch, Technique::DeepFiller,    Technique::Claiming, Technique::HiddenPair,
        Technique::XWing,      Technique::TwoStringKite, Technique::XyzWing,  Technique::UniqueRectangle,
        Technique::Colouring,  Technique::XyChain,       Technique::AlsXz};

    int middle() const { return (passed_ + failed_) / 2; }

    int passed_ = -1;
    int failed_ = static_cast<int>(rungs.size());
};

} // namespace pasapas
