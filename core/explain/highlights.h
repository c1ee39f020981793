#pragma once

#include "core/board/grid.h"
#include "core/board/position.h"
#include "core/explain/text.h"

namespace pasapas {

/// What to pick out on a board, by role.
struct Highlights {
    struct Cells {
        CellSet cells;
        Role role{};
    };
    struct Marked {
        Candidate candidate;
        Role role{};
    };

    /// From a candidate to one that follows from it.
    struct Arrow {
        Candidate from;
        Candidate to;
        bool forces = false; ///< It makes the second true; otherwise it rules it out.
    };

    /// The number of the line that speaks of a candidate, or of a digit drawn full size.
    struct Number {
        Candidate candidate;
        int line = 0;
    };

    std::vector<HouseId> houses{}; ///< Tinted, with their coordinates.
    std::vector<HouseId> named{};  ///< Boxes that the words speak of. They show their number, as tinted ones do.
    std::vector<Cells> tints{};
    std::vector<Cells> frames{};
    std::vector<Cells> rings{};   ///< Around digits that block.
    std::vector<HouseId> lines{}; ///< Rows and columns to rule through.
    std::vector<Marked> digits{}; ///< Drawn full size.
    std::vector<Marked>
        candidates{}; ///< Drawn as notes, even where the board shows none; struck if removed. The last mark wins.
    std::vector<Candidate> fading{}; ///< Digits that a backtrack takes out.
    std::vector<Arrow> arrows{};
    std::vector<std::pair<Candidate, Candidate>> faults{}; ///< Links that do not hold.
    std::vector<Number> numbers{};
    std::vector<Candidate>
        notes{}; ///< Drawn as ordinary notes, so that a marked candidate does not look alone in its cell.
    std::vector<Candidate>
        gone{};           ///< Ruled out earlier, and leant on now. Drawn struck, but more quietly than a removal.
    CellSet shaded{};     ///< Where the marked digit cannot go.
    CellSet onlyPlaces{}; ///< Where it must.
    CellSet crosses{};

    void add(const Highlights& more);
    /// Names the boxes that a text speaks of.
    void nameBoxes(const Text& text, const Rules& rules);
};

/// The cells with two candidates, and those candidates.
Highlights markPairs(const Position& position);

/// Mark the number: rings its copies, rules their lines and shades where it is no candidate. A cell that only a
/// removal shades shows the digit struck.
Highlights markNumber(const Position& position, Digit digit, bool showOnlyPlaces);

/// Picks out the candidates of some digits, and tints their cells.
Highlights markCandidates(const Position& position, DigitSet digits);

} // namespace pasapas
