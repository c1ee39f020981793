#pragma once

#include "core/board/position.h"

namespace pasapas {

/// What a setter hands to a player: the rules and the givens.
struct Puzzle {
    RulesPtr rules = Rules::classic();
    Grid givens{*rules};
    std::vector<Candidate> excluded{}; ///< In a Sukaku, the candidates that the setter does not allow.

    /// Reads the form that line() writes, and nothing looser.
    static std::optional<Puzzle> fromLine(std::string_view line);
    /// The cells, and then the words for its rules.
    std::string line() const { return givens.line() + rules->plan().words(); }
    /// Whether no clue has been put on the board.
    bool blank() const
    {
        return givens.filled().empty() && std::ranges::all_of(rules->plan().constraints(), [](const Constraint& rule) {
                   return rule.cells.empty();
               });
    }
    Puzzle withGivens(const Grid& grid) const { return {rules, grid, excluded}; }
    /// Without its setter's solution, if its givens or its rules have been changed so that it no longer fits them.
    Puzzle withoutStaleSolution() const;
    /// Whatever rules have been recognised in the two, or told by a player.
    bool isSameAs(const Puzzle& other) const;
    Position start() const { return positionOf(givens); }

    /// A Sukaku's candidates, or any constraint, may rule out one of two twin solutions.
    bool suitsUniquenessTechniques() const
    {
        const Plan& plan = rules->plan();
        return excluded.empty() && plan.constraints().empty() && plan.unread.empty() && plan.annex.covered.empty();
    }

    /// The position with those digits in the grid. Pass `oneSolution` if the puzzle is known to have just one.
    Position positionOf(const Grid& grid, bool oneSolution = false) const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace pasapas
