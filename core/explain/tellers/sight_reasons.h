#pragma once

#include "core/explain/composer.h"

namespace pasapas {

/// The reasons of a skyscraper clue. It has dozens of cases, and nobody goes through them: people count the buildings
/// that would be seen.
class SightReasons {
    Q_DECLARE_TR_FUNCTIONS(SightReasons)

public:
    SightReasons(const Rules& rules, const Relation& relation, const Composer& composer, const CellOptions& options);

    /// Takes the doubts that it settles.
    Text forDoubts(CellOptions& doubts) const;
    /// These two are empty if counting does not show it.
    Text forNeeding(Digit digit, const CellSet& holders) const;
    Text forDeadEnd() const;

private:
    using Heights = std::vector<DigitSet>; ///< The options of the cells, nearest first.

    // Each gives the clause that ends "If…, then…", or none.
    Text miscount(const Heights& heights, std::optional<std::size_t> tried = {}) const;
    Text tooMany(const Heights& heights) const;
    Text tooFew(const Heights& heights, std::optional<std::size_t> tried) const;

    const std::vector<Cell>& cells_;
    const Composer& composer_;
    Digit tallest_;
    int wanted_;
    Heights heights_;
};

} // namespace pasapas
