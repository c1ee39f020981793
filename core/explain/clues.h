#pragma once

#include "core/explain/teller.h"

namespace pasapas {

/// The stages of a hint that come before the answer, and give none of it away.
class Clues : public Teller {
    Q_DECLARE_TR_FUNCTIONS(Clues)

public:
    using Teller::Teller;

    View whereToLook() const;
    View whatToTry() const;

private:
    View patternToLookFor() const;
    QString patternQuestion() const;
    /// The house to point at for a step about one cell: naming the cell would leave nothing to find.
    HouseId houseAround(Cell cell) const;
};

} // namespace pasapas
