#pragma once

#include "core/explain/composer.h"
#include "core/explain/explanation.h"

namespace pasapas {

/// What the tellers of every family of steps share: the step, its position, and the parts of an explanation that
/// come straight from a premise.
class Teller {
    Q_DECLARE_TR_FUNCTIONS(Teller)

public:
    Teller(const Step& told, const Trail& before, const Voice& spoken);

protected:
    /// A title and the step's conclusions on the board, with no words yet.
    Explanation opening() const;
    Text say(const QString& pattern, std::initializer_list<Word> words = {}) const
    {
        return composer.sentence(pattern, words);
    }

    /// Shows the cell's houses, the digits that block it, and the sets missing from each house.
    void showCell(Cell cell, Explanation& told) const;
    /// Shows the house, and what blocks the digit in its cells. Returns the houses that do the blocking.
    std::vector<HouseId> showBlockers(HousePremise premise, Highlights& marks) const;
    /// The candidates of each empty cell of the house, one set above the other.
    std::vector<SetRow> candidateRows(HousePremise premise) const;
    /// The premise's options that no placed digit blocks, but that have been removed.
    std::vector<Candidate> struckOptions(const Premise& premise) const;
    /// Strikes those options on the board, and returns the sentence that recalls them; empty if there are none.
    Text recallStruck(const Premise& premise, Highlights& marks) const;

    /// For a pattern: the opening, with just the candidates that the premises use.
    Explanation patternOpening() const;
    /// Gives the candidates of some digits in some cells a role. Those that the step removes keep theirs.
    void mark(Highlights& marks, const CellSet& cells, DigitSet digits, Role role) const;
    /// "That rules out the 5 in A1 and A2."
    Text ruledOut() const;
    /// The removals, a digit at a time, for a list.
    std::vector<Text> removals() const;
    CellSet premiseCells() const;
    std::vector<HouseId> premiseHouses() const;
    /// The digits of the premises about houses.
    DigitSet premiseDigits() const;

    const Step& step;
    const Trail& trail;
    const Position& position;
    const Rules& rules;
    Voice voice;
    Composer composer;

private:
    SetRow rowOf(Cell cell, Text label) const;
    static QString setLetter(HouseKind kind);
};

} // namespace pasapas
