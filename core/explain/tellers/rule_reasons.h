#pragma once

#include "core/explain/composer.h"
#include "core/explain/tellers/reckoning.h"
#include "core/logic/exclusion.h"
#include "core/logic/sharing.h"
#include "core/logic/ways.h"

namespace pasapas {

/// Finds the reason that a setter would give for what a relation allows: the partner that a digit lacks, a bound, the
/// few runs that fit. Then come a list of the ways and, as the last resort, trying each digit.
class RuleReasons {
    Q_DECLARE_TR_FUNCTIONS(RuleReasons)

public:
    /// The step's first premise is the relation.
    RuleReasons(const Position& position, const Step& step, const Composer& composer);

    /// For its placement, or its removals within the relation.
    Text forConclusions() const;
    /// For its removals outside.
    Text forNeeding(DigitSet digits) const;
    /// Why digits that a set needs are in none of those cells, if some have them as candidates.
    Text forKeeping(DigitSet digits, CellSet cells) const;
    Text forDeadEnd() const;
    /// The same, but empty unless it has more to say than that it fails.
    Text whyItFails() const;
    /// Why one candidate rules out another, if that rests on cases and can be said briefly.
    static Text forExclusion(const Position& position, const Exclusion& exclusion, const Composer& composer);
    /// For the sets of digits that a second sum forbids. `common` reads "in row A".
    Text beside(const std::vector<Text>& common) const;
    const Ways& ways() const { return ways_; }

private:
    using Doubts = CellOptions; ///< The digits of each cell that have still to be ruled out.

    /// The least or the most that some cells make, with its terms.
    struct Bound {
        CellSet cells;
        std::vector<int> terms{};
        int total = 0;
        bool weighted = false; ///< Some cell counts for more than its digit, as the tens of a pill do.
    };

    /// Some sets of digits among which are all the ways, and the words that say why there are no others.
    struct Listing {
        std::vector<DigitSet> sets;
        Text text;
    };
    static constexpr std::size_t mostWaysListed = 5;

    /// Where a digit must be more than the one before, and not just as much.
    enum class Rise : std::uint8_t { Never, InSight, Always };

    /// What some digits in a cell would ask of another, which cannot give it.
    struct Trial {
        Cell cell;
        DigitSet digits;
        Cell other;
        DigitSet asked;
        CellSet helpers; ///< The cells whose candidates it also rests on.
    };

    // These take the doubts that they settle.
    static Text byForm(const Mask& mask, Doubts& doubts);
    Text byForm(const Pair& pair, Doubts& doubts) const;
    Text byForm(const Rising& rising, Doubts& doubts) const;
    Text byForm(const Balance& balance, Doubts& doubts) const;
    Text byForm(const SetChoice& form, Doubts& doubts) const;
    Text byForm(const Holds& holds, Doubts& doubts) const;
    Text byForm(const Ends& ends, Doubts& doubts) const;
    Text byForm(const OneOf& form, Doubts& doubts) const;
    static Text byCases(const Rules& rules, const Relation& relation, const Composer& composer,
                        const CellOptions& options, Doubts& doubts);
    /// For the digits of two cells that have partners, none of which the other cell can be.
    Text byPartners(const Pair& pair, const std::array<Cell, 2>& cells, Doubts& doubts) const;
    /// The cells are in rising order.
    Text byCounting(std::vector<Cell> cells, Rise rise, bool upwards, Doubts& doubts) const;
    /// The sentence for so many cells counted from one whose digit is known, or only bounded.
    static QString countFrom(bool known, bool upwards, int count);
    /// For a between line of which some cell shows which end is the lower.
    Text byDirection(Doubts& doubts) const;
    Text byEnd(const Ends& ends, Cell cell, Cell other, Doubts& doubts) const;
    Text byMiddle(const Ends& ends, Doubts& doubts) const;
    Text byBounds(bool most, Doubts& doubts) const;
    Text byListing(const Listing& listing, Doubts& doubts) const;
    /// Takes the doubts that narrowing once by the relation settles.
    void takeNarrowed(Doubts& doubts) const;
    CellSet cellsIn(const Doubts& doubts) const;

