#pragma once

#include "core/logic/step.h"

#include <QCoreApplication>

namespace pasapas {

enum class Level : std::uint8_t { FirstSteps, WithNotes, Patterns, Chains, Variants, Setting };

struct Lesson {
    const char* key; ///< For the progress file.
    Level level;
    std::vector<Technique> techniques; ///< None for a lesson that is not about a deduction.
    const char* title;
    const char* idea;
    const char* spotting;

    bool is(std::string_view name) const { return name == key; }
};

/// The path from the rules to chains, and its words.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static const std::vector<Lesson>& all();
    /// With no technique, the lesson on backtracking.
    static const Lesson& of(std::optional<Technique> technique);

    /// What a worksheet for a technique may use, ending in it: the easier ones that the lessons have taught by then.
    static std::vector<Technique> taughtUpTo(Technique technique);

    static QString title(const Lesson& lesson) { return tr(lesson.title); }
    static QString name(Level level);
    static QString idea(const Lesson& lesson) { return tr(lesson.idea); }
    /// The idea of a step's lesson and its own gist, with rows and columns the way round that the step has them.
    static QString idea(const Step& step, const Rules& rules);
    static QString spotting(const Lesson& lesson) { return tr(lesson.spotting); }
    /// What sets a technique apart within its family. Empty if it is alone there.
    static QString gist(Technique technique);
};

} // namespace pasapas
