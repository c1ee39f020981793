#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"
#include "core/logic/step.h"

#include <stop_token>

namespace pasapas {

/// A position of a proper puzzle, to teach from.
struct Exercise {
    Puzzle puzzle;
    Position position;

    /// The puzzle line, the digits so far and the candidates struck, between tabs.
    std::string line() const;
    static std::optional<Exercise> fromLine(std::string_view line);

    /// The step of the easiest technique that has one, if that is no harder than this.
    std::optional<Step> easiestStep(Technique hardest = Technique::ForcingNet) const;
    /// The same with its lines moved and its digits renamed, on a board that allows it.
    Exercise disguised(Random& random) const;
};

/// Makes one puzzle, and looks along its solve for a moment when the technique is the easiest move.
std::optional<Exercise> tryExercise(Technique technique, Random& random, const std::stop_token& stop = {});

} // namespace pasapas
