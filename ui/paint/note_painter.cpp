#include "ui/paint/note_painter.h"

namespace pasapas {
namespace {

constexpr double linkWidth = 0.028;
constexpr double noteStrikeWidth = 0.015;

} // namespace

NotePainter::NotePainter(const LayerPainter& layer) : LayerPainter(layer), layout_(geometry_, scene_)
{
    const auto coloursOf = [this](Role role) { return Theme::Pair{theme_.inkOf(role), theme_.tintOf(role)}; };
    const Badge bold{coloursOf(Role::Plain)};
    for (const auto [candidate, role] : marks_.candidates)
        badges_[candidate] = role == Role::Plain ? bold : Badge{coloursOf(role), shapeOf(role), role == Role::Removed};
    for (const auto& [candidate, colour] : scene_.colouredNotes)
        if (Badge& badge = badges_[candidate]; !badge.shape)
            badge = {theme_.colour(colour), static_cast<Shape>(colour)};
    for (const DrawnLink& link : scene_.links)
        for (const Candidate end : {link.from, link.to})
            badges_.emplace(end, bold);
    if (scene_.linkStart)
        badges_[*scene_.linkStart] = {{theme_.onAccent, theme_.accent}, Shape::Circle};
    for (const Candidate gone : marks_.gone)
        if (std::ranges::count(marks_.candidates, gone, &Highlights::Marked::candidate) == 0) {
            gone_[gone.cell.index()].insert(gone.digit);
            badges_.erase(gone);
        }
    for (const auto [candidate, line] : marks_.numbers)
        if (const int cell = candidate.cell.index(); line > 0 &&
                                                     !(scene_.notes[cell] | gone_[cell]).contains(candidate.digit) &&
                                                     std::ranges::count(marks_.notes, candidate) == 0)
            badges_.emplace(candidate, bold);
}

std::vector<QRectF> NotePainter::figures() const
{
    std::vector<QRectF> rects;
    const auto add = [&rects](const QRectF& rect, Digit digit) {
        const double beside = digit.value() > 9 ? 0.05 : 0.25;
        constexpr double above = 0.17;
        const QPointF margin(rect.width() * beside, rect.height() * above);
        rects.emplace_back(rect.topLeft() + margin, rect.bottomRight() - margin);
    };
    for (const Cell cell : rules_.cells()) {
        for (const Digit digit : showsNotes(cell) ? layout_.shown(cell) : gone_[cell.index()])
            add(gone_[cell.index()].contains(digit) ? goneRect({cell, digit}) : noteRect({cell, digit}), digit);
        for (const Digit digit : scene_.corner[cell.index()])
            add(layout_.cornerRect({cell, digit}), digit);
    }
    return rects;
}

void NotePainter::paint()
{
    paintLinks();
    paintArrows();
    paintBadges();
    paintNotes();
    paintGone();
}

void NotePainter::useNoteFont(const QRectF& rect, bool bold)
{
    useFont(layout_.typeSize(rect) / cell_, bold);
}

/// A strong link is solid and a weak one dashed, each in its own colour, whoever has drawn it.
QColor NotePainter::useLinkPen(bool strong)
{
    constexpr double strongWidth = 0.034;
    const QColor colour = theme_.inkOf(strong ? Role::True : Role::False);
    stroke(colour, strong ? strongWidth : linkWidth, strong ? Qt::SolidLine : Qt::DashLine);
    return colour;
}

void NotePainter::paintLinks()
{
    constexpr double clearance = 0.45;
    const auto shapeOf = [this](Candidate from, Candidate to) {
        return linkShape(noteRect(from).center(), noteRect(to).center(), noteRect(to).height() * clearance);
    };
    for (const DrawnLink& link : scene_.links) {
        useLinkPen(link.strong);
        painter_.drawPath(shapeOf(link.from, link.to));
    }
    for (const auto& [from, to] : marks_.faults) {
        constexpr double faultWidth = 0.045;
        stroke(theme_.clash.ink, faultWidth, Qt::DotLine);
        painter_.drawPath(shapeOf(from, to));
    }
}

void NotePainter::paintArrows()
{
    constexpr double clearOfDigit = 0.14;
    constexpr double clearOfNote = 0.55;
    for (const Highlights::Arrow& arrow : marks_.arrows) {
        const QRectF to = noteRect(arrow.to);
        QLineF shaft(noteRect(arrow.from).center(), to.center());
        if (!showsNotes(arrow.from.cell)) {
            // From a digit drawn full size, it starts clear of that.
            shaft.setP1(geometry_.rect(arrow.from.cell).center());
            shaft.setP1(shaft.pointAt(cell_ * clearOfDigit / shaft.length()));
        }
        const ArrowShape shape = arrowShape(shaft.p1(), shaft.p2(), to.width() * clearOfNote);
        const QColor colour = useLinkPen(arrow.forces);
        painter_.drawPath(shape.shaft);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(shape.head);
    }
}

void NotePainter::paintBadges()
{
    constexpr double rimWidth = 0.016;
    constexpr double overhang = 0.02;
    constexpr double strikeMargin = 0.06;
    for (const auto& [candidate, badge] : badges_) {
        if (!showsNotes(candidate.cell))
            continue;
        const QRectF rect = noteRect(candidate);
        useNoteFont(rect, true);
        if (badge.shape) {
            stroke(badge.colours.ink, rimWidth, badge.removed ? Qt::NoPen : Qt::SolidLine);
            painter_.setBrush(badge.colours.tint);
            painter_.drawPath(badgeShape(*badge.shape, inset(rect, -overhang)));
        }
        write(rect, candidate.digit, badge.colours.ink);
        if (badge.removed)
            strike(inset(rect, strikeMargin), noteStrikeWidth, theme_.clash.ink);
    }
}

void NotePainter::paintNotes()
{
    const auto jot = [this](const QRectF& rect, Digit digit, const QColor& colour) {
        useNoteFont(rect, digit == scene_.inHand);
        write(rect, digit, digit == scene_.inHand ? theme_.player : colour);
    };
    for (const Cell cell : layout_.bare() - marks_.crosses) {
        for (const Digit digit : layout_.shown(cell) - gone_[cell.index()])
            if (!badges_.contains({cell, digit}))
                jot(noteRect({cell, digit}), digit, theme_.muted);
        for (const Digit digit : scene_.corner[cell.index()])
            if (layout_.shown(cell).contains(digit) || !badges_.contains({cell, digit}))
                jot(layout_.cornerRect({cell, digit}), digit, theme_.teal.ink);
    }
}

QRectF NotePainter::goneRect(Candidate gone) const
{
    if (showsNotes(gone.cell) && !marks_.crosses.contains(gone.cell))
        return noteRect(gone);
    // A digit or a cross has the middle of the cell, so these go down its sides.
    const DigitSet all = gone_[gone.cell.index()];
    const int slot = (all & DigitSet::upTo(gone.digit.index())).size();
    const int down = std::max(3, (all.size() + 1) / 2);
    const QMarginsF margins(0.05, layout_.caged() ? 0.24 : 0.06, 0.05, 0.07);
    constexpr double width = 0.27;
    const QRectF inner = geometry_.rect(gone.cell) - margins * cell_;
    const QSizeF size(cell_ * width, inner.height() / down);
    return {
        QPointF(slot < down ? inner.left() : inner.right() - size.width(), inner.top() + slot % down * size.height()),
        size};
}

void NotePainter::paintGone()
{
    constexpr double strikeMargin = 0.1;
    CellSet cells = layout_.bare();
    for (const Highlights::Marked& marked : marks_.digits)
        cells.insert(marked.candidate.cell);
    for (const Cell cell : cells)
        for (const Digit digit : gone_[cell.index()]) {
            const QRectF rect = goneRect({cell, digit});
            useNoteFont(rect, false);
            write(rect, digit, theme_.muted);
            strike(inset(rect, strikeMargin), noteStrikeWidth, theme_.muted);
        }
}

} // namespace pasapas
