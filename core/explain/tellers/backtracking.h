#pragma once

#include "core/explain/teller.h"

namespace pasapas {

class BacktrackingTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(BacktrackingTeller)

public:
    using Teller::Teller;

    Explanation guess(Candidate tried) const;
    Explanation deadEnd(const Premise& premise) const;
    Explanation backtrack() const;

private:
    QString whyThisCell(Cell cell) const;
    Text verdict() const;
    /// That every option of each cell since the latest guess has failed, and what follows.
    Text exhaustion(const std::vector<Fork>& forks) const;
    /// Whether the guesses are a search's, which goes through the options of a cell, and not a proof's.
    bool searching() const { return voice.guesses != GuessReason::Supposition; }
};

} // namespace pasapas
