#include "ui/paint/set_diagram.h"

#include <QPainter>

namespace pasapas {
namespace {

/// In ems.
constexpr double usualVennRadius = 3.4;
constexpr double largestVennRadius = 5;
constexpr double vennGap = 0.8;
/// Type that is made smaller than this is soon not worth reading.
constexpr double comfortableScale = 0.85;

} // namespace

SetDiagram::SetDiagram(const Picture& picture, int digitCount, const QFont& font, const QRectF& area)
    : SetDiagram(picture, digitCount, font, area, largestVennRadius)
{
}

SetDiagram::SetDiagram(const Picture& picture, int digitCount, const QFont& font, const QRectF& area,
                       double largestRadius)
    : picture_(picture), type_(font), area_(area)
{
    if (picture.empty() || area.isEmpty())
        return;
    if (!picture.circles.empty())
        circles_.emplace(picture, type_);
    // A layout is worth the size of its type, less what it leaves out. Among equals the lower is the better.
    using enum SetLines::Captions;
    constexpr std::array captionings{std::pair(All, 1.0), std::pair(OfResults, 0.85), std::pair(None, 0.75)};
    constexpr std::array placings{std::pair(Circles::Beside, 1.0), std::pair(Circles::Under, 1.0),
                                  std::pair(Circles::None, 0.65)};
    const auto above = std::ranges::count(picture.rows, false, &SetRow::result);
    // Sets with names of their own are few, and are compared by looking down them.
    const int mostColumns = picture.rows.front().name.empty() ? std::min(static_cast<int>(above), 4) : 1;
    double best = 0;
    for (int columns = 1; columns <= std::max(mostColumns, 1); ++columns)
        for (const auto& [captions, captioned] : captionings) {
            const SetLines lines(picture, type_, digitCount, columns, captions);
            for (const auto& [where, circled] : std::span(placings).last(circles_ ? placings.size() : 1)) {
                Layout layout = arranged(lines, where, largestRadius);
                const double height = layout.bounds().height() / type_.em();
                const double legible = layout.scale * std::min(1.0, layout.scale / comfortableScale);
                if (const double worth = legible * captioned * circled / (1 + height / 150 + columns / 60.0);
                    worth > best) {
                    best = worth;
                    layout_ = std::move(layout);
                }
            }
        }
}

SetDiagram::Layout SetDiagram::arranged(const SetLines& lines, Circles where, double largestRadius) const
{
    const auto scaleFor = [this](QSizeF size) {
        return std::min({1.0, area_.width() / size.width(), area_.height() / size.height()});
    };
    const QSizeF written = lines.size();
    if (where == Circles::None)
        return {lines, scaleFor(written)};
    const bool beside = where == Circles::Beside;
    const double gap = vennGap * type_.em();
    const QSizeF taken = beside ? QSizeF(written.width() + gap, 0) : QSizeF(0, written.height() + gap);
    const double least = circles_->leastRadius();
    const double scale = scaleFor((circles_->sizeAt(least) + taken).expandedTo(written));
    const QSizeF room = area_.size() / scale - taken;
    const double radius = std::min(circles_->radiusIn(room), std::max(least, largestRadius * type_.em()));
    const QSizeF size = circles_->sizeAt(radius);
    const QPointF corner = beside ? QPointF(taken.width() + std::min(gap, room.width() - size.width()), 0)
                                  : QPointF(std::max(0.0, written.width() - size.width()) / 2, taken.height());
    return {lines, scale, radius, {corner, size}};
}

double SetDiagram::heightFor(const Picture& picture, int digitCount, const QFont& font, double width)
{
    constexpr double boundless = 1e6;
    return std::ceil(
        SetDiagram(picture, digitCount, font, {0, 0, width, boundless}, usualVennRadius).bounds().height());
}

QTransform SetDiagram::transform() const
{
    return QTransform::fromTranslate(area_.left(), area_.top()).scale(scale(), scale());
}

QRectF SetDiagram::bounds() const
{
    return layout_ ? transform().mapRect(layout_->bounds()) : QRectF();
}

QRectF SetDiagram::circlesRect() const
{
    return layout_ && layout_->radius > 0 ? transform().mapRect(layout_->circles) : QRectF();
}

QRectF SetDiagram::rowRect(std::size_t row) const
{
    return layout_ ? transform().mapRect(layout_->lines.rowRect(row)) : QRectF();
}

QRectF SetDiagram::digitRect(std::size_t row, Digit digit) const
{
    return layout_ ? transform().mapRect(layout_->lines.digitRect(row, digit)) : QRectF();
}

int SetDiagram::stepAt(QPointF point) const
{
    const double slack = type_.em() / 5;
    const auto holds = [&](const QRectF& box) { return box.adjusted(-slack, 0, slack, 0).contains(point); };
    for (std::size_t row = 0; row < picture_.rows.size(); ++row)
        for (const Digit digit : picture_.rows[row].struck)
            if (holds(digitRect(row, digit)))
                return picture_.rows[row].struckBy[digit.index()];
    if (layout_ && layout_->radius > 0)
        for (const auto& [digit, box] : circles_->digits(layout_->circles.center(), layout_->radius))
            if (picture_.rows.back().struck.contains(digit) && holds(transform().mapRect(box)))
                return picture_.rows.back().struckBy[digit.index()];
    return 0;
}

void SetDiagram::paint(QPainter& painter, const Theme& theme) const
{
    if (!layout_)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform(), true);
    layout_->lines.paint(painter, theme);
    if (layout_->radius > 0)
        circles_->paint(painter, theme, layout_->circles.center(), layout_->radius);
    painter.restore();
}

} // namespace pasapas
