#pragma once

#include "ui/paint/scene.h"
#include "ui/print/illustration.h"

namespace pasapas {

enum class ExerciseKind : std::uint8_t { Sets, Tree };

/// A page to fill in, or the same page filled: a board beside the task, and the parts under them.
struct ExerciseSheet {
    struct Part {
        QString heading;
        Illustration drawing;
        int share = 1; ///< Of the room, against the other parts'.
    };

    Scene scene;
    std::vector<Text> task{};
    std::vector<Part> parts{};
    QString caption{};
};

struct AnsweredExercise {
    ExerciseSheet blank;
    ExerciseSheet filled;
};

} // namespace pasapas
