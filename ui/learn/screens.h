#pragma once

#include "core/explain/wording.h"
#include "core/learn/lessons.h"
#include "ui/learn/activity.h"

#include <memory>

namespace pasapas {

/// Lays a lesson out: the idea, how to spot it, a worked example, and the player's turn.
class Screens {
    Q_DECLARE_TR_FUNCTIONS(Screens)

public:
    /// A screen is made only when it is reached.
    using Maker = std::function<std::unique_ptr<Activity>()>;

    /// `featured` is one of the lesson's techniques, if it has any.
    static std::vector<Maker> of(const Lesson& lesson, Technique featured);

private:
    static Maker telling(const char* title, Wording words, const Scene& scene, const Highlights& highlights = {});
    static std::vector<Maker> ofTechnique(const Lesson& lesson, Technique technique);
    static std::vector<Maker> ofRules(const Lesson& lesson);
    static std::vector<Maker> ofNotes(const Lesson& lesson);
    static std::vector<Maker> ofBacktracking(const Lesson& lesson);
    static std::vector<Maker> ofSeventeen(const Lesson& lesson);
};

} // namespace pasapas
