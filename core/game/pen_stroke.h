#pragma once

#include "core/board/plan.h"

namespace pasapas {

/// A step of the player's pen, kept in a cell.
struct PenStroke {
    enum class Way : std::uint8_t {
        Right, ///< These four go from the cell's middle to the next one's.
        Down,
        DownRight,
        DownLeft,
        RightSide, ///< These four are borders. The last two are kept only at the edge of the board.
        Bottom,
        LeftSide,
        Top,
        CrossRight, ///< These two say that nothing passes that side.
        CrossBelow,
    };

    Cell cell;
    Way way{};
    int colour = 1;

    /// Between the middles of two cells that touch, or along a side from one corner to the next. Nothing for any other
    /// two points.
    static std::optional<PenStroke> between(Point one, Point other, int colour, const Plan& plan);
    /// On the side between two cells, given its middle.
    static std::optional<PenStroke> crossAt(Point middle, int colour, const Plan& plan);

    /// Both are the same point for a cross.
    std::pair<Point, Point> ends(const Plan& plan) const;
    bool isBorder() const { return way >= Way::RightSide && way <= Way::Top; }
    bool isCross() const { return way >= Way::CrossRight; }

    friend auto operator<=>(const PenStroke&, const PenStroke&) = default;
};

} // namespace pasapas
