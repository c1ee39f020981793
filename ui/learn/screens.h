#pragma once

#include "core/learn/exercise.h"
#include "core/learn/lessons.h"
#include "ui/learn/activity.h"

#include <memory>

namespace pasapas {

/// Lays a lesson out: a tour of one board, the player's turn on another, and last the rule and its name.
class Screens {
    Q_DECLARE_TR_FUNCTIONS(Screens)

public:
    /// A screen is made only when it is reached.
    using Maker = std::function<std::unique_ptr<Activity>()>;

    /// `featured` is one of the lesson's techniques, if it has any.
    static std::vector<Maker> of(const Lesson& lesson, Technique featured);

private:
    static Maker rule(const Lesson& lesson, const Scene& scene, const Highlights& highlights = {});
    static Maker ruleOf(const Lesson& lesson, const Exercise& exercise, const Step& step);
    static std::vector<Maker> ofTechnique(const Lesson& lesson, Technique technique);
    static std::vector<Maker> ofRules(const Lesson& lesson);
    static std::vector<Maker> ofNotes(const Lesson& lesson);
    static std::vector<Maker> ofBacktracking(const Lesson& lesson);
    static std::vector<Maker> ofVariant(const Lesson& lesson);
    static std::vector<Maker> ofSeventeen(const Lesson& lesson);
};

} // namespace pasapas
