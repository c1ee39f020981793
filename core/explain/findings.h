#pragma once

#include "core/explain/explanation.h"
#include "core/setter/diagnosis.h"

namespace pasapas {

/// A diagnosis in words.
class Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    static Explanation of(const Puzzle& puzzle, const Diagnosis& diagnosis, Notation notation);
    static QString typosHeading(const Diagnosis& diagnosis);
    /// What to do about one typo.
    static Text of(const Rules& rules, const TypoFix& mend, Notation notation);
    /// The cells where the two solutions differ.
    static CellSet differing(const Diagnosis& diagnosis);
};

} // namespace pasapas
