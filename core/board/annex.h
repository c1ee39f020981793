#pragma once

#include "core/board/constraint.h"
#include "core/board/decoration.h"

#include <algorithm>

namespace pasapas {

/// It hides givens and drawings until right digits clear it.
struct Fog {
    struct Trigger {
        CellSet needs; ///< All of them must be right.
        CellSet lights;

        friend bool operator==(const Trigger&, const Trigger&) = default;
    };

    CellSet start{};                 ///< Lit from the start.
    std::vector<Trigger> triggers{}; ///< With none, a right digit lights the cells around it.

    friend bool operator==(const Fog&, const Fog&) = default;
};

/// A board that is no square sudoku. It takes the top left of its plan, and has no houses and no constraints.
struct FreeGrid {
    int rows = 0;
    int columns = 0;
    int digits = 0;
    bool zero = false; ///< A cell may hold a 0 too.
    CellSet printed{}; ///< Its givens that are no digit of a puzzle line, and so are among the drawings.

    friend bool operator==(const FreeGrid&, const FreeGrid&) = default;
};

/// What a setter gives with a puzzle besides the rules that we know. A puzzle line does not hold it.
struct Annex {
    static constexpr int textLimit = 20'000;
    static constexpr int drawingLimit = 10'000;
    static constexpr int pointLimit = 100'000;

    std::string text{};                 ///< Somebody's words, never markup.
    std::vector<Decoration> drawings{}; ///< From the bottom up.
    /// The plan's constraints that these drawings show, so that their kinds do not.
    std::vector<Constraint> drawn{};
    /// A symbol for each cell of the plan, or a dot where none is judged. It keeps every rule of the plan.
    std::string solution{};
    std::optional<Fog> fog{};
    CellSet covered{}; ///< In the lit part of a puzzle, which has this in place of `fog`.
    std::optional<FreeGrid> free{};
    bool beyondFPuzzles = false; ///< It came in a format that can draw more.

    /// Whether it could state a rule.
    bool empty() const { return text.empty() && drawings.empty(); }
    bool shows(const Constraint& constraint) const { return std::ranges::count(drawn, constraint) > 0; }
    /// With no solution, nothing could clear a fog, and so it hides nothing.
    bool foggy() const { return fog && !solution.empty(); }
    bool withinLimits() const
    {
        std::size_t points = 0;
        for (const Decoration& mark : drawings)
            points += mark.points.size();
        return text.size() <= textLimit && drawings.size() <= drawingLimit && points <= pointLimit;
    }

    friend bool operator==(const Annex&, const Annex&) = default;
};

} // namespace pasapas
