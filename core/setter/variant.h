#pragma once

#include "core/board/plan.h"
#include "core/logic/technique.h"
#include "core/setter/genre.h"

namespace pasapas {

/// A kind of board to make, before its regions and cages are drawn.
struct Variant {
    /// The ones that have a name and a picture. The words of a puzzle line can make other mixtures.
    enum class Kind : std::uint8_t { Sudoku, Diagonal, Jigsaw, Killer, Latin, DiagonalLatin, Magic };
    static constexpr std::array named{Kind::Sudoku, Kind::Diagonal,      Kind::Jigsaw, Kind::Killer,
                                      Kind::Latin,  Kind::DiagonalLatin, Kind::Magic};

    int size = 9;
    bool latin = false;
    bool diagonal = false;
    bool magic = false;
    bool jigsaw = false;
    bool killer = false;
    const Genre* genre = nullptr; ///< It goes with none of the others.

    static Variant of(Kind kind, int size);
    /// Of those of its rules that a variant names.
    static Variant of(const Plan& plan);
    static bool canName(const ConstraintKind& kind);
    static bool namesAllOf(const Plan& plan);
    /// A small board on which a technique that uses constraints turns up.
    static Variant toShow(Technique technique);
    /// From rule names between commas, such as "latin,diagonal".
    static std::optional<Variant> read(int size, std::string_view names);
    std::string names() const;
    Kind kind() const;

    /// Whether its puzzles can need one of a setter's ideas.
    bool suitsIdea(Technique idea) const;

    /// With no cages yet, and with the ordinary boxes, or else the rows, as the regions of a jigsaw.
    Plan plan() const;
    /// The grades that the generator makes for it; none if there is no such board.
    std::vector<Grade> grades() const;
    /// The sizes in which it can be made.
    std::vector<int> sizes() const;

    friend bool operator==(const Variant&, const Variant&) = default;
};

} // namespace pasapas
