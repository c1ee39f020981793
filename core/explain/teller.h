#pragma once

#include "core/explain/composer.h"
#include "core/explain/explanation.h"

namespace pasapas {

/// What every teller shares: the position, and the parts of an explanation that come straight from a premise.
class Teller {
    Q_DECLARE_TR_FUNCTIONS(Teller)

public:
    Teller(const Trail& before, const Voice& spoken);

protected:
    /// A title and the event's conclusions on the board, with no words yet.
    static Explanation openingOf(const Event& event);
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
