#include "ui/paint/highlight_painter.h"

#include "ui/paint/shapes.h"

namespace pasapas {

void HighlightPainter::paintHouseLines()
{
    constexpr double overhang = 0.36;
    constexpr float opacity = 0.36F;
    constexpr double width = 0.055;
    for (const HouseId line : marks_.lines) {
        const House& house = rules_.house(line);
        const std::vector<Cell> cells = house.cells.toList();
        const QPointF from = geometry_.rect(cells.front()).center();
        const QPointF to = geometry_.rect(cells.back()).center();
        const QPointF beyond = (to - from) / (rules_.size() - 1) * overhang;
        QColor colour = theme_.inkOf(roleOf(house.kind));
        colour.setAlphaF(opacity);
        stroke(colour, width);
        painter_.drawLine(from - beyond, to + beyond);
    }
}

void HighlightPainter::paintSigns()
{
    paintRings();
    paintOnlyPlaces();
    paintColourShapes();
    paintFaults();
}

void HighlightPainter::paintRings()
{
    constexpr double width = 0.034;
    constexpr double margin = 0.125;
    for (const Highlights::Cells& ring : marks_.rings)
        for (const Cell cell : ring.cells) {
            stroke(theme_.inkOf(ring.role), width);
            painter_.setBrush(theme_.surface);
            painter_.drawEllipse(inset(geometry_.rect(cell), margin));
        }
}

void HighlightPainter::paintOnlyPlaces()
{
    constexpr double frameWidth = 0.025;
    constexpr double frameMargin = 0.065;
    constexpr double dotMargin = 0.4;
    const double radius = cell_ * 0.08;
    stroke(theme_.placed.ink, frameWidth);
    for (const Cell cell : marks_.onlyPlaces)
        painter_.drawRoundedRect(inset(geometry_.rect(cell), frameMargin), radius, radius);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.placed.ink);
    for (const Cell cell : marks_.onlyPlaces)
        if (scene_.notes[cell.index()].empty())
            painter_.drawEllipse(inset(geometry_.rect(cell), dotMargin));
}

void HighlightPainter::paintColourShapes()
{
    // In a gap between the notes. Colours that look alike to some take different gaps.
    constexpr QPointF leftGap(0.278, -0.195);
    constexpr QPointF rightGap(0.572, -0.195);
    constexpr QSizeF size(0.15, 0.15);
    painter_.setPen(Qt::NoPen);
    for (const Cell cell : rules_.cells()) {
        std::vector<int> colours;
        for (int colour = 0; colour < colourCount; ++colour)
            if (scene_.colours[colour].contains(cell))
                colours.push_back(colour);
        const auto count = static_cast<double>(colours.size());
        for (double band = 0.5; const int colour : colours) {
            // Of several, each has its shape in its own band.
            const QPointF own(band++ / count - size.width() / 2, leftGap.y());
            const QPointF place = colours.size() > 1 ? own : colour % 4 < 2 ? leftGap : rightGap;
            painter_.setBrush(theme_.colour(colour).ink);
            painter_.drawPath(badgeShape(static_cast<Shape>(colour),
                                         {geometry_.rect(cell).bottomLeft() + place * cell_, size * cell_}));
        }
    }
}

/// A turned corner on a wrong digit, and a cross where a digit cannot go.
void HighlightPainter::paintFaults()
{
    constexpr double crossWidth = 0.06;
    constexpr double crossMargin = 0.33;
    const double cornerSide = cell_ * 0.27;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.clash.ink);
    for (const Cell cell : scene_.clashing | scene_.wrong) {
        const QPointF corner = geometry_.rect(cell).topRight();
        painter_.drawPolygon(QPolygonF({corner, corner - QPointF(cornerSide, 0), corner + QPointF(0, cornerSide)}));
    }
    stroke(theme_.clash.ink, crossWidth);
    for (const Cell cell : marks_.crosses) {
        const QRectF cross = inset(geometry_.rect(cell), crossMargin);
        painter_.drawLine(cross.topLeft(), cross.bottomRight());
        painter_.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

std::vector<QRectF> HighlightPainter::paintFrames()
{
    constexpr double cursorWidth = 0.066;
    constexpr double lightFrame = 0.04;
    constexpr double heavyFrame = 0.06;
    if (scene_.selected.size() > 1)
        outline(scene_.selected, boxLine, theme_.player);
    if (scene_.cursor)
        outline({*scene_.cursor}, cursorWidth, theme_.player);
    for (const Highlights::Cells& frame : marks_.frames)
        if (frame.role != Role::Guess)
            outline(frame.cells, frame.role == Role::Strong || frame.role == Role::True ? lightFrame : heavyFrame,
                    theme_.inkOf(frame.role));
    outline(scene_.pointed, boxLine, theme_.guess.ink);

    std::vector<QRectF> badges;
    badges.reserve(scene_.guesses.size());
    for (int depth = 0; const Cell cell : scene_.guesses)
        badges.push_back(paintGuess(cell, ++depth));
    return badges;
}

QRectF HighlightPainter::paintGuess(Cell cell, int depth)
{
    constexpr double frameWidth = 0.028;
    constexpr double frameMargin = 0.08;
    const double radius = cell_ * 0.05;
    const double badgeSide = cell_ * 0.31;
    const double badgeMargin = cell_ * 0.02;
    const double typeSize = depth < 10 ? 0.21 : 0.17;
    const QRectF rect = geometry_.rect(cell);
    stroke(theme_.guess.ink, frameWidth, Qt::DashLine);
    painter_.drawRoundedRect(inset(rect, frameMargin), radius, radius);
    const QRectF badge(rect.right() - badgeSide - badgeMargin, rect.top() + badgeMargin, badgeSide, badgeSide);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.guess.ink);
    painter_.drawEllipse(badge);
    useFont(typeSize, true);
    write(badge, QString::number(depth), theme_.surface);
    return badge;
}

} // namespace pasapas
