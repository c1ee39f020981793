#pragma once

#include "core/board/cell.h"

#include <cmath>
#include <string>

namespace pasapas {

/// A place on the board, in cells from the top left corner of the grid.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
    friend bool operator==(Point, Point) = default;

    double length() const { return std::hypot(x, y); }
    /// The same direction, one cell long.
    Point unit() const { return *this == Point() ? *this : *this * (1 / length()); }
};

/// What a mark is drawn in. The theme gives each its colour, but for a setter's own.
struct Paint {
    enum class Name : std::uint8_t {
        None,
        Paper,
        Text,
        Line, ///< For what is thin.
        Black,
        White,
        Diagonal,
        Grey, ///< This and the rest are pale enough to write on.
        Green,
        Purple,
        Blue,
        Orange,
        Yellow,
        Teal,
        Red,
        Own,
    };

    Name name = Name::None;
    std::uint32_t argb = 0;

    /// Nothing for a colour that is wholly clear.
    static constexpr Paint own(std::uint32_t argb) { return argb >> 24U == 0 ? Paint() : Paint{Name::Own, argb}; }
    /// On white paper, and for a named one the colour that players of SudokuPad know it by.
    std::uint32_t usualArgb() const;

    friend bool operator==(Paint, Paint) = default;
};

/// A mark on the board. The painter knows these shapes, and no rule.
struct Decoration {
    enum class Shape : std::uint8_t {
        Path, ///< Through the points, `width` thick. It may be filled.
        Oval, ///< These three stand on one point.
        Box,
        Label,   ///< Its letters are `height` tall.
        Outline, ///< Dotted, around the cells, with the text in its corner, in the colour of `fill`.
        Shading,
    };

    static constexpr double usualRim = 0.028;

    Shape shape{};
    std::vector<Point> points{};
    CellSet cells{};
    double width = 0;
    double height = 0;
    double angle = 0; ///< In degrees, clockwise.
    Paint fill{};
    Paint line{};
    std::string text{};
    bool overGrid = false; ///< It hides the lines between cells.

    // Only a setter's drawings have the rest.
    double rim = usualRim;        ///< The width of the line around an oval or a box.
    double head = 0;              ///< The length of the arrowhead that a path ends in.
    std::vector<int> breaks{};    ///< The points at which a path starts afresh.
    std::vector<double> dashes{}; ///< Lengths drawn and left out, by turns.
    bool sharp = false;           ///< A path has square ends and corners.
    int anchor = 0;               ///< A label starts at its point, -1, or ends there, 1.

    friend bool operator==(const Decoration&, const Decoration&) = default;
};

/// A cell by its row and column, which may be off the board.
struct Spot {
    int row = 0;
    int column = 0;

    Point centre() const { return {column + 0.5, row + 0.5}; }
    friend Spot operator+(Spot a, Spot b) { return {a.row + b.row, a.column + b.column}; }
    friend auto operator<=>(Spot, Spot) = default;
};

/// The two ends of each side that some cells, in reading order, do not share, moved inwards. Each runs right or down.
std::vector<Point> sidesOf(const std::vector<Spot>& spots, double inset);
/// The thick line around a region that is no box of the board.
Decoration borderOf(std::vector<Spot> spots, double inset = 0);
/// A given that the board itself cannot hold.
Decoration givenAt(Point centre, std::string text);

} // namespace pasapas
