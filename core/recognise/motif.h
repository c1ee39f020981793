#pragma once

#include "core/board/plan.h"
#include "core/recognise/hue.h"

namespace pasapas {

/// Drawings that look alike, and so have one meaning: the green lines, the black dots. It knows their cells, and no
/// rule.
struct Motif {
    enum class Form : std::uint8_t {
        Line,
        BulbLine,
        EndedLine, ///< With a circle or a diamond at each end.
        Arrow,
        Diagonal,
        Cage, ///< With a number.
        BareCage,
        Dot,    ///< On an edge, perhaps with a number.
        Letter, ///< An X or a V on an edge.
        Sign,   ///< The greater cell comes first.
        Corner, ///< Digits in a circle.
        Circle,
        Square,
        Shading,
        SideClue,
        SlantClue,
        Board, ///< No drawing, for the rules that have none.
    };

    /// One of them.
    struct Item {
        std::vector<Cell> cells;
        std::vector<int> numbers{};

        friend auto operator<=>(const Item&, const Item&) = default;
    };
    using Items = std::vector<Item>;

    Form form{};
    Hue hue{};
    /// Strokes that meet may be one line or two. These are the ways to tell them apart, the likeliest first.
    std::vector<Items> ways{};
    /// For lines: the same whatever their bulbs and ends, and then with all that touch as one.
    std::vector<Items> plainWays{};
    Items wholes{};

    static Motif wholeBoard() { return {Form::Board, {}, {Items(1)}}; }
    CellSet area() const;
};

/// Those of the setter's drawings. What lies on no cell, edge or corner is in none.
std::vector<Motif> motifsOf(const Plan& plan);

/// Adds a way unless it is empty, or there already.
void addWay(std::vector<Motif::Items>& ways, Motif::Items items);
/// The cell that a point is in.
std::optional<Cell> cellUnder(Point point, const Plan& plan);

// The two halves of motifsOf().
void addLineMotifs(const Plan& plan, std::vector<Motif>& motifs);
void addClueMotifs(const Plan& plan, std::vector<Motif>& motifs);

} // namespace pasapas
