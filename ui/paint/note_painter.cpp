#include "ui/paint/note_painter.h"

#include "ui/paint/shapes.h"

namespace pasapas {

NotePainter::NotePainter(const Easel& easel)
    : Easel(easel), shown_(scene_.notes), bare_(rules_.cells() - scene_.digits.filled())
{
    for (const Highlights::Marked& marked : marks_.digits)
        bare_.erase(marked.candidate.cell);
    for (const Candidate fading : marks_.fading)
        bare_.erase(fading.cell);
    for (const auto [cell, digit] : marks_.notes)
        shown_[cell.index()].insert(digit);
    for (const auto* list : {&scene_.colouredNotes, &marks_.candidates})
        for (const auto [candidate, role] : *list) {
            shown_[candidate.cell.index()].insert(candidate.digit);
            if (role != Role::Plain ||
                std::ranges::count(scene_.colouredNotes, candidate, &Highlights::Marked::candidate) == 0)
                roles_[candidate] = role;
        }
    for (const Candidate gone : marks_.gone)
        if (std::ranges::count(marks_.candidates, gone, &Highlights::Marked::candidate) == 0) {
            shown_[gone.cell.index()].insert(gone.digit);
            gone_[gone.cell.index()].insert(gone.digit);
            roles_.erase(gone);
        }
    // A number needs something to stand beside.
    for (const auto [candidate, line] : marks_.numbers)
        if (line > 0 && showsNotes(candidate.cell) && !shown_[candidate.cell.index()].contains(candidate.digit)) {
            shown_[candidate.cell.index()].insert(candidate.digit);
            roles_[candidate] = Role::Plain;
        }
}

std::vector<QRectF> NotePainter::figures() const
{
    std::vector<QRectF> rects;
    for (const Cell cell : rules_.cells())
        for (const Digit digit : bare_.contains(cell) ? shown_[cell.index()] : gone_[cell.index()]) {
            const QRectF rect = gone_[cell.index()].contains(digit) ? goneRect({cell, digit}) : noteRect({cell, digit});
            const QPointF margin(rect.width() * (digit.value() > 9 ? 0.05 : 0.25), rect.height() * 0.17);
            rects.emplace_back(rect.topLeft() + margin, rect.bottomRight() - margin);
        }
    return rects;
}

void NotePainter::paint()
{
    paintArrows();
    paintNotes();
    paintGone();
}

void NotePainter::useNoteFont(const QRectF& rect, bool bold)
{
    const double widest = rect.width() * (rules_.digits().size() > 9 ? 0.8 : 0.84);
    useFont(std::min({rect.height() * (plan_.cages.empty() ? 0.84 : 0.96), widest, weight_ * 0.42}) / cell_, bold);
}

/// Solid where it forces, and dashed where it rules out.
void NotePainter::paintArrows()
{
    for (const Highlights::Arrow& arrow : marks_.arrows) {
        const QRectF to = noteRect(arrow.to);
        QLineF shaft(noteRect(arrow.from).center(), to.center());
        if (!bare_.contains(arrow.from.cell)) {
            // From a digit drawn full size, it starts clear of that.
            shaft.setP1(geometry_.rect(arrow.from.cell).center());
            shaft.setP1(shaft.pointAt(cell_ * 0.14 / shaft.length()));
        }
        const ArrowShape shape = arrowShape(shaft.p1(), shaft.p2(), to.width() * 0.55);
        const QColor colour = theme_.inkOf(arrow.forces ? Role::True : Role::False);
        stroke(colour, 0.028, arrow.forces ? Qt::SolidLine : Qt::DashLine);
        painter_.drawPath(shape.shaft);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(shape.head);
    }
}

void NotePainter::paintNotes()
{
    auto notes = scene_.notes;
    for (const auto [cell, digit] : marks_.notes)
        notes[cell.index()].insert(digit);
    for (const auto& [candidate, role] : roles_) {
        if (!bare_.contains(candidate.cell))
            continue;
        notes[candidate.cell.index()].erase(candidate.digit);
        const QRectF rect = noteRect(candidate);
        useNoteFont(rect, true);
        if (role != Role::Plain) {
            stroke(theme_.inkOf(role), 0.016, role == Role::Removed ? Qt::NoPen : Qt::SolidLine);
            painter_.setBrush(theme_.tintOf(role));
            painter_.drawPath(badgeShape(role, inset(rect, -0.02)));
        }
        write(rect, candidate.digit, theme_.inkOf(role));
        if (role == Role::Removed)
            strike(inset(rect, 0.06), 0.015, theme_.clash.ink);
    }
    for (const Cell cell : bare_ - marks_.crosses)
        for (const Digit digit : notes[cell.index()] - gone_[cell.index()]) {
            const QRectF rect = noteRect({cell, digit});
            useNoteFont(rect, digit == scene_.inHand);
            write(rect, digit, digit == scene_.inHand ? theme_.player : theme_.muted);
        }
}

QRectF NotePainter::goneRect(Candidate gone) const
{
    if (bare_.contains(gone.cell) && !marks_.crosses.contains(gone.cell))
        return noteRect(gone);
    // A digit or a cross has the middle of the cell, so these go down its sides.
    const DigitSet all = gone_[gone.cell.index()];
    const int slot = (all & DigitSet::upTo(gone.digit.index())).size();
    const int down = std::max(3, (all.size() + 1) / 2);
    const QRectF inner = geometry_.rect(gone.cell).adjusted(cell_ * 0.05, cell_ * (plan_.cages.empty() ? 0.06 : 0.24),
                                                            -cell_ * 0.05, -cell_ * 0.07);
    const QSizeF size(cell_ * 0.27, inner.height() / down);
    return {
        QPointF(slot < down ? inner.left() : inner.right() - size.width(), inner.top() + slot % down * size.height()),
        size};
}

void NotePainter::paintGone()
{
    CellSet cells = bare_;
    for (const Highlights::Marked& marked : marks_.digits)
        cells.insert(marked.candidate.cell);
    for (const Cell cell : cells)
        for (const Digit digit : gone_[cell.index()]) {
            const QRectF rect = goneRect({cell, digit});
            useNoteFont(rect, false);
            write(rect, digit, theme_.muted);
            strike(inset(rect, 0.1), 0.015, theme_.muted);
        }
}

} // namespace pasapas
