#pragma once

#include "core/logic/technique.h"

#include <QCoreApplication>

namespace pasapas {

struct Lesson {
    const char* key;                   ///< For the progress file.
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

    static QString title(const Lesson& lesson) { return tr(lesson.title); }
    static QString idea(const Lesson& lesson) { return tr(lesson.idea); }
    static QString spotting(const Lesson& lesson) { return tr(lesson.spotting); }
    /// What sets a technique apart within its family. Empty if it is alone there.
    static QString gist(Technique technique);
};

} // namespace pasapas
