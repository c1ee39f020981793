#pragma once

#include "core/explain/explanation.h"
#include "core/learn/drill.h"

namespace pasapas {

/// Why a wrong answer to an exercise does not follow. It speaks only of the cell that was tried, so the exercise is
/// still there to be solved.
class Objection {
    Q_DECLARE_TR_FUNCTIONS(Objection)

public:
    /// With no technique, it gives away nothing of which is wanted.
    static View to(Drill::Claim claim, const Position& position, std::optional<Technique> technique, Notation notation);

private:
    static QString toStriking(std::optional<Technique> technique);
};

} // namespace pasapas
