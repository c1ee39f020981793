#pragma once

#include "core/explain/composer.h"
#include "core/explain/explanation.h"
#include "core/setter/conflict.h"
#include "core/setter/unneeded.h"

namespace pasapas {

/// Tells a setter about some of a puzzle's clues, and lights them.
class ClueTeller {
    Q_DECLARE_TR_FUNCTIONS(ClueTeller)

public:
    /// The puzzle must outlive it.
    ClueTeller(const Puzzle& puzzle, Notation notation)
        : puzzle_(puzzle), notation_(notation), composer_(*puzzle.rules, notation)
    {
    }

    Explanation conflict(const Conflict& conflict) const;
    Explanation unneeded(const std::optional<Unneeded>& unneeded) const;

private:
    /// "Thermometer (A1–B3, D4–F4)", "E5 = 7".
    std::vector<Text> itemsOf(const Clues& clues, Role role) const;
    QString placeOf(const Constraint& constraint) const;
    Highlights light(const Clues& clues, Role role) const;
    Text sizeOf(const Conflict& conflict) const;

    const Puzzle& puzzle_;
    Notation notation_;
    Composer composer_;
};

} // namespace pasapas
