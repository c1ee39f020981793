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
    QString whyThisCell(bool oneOption) const;
    Text verdict() const;
};

} // namespace pasapas
