#pragma once

#include "core/explain/teller.h"

namespace pasapas {

/// What the tellers of every family of steps share.
class StepTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(StepTeller)

public:
    StepTeller(const Step& told, const Trail& before, const Voice& spoken);

    /// Ends the telling of a pattern with the digits that its removals decide.
    void addDecided(Explanation& told) const;

protected:
    Explanation opening() const { return openingOf(step); }
    /// For a pattern: the opening, with just the candidates that the premises use.
    Explanation patternOpening() const;
    /// Gives the candidates of some digits in some cells a role. Those that the step removes keep theirs.
    void mark(Highlights& marks, const CellSet& cells, DigitSet digits, Role role) const;
    /// "A1 and A2 cannot be 5." or "A1 must be 5.": where the step is going.
    Text headline() const;
    /// The same after its reason: "So A1 and A2 cannot be 5."
    Text therefore() const;
    /// Given that one of some cells holds a digit: "E5 shares box 5 with F6 and column 5 with G5, so it is not 1."
    Text seenBy(const CellSet& holders, DigitSet digits, const CellSet& targets) const;
    /// The position with only those removals that the step needs, so that no reason leans on more than is drawn.
    Position loosened() const;
    /// The cells that the step removes a digit from.
    CellSet targetsOf(Digit digit) const;

    /// Whether all that it does is decide one cell.
    bool onlyDecides() const;

    CellSet premiseCells() const;
    /// The cells of all the premises' options.
    CellSet premisePlaces() const;
    std::vector<HouseId> premiseHouses() const;
    /// The digits of the premises about houses.
    DigitSet premiseDigits() const;

    /// The houses that hold all of some cells and lose a candidate.
    std::vector<HouseId> housesStruck(const CellSet& cells) const;

    const Step step;                      ///< Less the digits that its removals decide,
    const std::vector<Candidate> decided; ///< which are these.

private:
    /// The removals as clauses, one for each set of cells that lose the same digits.
    Text denials() const;
    Text byBonds(std::vector<Bond> bonds, DigitSet digits, const CellSet& targets) const;
};

} // namespace pasapas
