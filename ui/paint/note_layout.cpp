#include "ui/paint/note_layout.h"

#include <QLineF>

#include <cmath>

namespace pasapas {
namespace {

/// As shares of a cell.
constexpr double cornerNote = 0.23;
constexpr double largestCentreNote = 0.29;
constexpr double roomForTotal = 0.36;

int placeAmong(DigitSet digits, Digit digit)
{
    return (digits & DigitSet::upTo(digit.index())).size();
}

/// Ours or the setter's.
template <typename Test>
bool anyMark(const Rules& rules, Test test)
{
    return std::ranges::any_of(rules.decorations(), test) || std::ranges::any_of(rules.plan().annex.drawings, test);
}

int linesFor(int count, int across)
{
    return (count + across - 1) / across;
}

} // namespace

NoteLayout::NoteLayout(const BoardGeometry& geometry, const Scene& scene)
    : geometry_(geometry),
      scene_(scene),
      caged_(anyMark(*scene.rules, [](const Decoration& mark) { return mark.shape == Decoration::Shape::Outline; })),
      twoFigures_(scene.rules->digits().size() > 9),
      shown_(scene.notes),
      bare_(scene.rules->cells() - scene.digits.filled())
{
    const Highlights& marks = scene.marks;
    for (const Highlights::Marked& marked : marks.digits)
        bare_.erase(marked.candidate.cell);
    for (const Candidate fading : marks.fading)
        bare_.erase(fading.cell);

    const auto show = [this](Candidate candidate) { shown_[candidate.cell.index()].insert(candidate.digit); };
    const auto keepInView = [&](Candidate candidate) {
        if (!scene.corner[candidate.cell.index()].contains(candidate.digit))
            show(candidate);
    };
    std::ranges::for_each(marks.notes, show);
    std::ranges::for_each(marks.gone, show);
    std::ranges::for_each(marks.candidates, show, &Highlights::Marked::candidate);
    for (const auto& [candidate, colour] : scene.colouredNotes)
        keepInView(candidate);
    std::ranges::for_each(scene.links, keepInView, &DrawnLink::from);
    std::ranges::for_each(scene.links, keepInView, &DrawnLink::to);
    if (scene.linkStart)
        keepInView(*scene.linkStart);
    // A number needs something to stand beside.
    for (const auto [candidate, line] : marks.numbers)
        if (line > 0 && bare_.contains(candidate.cell))
            show(candidate);
}

bool NoteLayout::empty() const
{
    return std::ranges::all_of(shown_, &DigitSet::empty) && std::ranges::all_of(scene_.corner, &DigitSet::empty);
}

QRectF NoteLayout::rect(Candidate candidate) const
{
    if (!centred(candidate.cell))
        return fixedRect(candidate);
    const DigitSet onlyInCorner = scene_.corner[candidate.cell.index()] - shown(candidate.cell);
    return onlyInCorner.contains(candidate.digit) ? cornerRect(candidate) : centreRect(candidate);
}

QRectF NoteLayout::roomIn(Cell cell) const
{
    const double side = geometry_.cellSize();
    const double rim = side * (caged_                                                                   ? 0.11
                               : anyMark(*scene_.rules, [](const Decoration& /*any*/) { return true; }) ? 0.12
                                                                                                        : 0.06);
    return geometry_.rect(cell).adjusted(rim, caged_ ? side * 0.24 : rim, -rim, caged_ ? -rim * 0.8 : -rim);
}

/// Each digit has its own place. On a large board the notes that a cell shows share the room instead.
QRectF NoteLayout::fixedRect(Candidate candidate) const
{
    const DigitSet places = twoFigures_ ? shown(candidate.cell) | DigitSet{candidate.digit} : scene_.rules->digits();
    const int count = std::max(4, places.size());
    const int slot = placeAmong(places, candidate.digit);
    const int across = twoFigures_ && count <= 6 ? 2 : static_cast<int>(std::ceil(std::sqrt(count)));
    const QRectF room = roomIn(candidate.cell);
    const QSizeF size(room.width() / across, room.height() / linesFor(count, across));
    const int line = slot / across;
    return {room.topLeft() + QPointF(slot % across * size.width(), line * size.height()), size};
}

/// In one line if they fit, and otherwise in as few as leave the corners free.
QRectF NoteLayout::centreRect(Candidate candidate) const
{
    const double side = geometry_.cellSize();
    const DigitSet digits = shown(candidate.cell) | DigitSet{candidate.digit};
    const int count = digits.size();
    const int lines = linesFor(count, twoFigures_ ? (count <= 4 ? 2 : count <= 9 ? 3 : 4) : 5);
    const int across = linesFor(count, lines);
    const QRectF cell = geometry_.rect(candidate.cell);
    const QRectF room = roomIn(candidate.cell);
    const bool hemmedIn = !scene_.corner[candidate.cell.index()].empty();
    const double height = hemmedIn ? side - 2 * (cornerRim() + cornerHeight()) : room.height();
    const double largest = side * largestCentreNote;
    const QSizeF size(std::min(largest * (twoFigures_ ? 1.5 : 0.85), room.width() / across),
                      std::min(largest * (twoFigures_ ? 1.3 : 1), height / lines));
    const int slot = placeAmong(digits, candidate.digit);
    const int line = slot / across;
    const int inLine = std::min(across, count - line * across);
    const QPointF middle(cell.center().x(), hemmedIn || lines == 1 ? cell.center().y() : room.center().y());
    return {middle + QPointF((slot % across - inLine / 2.0) * size.width(), (line - lines / 2.0) * size.height()),
            size};
}

double NoteLayout::cornerRim() const
{
    return geometry_.cellSize() * (caged_ ? 0.09 : 0.05);
}

double NoteLayout::cornerHeight() const
{
    return geometry_.cellSize() * cornerNote * (twoFigures_ ? 1.1 : 1);
}

/// Along the top and then along the bottom, from corner to corner.
QRectF NoteLayout::cornerRect(Candidate note) const
{
    const double side = geometry_.cellSize();
    const DigitSet digits = scene_.corner[note.cell.index()];
    const int onTop = digits.size() <= 2 ? digits.size() : linesFor(digits.size(), 2);
    const int slot = placeAmong(digits, note.digit);
    const bool top = slot < onTop;
    const int inLine = top ? onTop : digits.size() - onTop;

    const double rim = cornerRim();
    QRectF room = geometry_.rect(note.cell).adjusted(rim, rim, -rim, -rim);
    const auto startsHere = [note](const Decoration& mark) {
        return mark.shape == Decoration::Shape::Outline && !mark.text.empty() && mark.cells.first() == note.cell;
    };
    if (top && !scene_.rules->plan().annex.covered.contains(note.cell) && anyMark(*scene_.rules, startsHere))
        room.setLeft(geometry_.rect(note.cell).left() + side * roomForTotal);
    const double height = cornerHeight();
    const double width = std::min(height * (twoFigures_ ? 1.3 : 1), room.width() / inLine);
    const double stride = inLine > 1 ? (room.width() - width) / (inLine - 1) : 0;
    return {room.left() + (top ? slot : slot - onTop) * stride, top ? room.top() : room.bottom() - height, width,
            height};
}

double NoteLayout::typeSize(const QRectF& rect) const
{
    // A figure is about two thirds as wide as its type is tall, and 13 and 15 need a gap so as not to read as 1315.
    const double byWidth = rect.width() * (twoFigures_ ? 0.66 : rect.height() > rect.width() * 1.1 ? 1.3 : 0.84);
    return std::min({rect.height() * (caged_ ? 0.96 : 0.84), byWidth, geometry_.grid().width() / 9 * 0.42});
}

std::optional<Digit> NoteLayout::placeAt(Cell cell, QPointF point) const
{
    for (const Digit digit : centred(cell) || twoFigures_ ? shown(cell) : scene_.rules->digits())
        if (bare_.contains(cell) && rect({cell, digit}).contains(point))
            return digit;
    return std::nullopt;
}

std::optional<Digit> NoteLayout::nearest(Cell cell, QPointF point) const
{
    std::optional<Digit> best;
    double least = 0;
    const auto consider = [&](Digit digit, const QRectF& place) {
        if (const double distance = QLineF(place.center(), point).length(); !best || distance < least) {
            best = digit;
            least = distance;
        }
    };
    for (const Digit digit : shown(cell))
        consider(digit, rect({cell, digit}));
    for (const Digit digit : scene_.corner[cell.index()])
        consider(digit, cornerRect({cell, digit}));
    return bare_.contains(cell) ? best : std::nullopt;
}

} // namespace pasapas
