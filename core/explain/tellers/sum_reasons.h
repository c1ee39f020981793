#pragma once

#include "core/explain/composer.h"
#include "core/logic/fillings.h"

namespace pasapas {

/// Finds the reason that a person would give for what a sum allows, the plainest first: the few ways to make the total,
/// the least and the most that the other cells can make, a digit that is taken. Trying each digit is the last resort.
class SumReasons {
    Q_DECLARE_TR_FUNCTIONS(SumReasons)

public:
    /// The step's first premise is the sum.
    SumReasons(const Position& position, const Step& step, const Composer& composer);

    /// For its placement, or its removals within the sum.
    Text forConclusions() const;
    Text forNeeding(DigitSet digits) const;
    Text forDeadEnd() const;
    /// For the sets of digits that another sum forbids. `common` reads "in row A".
    Text beside(const Sum& other, const std::vector<Text>& common) const;

private:
    using Doubts = std::array<DigitSet, maxCells>; ///< The digits of each cell that have still to be ruled out.

    /// Some sets of digits among which are all the ways, and the words that say why there are no others.
    struct Listing {
        std::vector<DigitSet> sets;
        Text text;
    };
    /// The least or the most that some cells can make, with its terms.
    struct Bound {
        int total = 0;
        std::vector<Digit> terms{};
    };

    /// Those short enough to read, the plainest first.
    std::vector<Listing> listings() const;
    /// No terms if the cells cannot be filled at all.
    Bound boundOf(const CellSet& cells, bool most) const;
    /// These take the doubts that they settle.
    Text byListing(const Listing& listing, Doubts& doubts) const;
    Text byBounds(bool most, Doubts& doubts) const;
    Text byPartner(Cell cell, Doubts& doubts) const;
    /// The least or the most that the open cells make without a digit, if that misses their total.
    std::optional<Bound> boundWithout(Digit digit) const;
    Text byDoingWithout(Digit digit) const;
    Text byTrying(const CellSet& cells, DigitSet digits) const;
    bool any(const Doubts& doubts) const;
    static Text additionOf(const std::vector<Digit>& terms);
    static Text additionOf(const Bound& bound);
    static std::vector<Text> additionsOf(const std::vector<DigitSet>& sets);

    const Position& position_;
    const Rules& rules_;
    const Step& step_;
    const Composer& composer_;
    Fillings ways_;
    bool different_; ///< The open cells all see each other.
};

} // namespace pasapas
