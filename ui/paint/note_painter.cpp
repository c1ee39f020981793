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
    for (const auto* list : {&scene_.colouredNotes, &marks_.candidates})
        for (const auto [candidate, role] : *list) {
            shown_[candidate.cell.index()].insert(candidate.digit);
            if (role != Role::Plain ||
                std::ranges::count(scene_.colouredNotes, candidate, &Highlights::Marked::candidate) == 0)
                roles_[candidate] = role;
        }
}

void NotePainter::paint()
{
    paintArrows();
    paintNotes();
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
        const QRectF from = noteRect(arrow.from);
        const ArrowShape shape = arrowShape(from.center(), noteRect(arrow.to).center(), from.width() * 0.55);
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
        for (const Digit digit : notes[cell.index()]) {
            const QRectF rect = noteRect({cell, digit});
            useNoteFont(rect, digit == scene_.inHand);
            write(rect, digit, digit == scene_.inHand ? theme_.player : theme_.muted);
        }
}

} // namespace pasapas