    /// Empty if there are too many ways.
    Text listing() const;
    /// The digits that the rule would allow in the cell that is filled, had it not lost them.
    Text rivalsOfPlacement() const;
    Text setsLeft() const;
    /// Those of a total that are short enough to read, the plainest first.
    std::vector<Listing> listings() const;
    Text byTrying(const CellSet& cells, DigitSet digits) const;
    Text totalNeeds(DigitSet digits) const;
    /// The places of a digit in the relation that all the removals see.
    CellSet placesSeen(Digit digit) const;
    /// The few sets that some cells of an equation can hold, if each has those digits.
    Text termNeeds(DigitSet digits) const;
    /// The fewest digits, of those that no empty cell has, that rule out each set with any of them.
    DigitSet lackedFrom(const std::vector<DigitSet>& sets) const;
    /// Empty if the bounds without it do not show it.
    Text boundsNeed(Digit digit) const;
    /// Empty if the cases do not show it one by one.
    Text casesNeed(Digit digit) const;
    static bool isOfSight(const Rules& rules, const Relation& relation);
    /// How an equation with two sides has come down to a total, if it has.
    Text restOfEquation() const;
    /// These two are empty if they find no reason.
    Text sumFails() const;
    Text boundsFail() const;
    Text equationOf(const Balance& balance) const;
    /// What an equation allows in its only two empty cells, whatever their candidates.
    Pair tableOf(const Balance& balance, const std::array<Cell, 2>& cells) const;
    /// The one with fewest helpers, if a few will do.
    std::optional<Trial> trialOf(Candidate tried) const;
    /// Empty unless a few trials settle every doubt.
    Text byTrials(const Doubts& doubts) const;
    /// Empty if the count reaches the tip.
    Text countingFails(int gap) const;
    /// Why some digits can be in neither cell of a pair.
    Text lackOfPartner(DigitSet digits) const;
    /// "A1 is 5", or "A1 and A2 can only be 1 or 2".
    Text clauseOn(const CellSet& cells, DigitSet digits) const;
    Text stateOf(const CellSet& cells) const;
    /// Of one side of the sum. It lacks terms if the cells cannot be filled at all.
    Bound boundOf(int sign, bool most, std::optional<Cell> without = {}) const;
    /// The least or the most that the empty cells make without a digit, if that misses their total.
    std::optional<Bound> boundWithout(Digit digit) const;
    /// The sentence for the limit that the rest of their side puts on some cells.
    static QString limitBeside(const Bound& beside, const CellSet& cells, bool most);
    static Text additionOf(const Bound& bound) { return reckoningOf(bound.terms); }
    static DigitSet unionOf(const std::vector<DigitSet>& sets);
    /// "1 + 4" for a sum, and otherwise "3-4-5".
    static std::vector<Text> itemsOf(const std::vector<DigitSet>& sets, const Relation& relation);
    static Text figures(const QString& words)
    {
        Text text;
        text.append({words, Role::Strong});
        return text;
    }
    Text say(const QString& pattern, std::initializer_list<Word> words = {}) const
    {
        return composer_.sentence(pattern, words);
    }
    DigitSet at(Cell cell) const { return position_.options(cell); }

    const Position& position_;
    const Rules& rules_;
    const Step& step_;
    const Composer& composer_;
    const Relation& relation_;
    Ways ways_;
    CellSet open_ = relation_.area & position_.emptyCells();
    std::optional<OpenTotal> total_ = openTotalOf(position_, relation_);
    Balance sum_; ///< The relation, if it is a sum; of its empty cells alone, if they have a total.
    CellOptions options_{};
};

} // namespace pasapas
