#pragma once

#include "core/explain/explanation.h"
#include "core/logic/recording.h"

#include <QCoreApplication>

namespace pasapas {

/// Backtracking as a few lines that a pupil could write, and where a recorded walk is in them.
class Algorithm {
    Q_DECLARE_TR_FUNCTIONS(Algorithm)

public:
    enum class Part : std::uint8_t { Name, Fill, DeadEnd, Full, Choose, Loop, Write, Call, Recurse, Undo, Exhausted };

    struct Line {
        Part part{};
        int indent = 0;
        QString words;
    };

    /// What one step has done.
    struct Moment {
        std::vector<Fork> stack{};
        std::vector<Part> run{}; ///< In order, so the last is the running line.
        int failing = 0;         ///< How many forks, from the innermost, a dead end has just refuted the option of.
        bool solved = false;
    };

    static std::vector<Line> lines(const Method& method);
    /// Until it has `concluded`, a dead end has only been seen.
    static Moment at(const Recording& recording, int step, bool concluded = true);
    /// Whether a step writes the one option that a fork has left, which takes no guess.
    static bool takesLastOption(const Event& event, const Trail& before);
};

} // namespace pasapas
