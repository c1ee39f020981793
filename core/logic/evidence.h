#pragma once

#include "core/board/rules.h"

#include <memory>
#include <variant>
#include <vector>

// What each family of steps needs for its telling, beyond its premises.
namespace pasapas {

/// The claim that a digit stands in one of some cells.
struct Node {
    CellSet cells;
    Digit digit;

    static Node of(Candidate candidate) { return {{candidate.cell}, candidate.digit}; }
    /// Of a group, the first.
    Candidate candidate() const { return {cells.first(), digit}; }
    friend bool operator==(const Node&, const Node&) = default;
};

/// If `from` is false, `to` is true.
struct Link {
    Node from;
    Node to;
    std::optional<HouseId> house{}; ///< The reason: this house has no other place for the digit,
    CellSet cells{};                ///< or these cells have just one digit more than their number.

    Link reversed() const { return {to, from, house, cells}; }
    friend bool operator==(const Link&, const Link&) = default;
};

/// Each link's `to` rules out the next one's `from`, so the first `from` or the last `to` is true.
struct Chain {
    std::vector<Link> links;
    bool loop = false; ///< The last also rules out the first, and the step draws on that.

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// Each candidate of the stem either is the digit removed, or rules out the `from` of a petal that leads to it.
struct Blossom {
    Cell stem;
    std::vector<Link> petals;

    friend bool operator==(const Blossom&, const Blossom&) = default;
};

/// The house, or for a fish the houses, that the premises' candidates lie in and use up.
struct Cover {
    std::vector<HouseId> houses;
    CellSet fins{}; ///< Those that lie outside, or in two of the premises' houses.

    friend bool operator==(const Cover&, const Cover&) = default;
};

/// Four cells that cannot all end up holding just two digits.
struct Rectangle {
    enum class Way : std::uint8_t {
        OneCorner, ///< Only one corner has another candidate. Type 1.
        OneDigit,  ///< The other candidates are all the same digit. Types 2 and 5.
        Subset,    ///< They make a naked subset with cells of a house. Type 3.
        HeldDigit, ///< Houses hold one of the two digits within the corners. Types 4 and 6, and hidden rectangles.
    };

    CellSet corners;
    DigitSet digits;
    Way way{};

    friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

/// Places of one digit in two colours, of which just one is true; perhaps with a second such pair.
struct Colours {
    enum class Way : std::uint8_t {
        Trap,     ///< A candidate sees colours 0 and 1.
        Wrap,     ///< Colour 0 sees itself.
        Bridge,   ///< Colours 0 and 2 see each other, and a candidate sees colours 1 and 3.
        Squeezed, ///< Colour 0 sees colours 2 and 3.
    };

    std::array<CellSet, 4> cells;
    Way way{};

    friend bool operator==(const Colours&, const Colours&) = default;
};

/// Candidates of any digits in two colours, of which just one is true.
struct Medusa {
    enum class Way : std::uint8_t {
        Trap,    ///< A candidate clashes with both colours.
        Wrap,    ///< Colour 0 clashes with itself.
        Empties, ///< Colour 0 would leave a cell no digit.
    };

    std::vector<Link> links; ///< A tree: each runs from a candidate that has a colour to one that takes the other.
    std::array<std::vector<Candidate>, 2> colours;
    Way way{};
    Cell emptied{};

    friend bool operator==(const Medusa&, const Medusa&) = default;
};

/// Sue de Coq: cells of a box and a line that need every digit that they can hold.
struct Crossing {
    std::array<HouseId, 2> houses;
    std::array<DigitSet, 2> digits; ///< Those that the cells can hold only once, within that house.

    friend bool operator==(const Crossing&, const Crossing&) = default;
};

/// Some houses, or a sum, hold a known amount of something, and their pieces need so much of it that little is to
/// spare.
struct Tally {
    /// Cells of the whole that keep some relations or, with none, just see each other.
    struct Piece {
        CellSet cells;
        std::vector<RelationId> relations{};
        int least = 0; ///< What it must be worth.

        friend bool operator==(const Piece&, const Piece&) = default;
    };

    Basis whole{};
    DigitSet counted{};          ///< The digits that are counted. With none, all are added up instead.
    bool most = false;           ///< It goes by the most that each piece can have, so worth is negative.
    std::vector<Piece> pieces{}; ///< Each empty cell of the whole is in one.
    CellSet holders{};           ///< If a piece is left no way without the digit that is removed, its places there.

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// What is carried along a line: each cell's class of digits or, with no classes, the very digits.
struct Classes {
    std::vector<DigitSet> sets;

    friend bool operator==(const Classes&, const Classes&) = default;
};

/// Cells that hold one digit, whichever it is.
struct Unknown {
    /// The only cells where a house can have it, or one that a relation makes the same as an earlier one.
    struct Hop {
        std::variant<HouseId, RelationId> reason;
        CellSet cells; ///< The digit is in one of them.

        friend bool operator==(const Hop&, const Hop&) = default;
    };

    Cell origin;
    std::vector<Hop> hops;

    friend bool operator==(const Unknown&, const Unknown&) = default;
};

struct Line;

/// A supposition or a split into cases, folded into one step.
struct Net {
    std::shared_ptr<const Line> line;

    friend bool operator==(const Net& a, const Net& b);
};

using Evidence = std::variant<std::monostate, Chain, Blossom, Cover, Rectangle, Colours, Medusa, Crossing, Classes,
                              Tally, Unknown, Net>;

} // namespace pasapas
