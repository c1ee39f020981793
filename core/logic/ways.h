#pragma once

#include "core/logic/step.h"

#include <functional>
#include <span>

namespace pasapas {

/// A house sum with many empty cells is more arithmetic than anyone would do.
inline bool isWorthWorkingOut(const Position& position, const Relation& relation)
{
    constexpr int mostOpen = 5;
    return relation.stated() || (relation.area & position.emptyCells()).size() <= mostOpen;
}

/// The ways in which the candidates left can meet a relation, or a few premises at once. Cells that share out a
/// set of digits, as a cage's do, are worked out set by set. Others are tried one by one only once few are in doubt, as
/// a person would; until then the relations just narrow each other.
class Ways {
public:
    /// The places of a house's premise must lie among the cells of the others. The position must outlive this.
    Ways(const Position& position, std::span<const Premise> premises);
    Ways(const Position& position, const Premise& premise) : Ways(position, {&premise, 1}) {}
    Ways(const Ways&) = delete;
    Ways& operator=(const Ways&) = delete;

    const CellSet& open() const { return open_; }
    bool possible() const { return possible_; }
    /// For a cell of the premises, the digits that some way puts there.
    DigitSet usable(Cell cell) const { return usable_[cell.index()]; }
    /// The empty cells where some way has the digit.
    CellSet holdersOf(Digit digit) const;
    bool forces(Candidate candidate) const { return usable(candidate.cell) == DigitSet{candidate.digit}; }
    /// If the empty cells of the first premise share out a set of digits, those that are left.
    const std::vector<DigitSet>& sets() const { return sets_; }
    /// The digits that all of those sets have.
    DigitSet needed() const;
    /// Whether a digit lies within what its cell can be, and another cell can have it. Then no bound and no list of
    /// sets rules it out, and a reader has to try it.
    bool needsTrial(Candidate candidate) const;
    /// Whether no way allows it, in those cells or in one that sees some of them.
    bool rulesOut(Candidate candidate) const;
    /// All such candidates of other cells.
    std::vector<Candidate> ruledOutAround() const;
    /// Whether there is a way, or may be, if the cells had these options instead.
    bool feasible(CellOptions options) const;
    /// Every way, if there are no more than that many.
    std::optional<std::vector<CellOptions>> list(std::size_t most) const;

    /// Calls `visit` with each way to fill some of the cells that narrowing does not refute, and with what it leaves
    /// the others. Returns false if it gave up, after trying that many digits.
    bool fill(const CellSet& cells, int mostTried, const std::function<void(const CellOptions&)>& visit) const;

    /// What one relation makes of its cells by narrowing alone, if a candidate is true. Nothing if it then fails.
    static std::optional<CellOptions> given(const Position& position, const Relation& relation, Candidate supposed);

private:
    /// For one relation that shares out a set, or two that do so in sight of each other. Returns whether they are such.
    bool shareSets();
    bool propagate(CellOptions& options) const;
    bool fillFrom(const CellOptions& options, const CellSet& cells, int& left,
                  const std::function<void(const CellOptions&)>& visit) const;
    CellSet doubtsIn(const CellOptions& options) const;
    /// Calls `visit` with each way until it returns true, and returns whether it did.
    template <typename Visit>
    bool search(CellOptions options, Visit visit) const;

    const Position& position_;
    std::vector<Relation> made_; ///< For the premises that are no relation.
    std::vector<const Relation*> relations_;
    CellSet open_;
    bool possible_ = false;
    CellOptions usable_{};
    std::vector<DigitSet> sets_;
    std::vector<CellOptions> samples_; ///< Some ways, if they have been tried.
};

} // namespace pasapas
