#pragma once

#include "core/explain/composer.h"

namespace pasapas {

/// What follows in one case of a relation, as the clause that ends "If…, then…". The options given must keep the
/// case's masks.
class CaseClauses {
    Q_DECLARE_TR_FUNCTIONS(CaseClauses)

public:
    struct Clause {
        Text text;
        int leaps = 0; ///< The things that it leaves the reader to work out.
        int miss = 0;  ///< By how much a total's cells are too large or, below 0, too small.
        Text common{}; ///< The same without naming the total's cells, if that could do for other cases too.
    };

    CaseClauses(const Rules& rules, const Relation& relation, const Composer& composer)
        : rules_(rules), relation_(relation), composer_(composer)
    {
    }

    /// All that the case makes of the options. Nothing if it fails.
    std::optional<CellOptions> narrowed(const OneOf::Case& one, CellOptions options) const;
    /// Why it fails.
    Clause failing(const OneOf::Case& one, const CellOptions& options) const;
    /// Why a case that holds allows none of the doubts.
    Clause excluding(const OneOf::Case& one, const CellOptions& options, CellOptions doubts) const;

    /// A sentence on the least and the most that a total's cells make. They must have both.
    Text rangeOf(const Relation& part, const CellOptions& options) const;

private:
    Clause totalFails(const Relation& part, const CellOptions& options) const;
    /// For a total that some sets of digits could make, but for the other cells of its house.
    Clause restFails(const Relation& part, const std::vector<DigitSet>& sets, const CellOptions& options) const;
    Clause holdingFails(const Relation& part, const CellOptions& options) const;
    // These take the doubts that they settle.
    Clause byTotal(const Relation& part, const CellOptions& options, CellOptions& doubts) const;
    Clause bySets(const Relation& part, const std::vector<DigitSet>& own, const CellOptions& options,
                  CellOptions& doubts) const;
    Clause byTotalsBounds(const Relation& part, const CellOptions& options, CellOptions& doubts) const;
    Text byHolding(const Relation& part, const CellOptions& options, CellOptions& doubts) const;

    /// The sets of different digits with that total that the cells' own options allow.
    static std::vector<DigitSet> setsFor(const Relation& part, const CellOptions& options);
    /// Whether the other cells of a house can do without those digits.
    bool leavesEnough(const Relation& part, DigitSet set, const CellOptions& options) const;
    /// The digits of the least or the most that a total's cells make, but for one. Nothing if they cannot be filled.
    static std::optional<std::vector<int>> extremeIn(const Relation& part, const CellOptions& options, bool most,
                                                     std::optional<Cell> without = {});
    /// "A1 and A2", or "the cells from A1 to A5".
    Text spanOf(const Relation& part) const;
    /// "1 + 4" for each.
    static std::vector<Text> additionsOf(const std::vector<DigitSet>& sets);
    Text phrase(const QString& pattern, std::initializer_list<Word> words = {}) const
    {
        return composer_.phrase(pattern, words);
    }

    const Rules& rules_;
    const Relation& relation_;
    const Composer& composer_;
};

} // namespace pasapas
