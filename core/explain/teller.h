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
    /// The candidates of each empty cell of the house, as SetPictures::ofDigit has them.
    Picture candidateRows(HousePremise premise) const;
    /// Rings the digits in its cage, or another group, that block some option of a premise, and says so. Empty if there
    /// are none.
    Text showGroupMates(const Premise& premise, Highlights& marks) const;

    /// The candidates that no placed digit blocks, but that a step needs to have gone.
    std::vector<Candidate> leantOn(const Step& step) const;
    /// Strikes those on the board, and says which steps ruled them out. Empty if there are none.
    Text recall(const Step& step, Highlights& marks) const;

    /// A house or a constraint, and the cells that are reached through it.
    struct Bond {
        std::variant<HouseId, ConstraintId> group;
        CellSet cells;

        Word::Value word() const
        {
            return std::visit([](auto id) { return Word::Value(id); }, group);
        }
        friend bool operator==(const Bond&, const Bond&) = default;
    };
    /// The fewest houses and constraints by which a cell sees some others.
    std::vector<Bond> bondsOf(Cell cell, CellSet seen) const;
    /// Those by which some cells see some others, for a list: "in row A", "in box 2".
    std::vector<Text> inCommon(const CellSet& some, const CellSet& others) const;

    const Trail& trail;
    const Position& position;
    const Rules& rules;
    Voice voice;
    Composer composer;
};

} // namespace pasapas
