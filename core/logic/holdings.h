#pragma once

#include "core/board/equation.h"
#include "core/logic/step.h"

namespace pasapas {

/// So much for each digit.
using Amounts = std::array<std::int16_t, maxDigits>;

inline int worthOf(const Amounts& counts, const Amounts& worths)
{
    int worth = 0;
    for (int index = 0; index < maxDigits; ++index)
        worth += counts[index] * worths[index];
    return worth;
}

/// The digits that a piece of a tally can hold, in any order, each counted by the weight of its cell.
class Holdings {
public:
    static constexpr int mostCells = 20;
    struct Holding {
        Amounts counts{};
        std::uint64_t key = 0;                     ///< The counts, quick to compare.
        std::array<DigitSet, mostCells> options{}; ///< What it leaves to each empty cell that the piece speaks of.
    };

    /// Nothing if there is no way, or there are more than a person could see through.
    static std::optional<Holdings> of(const Position& position, const Tally::Piece& piece, const Equation& whole);

    const std::vector<Holding>& all() const { return all_; }
    /// The least and the most that it can be worth.
    std::pair<int, int> range(const Amounts& worths) const;
    /// The candidates that it can have only by being worth more than that.
    std::vector<Candidate> beyond(const Amounts& worths, int most) const;
    /// The digits that it has whenever it is worth no more than that.
    DigitSet needed(const Amounts& worths, int most) const;
    /// Nothing if it cannot have the candidate at all.
    std::optional<int> leastWith(Candidate candidate, const Amounts& worths) const;

private:
    void add(const CellSet& counted, const Equation& whole, const CellOptions& way);
    /// For cells of one weight that see each other, and may share one of those sets with the rest of `cells_`.
    bool addSets(const Position& position, const CellSet& counted, int weight, std::span<const DigitSet> sets);
    Holding& holdingOf(const Amounts& counts);

    std::vector<Cell> cells_;
    std::vector<Holding> all_;
};

/// What each digit is worth in a tally.
Amounts worthsOf(const Tally& tally);
/// What the empty cells of its whole are worth between them.
int openWorthOf(const Position& position, const Tally& tally, const Equation& whole);

/// Whether a tally gives a step's conclusions in that position. Only the pieces that speak of `changed` are worked out.
bool tallyGives(const Position& position, const Step& step, const CellSet& changed);

} // namespace pasapas
