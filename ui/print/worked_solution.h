#pragma once

#include "core/explain/explanation.h"
#include "ui/paint/scene.h"

namespace pasapas {

struct WorkedStep {
    Scene scene;
    Explanation told;
    Text routine{}; ///< The singles that follow, which need no picture of their own.
};

/// A solve for paper: each notable step with its picture.
class WorkedSolution {
    Q_DECLARE_TR_FUNCTIONS(WorkedSolution)

public:
    /// The puzzle has one solution.
    static std::vector<WorkedStep> of(const Puzzle& puzzle, Notation notation, const std::stop_token& stop);
};

} // namespace pasapas
