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

    /// The same direction, one cell long.
    Point unit() const { return *this == Point() ? *this : *this * (1 / std::hypot(x, y)); }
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

    friend bool operator==(Paint, Paint) = default;
};

/// A mark on the board. The painter knows these shapes, and no rule.
struct Decoration {
    enum class Shape : std::uint8_t {
        Path, ///< Through the points, `width` thick.
        Oval, ///< These three stand on one point.
        Box,
        Label,   ///< Its letters are `height` tall.
        Outline, ///< Dotted, around the cells, with the text in its corner.
        Shading,
    };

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

    friend bool operator==(const Decoration&, const Decoration&) = default;
};

} // namespace pasapas
