#pragma once

#include "core/logic/finder.h"
#include "core/logic/holdings.h"
#include "core/logic/techniques/clues.h"

#include <map>

namespace pasapas {

/// Looks for tallies. A whole is worth a known amount, and is cut into pieces, each of which must be worth at least so
/// much. Whatever would take a piece beyond its least by more than is to spare can be ruled out. Any cutting is sound,
/// so this packs the clues that ask most, and groups the other cells by sight.
class Tallier {
public:
    Tallier(const Position& position, StepSink& found) : position_(position), found_(found) {}

    /// Tries each class of digits from below and from above. The empty class stands for adding up.
    void tally(const Basis& whole, std::span<const DigitSet> classes);
    /// Whether a step is in hand that is plainer than any to come, or there is no more time.
    bool satisfied() const { return budget_.over() || (!found_.wantsAll() && !steps_.empty()); }
    /// Hands over the steps, the shortest first.
    void finish();

private:
    struct Known {
        Tally::Piece piece;
        Holdings holdings;
        bool straddles;                          ///< It has cells for the whole and cells against it.
        mutable std::optional<DigitSet> asked{}; ///< The last class, and the range for it.
        mutable std::pair<int, int> range{};

        /// The least and the most that it is worth in a tally.
        std::pair<int, int> rangeIn(const Tally& tally) const;
    };
    struct Offer {
        const Known* known;
        int gain;
    };
    using Packing = std::vector<const Known*>;

    const Known* known(const Tally::Piece& piece);
    void tryWorths(Tally tally, const std::vector<const Known*>& clues);
    /// The clues, and then the other cells.
    std::optional<Packing> completed(Packing packing, bool bySight);
    /// A few clauses a step. Only if no piece loses anything does it look for digits that one cannot do without.
    std::vector<Step> conclusionsOf(Tally tally, const Packing& packing, int spare) const;
    void citeAll(Step& step, const Tally& tally) const;
    /// Returns whether it concludes anything, be that too long to tell.
    bool addSteps(const Tally& bare, const Packing& packing);

    const Position& position_;
    StepSink& found_;
    /// A 9×9 board needs far less. On a large one, the simplest wholes come first.
    Budget budget_ = found_.budget().share(400 * Budget::millisecond);
    Equation whole_;
    CellSet open_;
    std::map<std::vector<int>, std::optional<Known>> known_;
    std::vector<std::pair<CellSet, Packing>> rests_; ///< How the cells that clues leave of this whole were grouped.
    std::multimap<int, Step> steps_;
};

} // namespace pasapas
