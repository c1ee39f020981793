#include "ui/paint/set_circles.h"

#include <QPainter>
#include <QPainterPath>

#include <map>
#include <numeric>

namespace pasapas {
namespace {

/// The centres are a radius apart. Three make a triangle, the first at the top.
constexpr double triangleHeight = 0.866;
constexpr double circlesWidth = 3;
/// In ems. Two circles have their names above them, and three in the corners that they leave free.
constexpr double nameBand = 1.4;
constexpr double smallestVennRadius = 2.4;
constexpr double smallestVennDigit = 0.72;

} // namespace

SetCircles::SetCircles(const Picture& picture, const SetType& type) : picture_(picture), type_(type)
{
    const std::size_t count = picture.circles.size();
    assert(count == 2 || count == 3);
    const double rise = count == 3 ? triangleHeight / 2 : 0;
    centres_ = {{-0.5, rise}, {0.5, rise}};
    if (count == 3)
        centres_.insert(centres_.begin(), {0, -rise});

    for (std::size_t circle = 0; circle < count; ++circle)
        drawn_ |= rowOf(circle).open ? 0 : 1U << circle;
    std::map<unsigned, DigitSet> members;
    for (const Digit digit : DigitSet::upTo(maxDigits)) {
        unsigned circles = 0;
        for (std::size_t circle = 0; circle < count; ++circle)
            circles |= isDrawn(circle) && rowOf(circle).digits.contains(digit) ? 1U << circle : 0;
        if (circles != 0)
            members[circles].insert(digit);
    }
    for (const auto& [circles, digits] : members)
        regions_.push_back(regionOf(circles, digits));
    if (drawn_ == 0)
        drawn_ = (1U << count) - 1;
}

double SetCircles::depthIn(unsigned circles, QPointF point) const
{
    double depth = 1;
    for (std::size_t circle = 0; circle < centres_.size(); ++circle)
        if (const double inside = 1 - QLineF(centres_[circle], point).length(); isDrawn(circle))
            depth = std::min(depth, (circles >> circle & 1U) != 0 ? inside : -inside);
    return depth;
}

SetCircles::Region SetCircles::regionOf(unsigned circles, DigitSet digits) const
{
    const auto meanOf = [this](unsigned some) {
        QPointF sum;
        for (std::size_t circle = 0; circle < centres_.size(); ++circle)
            sum += (some >> circle & 1U) != 0 ? centres_[circle] : QPointF();
        return sum / std::popcount(some);
    };
    // By symmetry, its deepest point is on the ray from the middle through its own circles.
    const QPointF middle = meanOf(drawn_);
    const QPointF outwards = meanOf(circles) - middle;
    Region best{circles, digits, middle};
    for (int tenths = 1; tenths <= 30; ++tenths)
        if (const QPointF point = middle + outwards * tenths / 10;
            depthIn(circles, point) > depthIn(circles, best.anchor))
            best.anchor = point;

    const auto fits = [&](const Placed& placed) {
        // A figure leaves the corners of its box empty.
        const double inset = placed.box.height() * 0.12;
        const QRectF ink = placed.box.adjusted(0, inset, 0, -inset);
        return std::ranges::all_of(std::array{ink.topLeft(), ink.topRight(), ink.bottomLeft(), ink.bottomRight()},
                                   [&](QPointF corner) { return depthIn(circles, corner) > 0.02; });
    };
    for (Region tried = best; tried.across <= std::min(digits.size(), 5); ++tried.across) {
        tried.scale = 0.4 / type_.em();
        while (tried.scale > best.scale && !std::ranges::all_of(boxesOf(tried, tried.scale), fits))
            tried.scale *= 0.93;
        if (tried.scale > best.scale)
            best = tried;
    }
    return best;
}

std::vector<SetCircles::Placed> SetCircles::boxesOf(const Region& region, double scale) const
{
    const double gap = type_.em() * 0.4;
    const int lines = (region.digits.size() + region.across - 1) / region.across;
    std::vector<Placed> boxes;
    auto next = region.digits.begin();
    for (int line = 0; line < lines; ++line) {
        const std::size_t first = boxes.size();
        double width = 0;
        for (int place = 0; place < region.across && next != DigitSet::end(); ++place, ++next) {
            const QSizeF size = type_.sizeOf(*next, picture_.rows.back().picked.contains(*next));
            boxes.push_back({*next, {QPointF(width, (line - lines / 2.0) * size.height()) * scale, size * scale}});
            width += size.width() + gap;
        }
        for (Placed& placed : std::span(boxes).subspan(first))
            placed.box.translate(region.anchor - QPointF((width - gap) * scale / 2, 0));
    }
    return boxes;
}

double SetCircles::leastRadius() const
{
    double radius = type_.em() * smallestVennRadius;
    for (const Region& region : regions_)
        radius = std::max(radius, smallestVennDigit / region.scale);
    return radius;
}

QSizeF SetCircles::sizeAt(double radius) const
{
    const double em = type_.em();
    double overhang = 0;
    for (const Picture::Circle& circle : picture_.circles)
        overhang = std::max(overhang, type_.widthOf({circle.name}) - 0.3 * em);
    return centres_.size() == 3 ? QSizeF(circlesWidth * radius + 2 * overhang, (2 + triangleHeight) * radius + em / 4)
                                : QSizeF(circlesWidth * radius + em / 4, 2 * radius + (nameBand + 0.25) * em);
}

double SetCircles::radiusIn(QSizeF room) const
{
    const QSizeF fixed = sizeAt(0);
    const QSizeF each = sizeAt(1) - fixed;
    return std::min((room.width() - fixed.width()) / each.width(), (room.height() - fixed.height()) / each.height());
}

QPointF SetCircles::centreOf(std::size_t circle, QPointF middle, double radius) const
{
    return middle + centres_[circle] * radius + QPointF(0, centres_.size() == 2 ? nameBand * type_.em() / 2 : 0);
}

std::vector<SetCircles::Placed> SetCircles::digits(QPointF middle, double radius) const
{
    const QPointF origin = centreOf(0, middle, radius) - centres_[0] * radius;
    std::vector<Placed> all;
    for (const Region& region : regions_)
        for (const auto& [digit, box] : boxesOf(region, std::min(region.scale, 1 / radius)))
            all.push_back({digit, {origin + box.topLeft() * radius, box.size() * radius}});
    return all;
}

unsigned SetCircles::focus() const
{
    return picture_.focus == Picture::Focus::Difference ? 1 : (1U << centres_.size()) - 1;
}

void SetCircles::paintFocus(QPainter& painter, const Theme& theme, QPointF middle, double radius) const
{
    // Paths are cut as polygons, which are smooth only when large.
    constexpr double large = 1000;
    QPainterPath region;
    for (std::size_t circle = 0; circle < centres_.size(); ++circle) {
        QPainterPath disc;
        disc.addEllipse(centres_[circle] * large, large, large);
        region = circle == 0 ? disc : (focus() >> circle & 1U) != 0 ? region & disc : region - disc;
    }
    const SetRow& result = picture_.rows.back();
    const Role role = (result.digits - result.struck).empty() ? Role::Clash : result.pickedRole;
    painter.save();
    painter.translate(centreOf(0, middle, radius) - centres_[0] * radius);
    painter.scale(radius / large, radius / large);
    painter.fillPath(region, theme.tintOf(role));
    painter.restore();
    if (const std::vector<SetTerm> none{{QStringLiteral("∅"), Role::Clash}}; result.digits.empty()) {
        const QPointF shared =
            std::accumulate(centres_.begin(), centres_.end(), QPointF()) / static_cast<double>(centres_.size());
        const QPointF at = centreOf(0, middle, radius) + (shared - centres_[0]) * radius;
        type_.write(painter, theme, at - QPointF(type_.widthOf(none) / 2, 0), none);
    }
}

void SetCircles::paintName(QPainter& painter, const Theme& theme, std::size_t circle, QPointF middle,
                           double radius) const
{
    const std::vector name{picture_.circles[circle].name};
    const double width = type_.widthOf(name);
    const double em = type_.em();
    const QPointF centre = centreOf(circle, middle, radius);
    const double side = centres_[circle].x() < 0 ? -1 : 1;
    QPointF at = centre + QPointF(side * radius * 0.3, -radius - nameBand * em / 2);
    if (centres_.size() == 3)
        at = centre + QPointF(side * (radius * 0.72 + width / 2 + em * 0.3),
                              (circle == 0 ? -1 : 1) * std::min(radius * 0.85, radius - em * 0.6));
    type_.write(painter, theme, at - QPointF(width / 2, 0), name);
}

void SetCircles::paint(QPainter& painter, const Theme& theme, QPointF middle, double radius) const
{
    const SetRow& result = picture_.rows.back();
    if (!result.open)
        paintFocus(painter, theme, middle, radius);
    for (std::size_t circle = 0; circle < centres_.size(); ++circle)
        if (isDrawn(circle)) {
            painter.setPen(QPen(theme.inkOf(picture_.circles[circle].name.role), type_.em() / 9));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centreOf(circle, middle, radius), radius, radius);
            paintName(painter, theme, circle, middle, radius);
        }
    SetRow marks = result;
    marks.role = Role::Strong;
    for (const auto& [digit, box] : digits(middle, radius))
        type_.write(painter, theme, box, digit, marks);
}

} // namespace pasapas
