#pragma once

#include "core/explain/explanation.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas {

/// The answer to "why not?" in a sentence. Where the position itself shows the reason, it gives that too.
class Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    static View on(const Position& position, Candidate candidate, Answer::Kind kind, Notation notation);
    /// The sentence that closes a proof. If that ends in a digit which rules the candidate out, it says so.
    static View after(const Proof& proof, const Position& start, Candidate candidate, Answer::Kind kind,
                      Notation notation);
};

} // namespace pasapas
