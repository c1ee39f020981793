#include "ui/paint/background_painter.h"

#include <algorithm>
#include <cmath>

namespace pasapas {

BackgroundPainter::BackgroundPainter(const LayerPainter& layer) : LayerPainter(layer)
{
    if (scene_.shadesHouses && scene_.cursor && scene_.selected.size() == 1)
        for (const HouseId id : rules_.housesOf(*scene_.cursor))
            around_ |= rules_.house(id).cells;
}

void BackgroundPainter::paint()
{
    for (const Cell cell : rules_.cells())
        painter_.fillRect(geometry_.rect(cell), colourOf(cell));
}

/// The wave that crosses a solved board from corner to corner. It starts and ends just off the board.
QColor BackgroundPainter::colourInWave(Cell cell) const
{
    constexpr double halfWidth = 0.3;
    constexpr double crestInk = 0.35;
    const double front = scene_.wave * (1 + 2 * halfWidth) - halfWidth;
    const double along = (rules_.rowOf(cell) + rules_.columnOf(cell)) / (2.0 * rules_.size());
    const double crest = std::max(0.0, 1 - std::abs(front - along) / halfWidth);
    return mixed(front > along ? theme_.placed.tint : theme_.surface, theme_.placed.ink, crest * crestInk);
}

QColor BackgroundPainter::colourOf(Cell cell) const
{
    if (scene_.wave > 0)
        return colourInWave(cell);
    if (scene_.pointed.contains(cell))
        return theme_.guess.tint;
    for (const Highlights::Cells& frame : marks_.frames)
        if (frame.role != Role::Strong && frame.role != Role::True && frame.cells == CellSet{cell})
            return theme_.tintOf(frame.role);
    if (scene_.clashing.contains(cell) || scene_.wrong.contains(cell))
        return theme_.clash.tint;
    if (marks_.onlyPlaces.contains(cell))
        return theme_.placed.tint;
    if (const auto tint = tintOf(cell))
        return *tint;
    if (scene_.selected.contains(cell) || (scene_.inHand && scene_.digits.at(cell) == scene_.inHand))
        return theme_.selection;
    return marks_.shaded.contains(cell) ? theme_.shade : around_.contains(cell) ? theme_.houses : theme_.surface;
}

/// Tints that overlap are averaged, so that text keeps its contrast on them.
std::optional<QColor> BackgroundPainter::tintOf(Cell cell) const
{
    std::optional<QColor> tint;
    int layers = 0;
    const auto lay = [&](Role role) { tint = mixed(tint.value_or(QColor()), theme_.tintOf(role), 1.0 / ++layers); };
    for (int colour = 0; colour < colourCount; ++colour)
        if (scene_.colours[colour].contains(cell))
            return theme_.colour(colour).tint;
    for (const HouseId id : marks_.houses)
        if (rules_.house(id).cells.contains(cell))
            lay(roleOf(rules_.house(id).kind));
    for (const Highlights::Cells& tinted : marks_.tints)
        if (tinted.cells.contains(cell))
            lay(tinted.role);
    return tint;
}

} // namespace pasapas
