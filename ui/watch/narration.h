#pragma once

#include "core/search/solver.h"
#include "ui/transport/solve.h"

#include <QCoreApplication>

namespace pasapas {

/// What Watch says before a solve's first step, and after its last.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    static Text opening(const Solve& solve);
    /// `solutions` are those of the puzzle's givens.
    static Text ending(const Solve& solve, const Solutions& solutions);
};

} // namespace pasapas
