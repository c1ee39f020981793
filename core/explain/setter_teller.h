#pragma once

#include "core/explain/explanation.h"
#include "core/setter/equivalence.h"
#include "core/setter/fewest_trace.h"

#include <QCoreApplication>

#include <chrono>

namespace pasapas {

/// What the setter's tools find, in words.
class SetterTeller {
    Q_DECLARE_TR_FUNCTIONS(SetterTeller)

public:
    /// How to carry it out by hand.
    static Text of(const Transformation& transformation, const Rules& rules, Notation notation);
    static Explanation of(const Unavoidable& set, const Puzzle& puzzle, Notation notation);
    /// A line for a list.
    static QString summaryOf(const Unavoidable& set, const Puzzle& puzzle, Notation notation);
    static Explanation of(const FewestTrace& trace, int moment, const Rules& rules, Notation notation);
    static QString progress(int done, int total, std::chrono::duration<double> spent, qint64 found);
};

} // namespace pasapas
