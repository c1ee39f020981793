#pragma once

#include "core/explain/step_teller.h"
#include "core/logic/holdings.h"

namespace pasapas {

/// Tells a tally: what the whole has, a line for what each piece needs, and how little that leaves.
class TallyTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(TallyTeller)

public:
    /// One or more pieces, with the digits that bring them to their limit.
    struct Part {
        CellSet cells;
        std::vector<RelationId> relations{};
        int limit = 0; ///< As it is spoken: the most, in a tally that goes by that.
        std::vector<int> terms{};
        std::vector<Text> ways{};
        std::vector<int> without{};        ///< Its terms at best, without the digit that it needs.
        std::vector<Candidate> tried{};    ///< The removals that take it beyond its limit,
        int beyond = maxCells * maxDigits; ///< and the least that it is then worth.
    };

    TallyTeller(const Step& told, const Trail& before, const Voice& spoken);

    Explanation deduction() const;
    View whereToLook() const;
    View whatToTry() const;
    /// What the empty cells of the whole must have, with those cells picked out.
    View whole() const;
    /// The pieces that the argument rests on, and the line of each.
    std::vector<Part> parts() const;
    std::vector<View> lines(const std::vector<Part>& all) const;
    /// Whether a part is told by the most that it can have.
    bool byMost(const Part& part) const { return tally_.most == part.cells.intersects(plus_); }

private:
    bool counts() const { return !tally_.counted.empty(); }
    /// Whether its worth is just how many of the digits it holds.
    bool isPlainCount(const Part& part) const;
    Text houses() const;
    Text knownSums() const;
    /// Of a sum: the known totals, the digits placed and the empty cells, each on its side.
    Text equation() const;
    Text remainder() const;
    /// Adds what a piece holds at its limit, and beyond it, to its part.
    void addTerms(const Tally::Piece& piece, const Holdings& holdings, Part& part) const;
    Text trialOf(const Part& part) const;
    /// Why a clue must hold one of the digits counted. Empty if that is not plain.
    Text whyAny(const Part& part) const;
    Text boundOf(const Part& part) const;
    /// The sentence for the totals of the shaded cells and the framed.
    QString bothSides(bool leastIsNone) const;
    Text balance(const std::vector<Part>& parts) const;

    const Tally& tally_;
    Equation whole_;
    CellSet plus_;  ///< The empty cells that count for the whole,
    CellSet minus_; ///< and against it.
    int amount_;    ///< What those come to.
};

} // namespace pasapas
