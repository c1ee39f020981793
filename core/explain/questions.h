#pragma once

#include "core/explain/teller.h"

namespace pasapas {

/// What to ask a class before an event is told. It says where to look, and no more.
class Questions : public Teller {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    using Teller::Teller;

    Explanation before(const Event& event) const;

private:
    View beforeGuess(Cell cell) const;
    View beforeDeadEnd(const Premise& unmet) const;
};

} // namespace pasapas
