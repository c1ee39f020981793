#include "ui/paint/tag_painter.h"

#include <set>

namespace pasapas {
namespace {

constexpr double tallestTag = 0.34;

double areaOf(const QRectF& rect)
{
    return rect.width() * rect.height();
}

/// The corners of a rectangle and then the middles of its sides.
std::vector<QPointF> pointsAround(QPointF centre, QSizeF corner, QSizeF side)
{
    std::vector<QPointF> points;
    for (const QPointF way : {QPointF(1, -1), QPointF(1, 1), QPointF(-1, -1), QPointF(-1, 1)})
        points.push_back(centre + QPointF(way.x() * corner.width(), way.y() * corner.height()));
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1), QPointF(0, 1)})
        points.push_back(centre + QPointF(way.x() * side.width(), way.y() * side.height()));
    return points;
}

} // namespace

void TagPainter::paint()
{
    constexpr double digitMargin = 0.3;
    std::set<HouseId> boxes(marks_.named.begin(), marks_.named.end());
    for (const HouseId id : marks_.houses)
        if (rules_.house(id).kind == HouseKind::Box)
            boxes.insert(id);
    if (boxes.empty() && marks_.numbers.empty())
        return;
    std::ranges::copy(notes_.figures(), std::back_inserter(taken_));
    for (const Cell cell : rules_.cells())
        if (!notes_.showsNotes(cell))
            taken_.push_back(inset(geometry_.rect(cell), digitMargin));

    std::set<std::pair<Candidate, int>> painted;
    for (const Highlights::Number number : marks_.numbers)
        if (number.line > 0 && painted.emplace(number.candidate, number.line).second)
            paintLineNumber(number);
    for (const HouseId id : boxes)
        paintBoxName(rules_.house(id));
}

QRectF TagPainter::claim(const std::vector<QPointF>& centres, QSizeF size, const QRectF& home)
{
    const auto rectAt = [size](QPointF centre) {
        return QRectF(centre - QPointF(size.width(), size.height()) / 2, size);
    };
    const auto harm = [&](QPointF centre) {
        const QRectF rect = rectAt(centre);
        // Straying into the next cell does less harm than hiding a figure. Off the board it would be cut.
        double hidden = (areaOf(rect) - areaOf(rect & home)) / 8 + areaOf(rect) - areaOf(rect & geometry_.grid());
        for (const QRectF& other : taken_)
            hidden += areaOf(rect & other);
        return qRound(hidden / areaOf(rect) * 100);
    };
    return taken_.emplace_back(rectAt(*std::ranges::min_element(centres, {}, harm)));
}

void TagPainter::paintLineNumber(Highlights::Number number)
{
    const bool note = notes_.showsNotes(number.candidate.cell);
    const double wantedHeight = note ? 0.22 : 0.26;
    const double height = std::min(weight_ * wantedHeight, cell_ * tallestTag);
    const double typeSize = height * 0.82;
    const double leastWidth = height * 0.9;
    const double padding = height * 0.2;
    const double radius = height * 0.25;
    // With its sign, since a figure alone would pass for a candidate.
    const QString text = QStringLiteral("#%1").arg(number.line);
    useFont(typeSize / cell_, true);
    const QSizeF size(std::max(leastWidth, lettering_.sizeOf(text).width() + padding), height);

    const QRectF home = geometry_.rect(number.candidate.cell);
    const QRectF slot = notes_.noteRect(number.candidate);
    const QSizeF rim = (home.size() * 0.92 - size) / 2;
    const QSizeF atCorner = slot.size() * 0.25 + size * 0.45;
    const QSizeF atSide = (slot.size() * 0.9 + size) / 2;
    const QRectF rect =
        claim(note ? pointsAround(slot.center(), atCorner, atSide) : pointsAround(home.center(), rim, rim), size, home);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.ink);
    painter_.drawRoundedRect(rect, radius, radius);
    write(rect, text, theme_.surface);
}

void TagPainter::paintBoxName(const House& box)
{
    // With its word, since a number alone would pass for a candidate.
    const QString text = tr("box %1").arg(box.number);
    const double wantedHeight = scene_.largeLabels ? 0.46 : 0.25;
    const double height = std::min(weight_ * wantedHeight, cell_ * tallestTag);
    const double typeSize = height * 0.8;
    const double padding = height * 0.6;
    constexpr double rimWidth = 0.012;
    useFont(typeSize / cell_, true);
    const QSizeF size(lettering_.sizeOf(text).width() + padding, height);

    // On a line between two of its rows no digit stands, and no other box can be meant. Among notes, the rim of a
    // filled cell may hide less.
    std::vector<QPointF> centres;
    std::vector<QPointF> rims;
    const auto holds = [&](int row, int column) {
        return row < rules_.size() && column < rules_.size() && box.cells.contains(rules_.cellAt(row, column));
    };
    for (const Cell cell : box.cells) {
        const int row = rules_.rowOf(cell);
        const int column = rules_.columnOf(cell);
        const QPointF corner = geometry_.rect(cell).bottomRight();
        const QPointF clearOfTotal = corner - QPointF(size.width() / 2, 0);
        if (holds(row + 1, column) && holds(row, column + 1) && holds(row + 1, column + 1))
            centres.push_back(corner);
        if (holds(row + 1, column))
            centres.push_back(clearOfTotal);
        rims.push_back(clearOfTotal - QPointF(0, padding));
        rims.push_back(clearOfTotal - QPointF(0, cell_ - padding));
    }
    centres.insert(centres.end(), rims.begin(), rims.end());
    const QRectF rect = claim(centres, size, geometry_.grid());
    stroke(mixed(theme_.box.ink, theme_.surface, 0.5), rimWidth);
    painter_.setBrush(theme_.surface);
    painter_.drawRoundedRect(rect, height / 2, height / 2);
    write(rect, text, theme_.box.ink);
}

} // namespace pasapas
