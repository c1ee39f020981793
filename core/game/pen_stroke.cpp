#include "core/game/pen_stroke.h"

namespace pasapas {
namespace {

/// From the middle of its cell.
constexpr std::array<std::pair<Point, Point>, 10> endsOfWays{{{{0, 0}, {1, 0}},
                                                              {{0, 0}, {0, 1}},
                                                              {{0, 0}, {1, 1}},
                                                              {{0, 0}, {-1, 1}},
                                                              {{0.5, -0.5}, {0.5, 0.5}},
                                                              {{-0.5, 0.5}, {0.5, 0.5}},
                                                              {{-0.5, -0.5}, {-0.5, 0.5}},
                                                              {{-0.5, -0.5}, {0.5, -0.5}},
                                                              {{0.5, 0}, {0.5, 0}},
                                                              {{0, 0.5}, {0, 0.5}}}};

} // namespace

std::optional<PenStroke> PenStroke::between(Point one, Point other, int colour, const Plan& plan)
{
    const auto isOnBoard = [&plan](Point at) {
        return std::min(at.x, at.y) >= 0 && at.x <= plan.columns() && at.y <= plan.rows();
    };
    // The ways are in the order of preference, so a side between two cells belongs to the earlier.
    for (std::size_t way = 0; way < endsOfWays.size() && isOnBoard(one) && isOnBoard(other); ++way)
        for (const Cell cell : plan.cells()) {
            const PenStroke stroke{cell, static_cast<Way>(way), colour};
            if (const auto ends = stroke.ends(plan); ends == std::pair(one, other) || ends == std::pair(other, one))
                return stroke;
        }
    return std::nullopt;
}

std::optional<PenStroke> PenStroke::crossAt(Point middle, int colour, const Plan& plan)
{
    return middle.x < plan.columns() && middle.y < plan.rows() ? between(middle, middle, colour, plan) : std::nullopt;
}

std::pair<Point, Point> PenStroke::ends(const Plan& plan) const
{
    const Point centre = Spot{plan.rowOf(cell), plan.columnOf(cell)}.centre();
    const auto& [from, to] = endsOfWays.at(static_cast<std::size_t>(way));
    return {centre + from, centre + to};
}

} // namespace pasapas
