#include "ui/tools/pen_input.h"

#include <QKeyEvent>

namespace pasapas {

PenInput::PenInput(Session& session, BoardWidget& board, QObject* parent)
    : QObject(parent), session_(session), board_(board)
{
    board.installEventFilter(this);
    connect(&board, &BoardWidget::traced, this, [this] {
        if (nib_ == Nib::Shade || nib_ == Nib::Circle || nib_ == Nib::Colour)
            press();
    });
}

void PenInput::setNib(std::optional<Nib> nib)
{
    nib_ = nib;
    node_.reset();
    pending_.clear();
    board_.setCursor(nib == Nib::Line || nib == Nib::Border ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PenInput::press()
{
    const auto spotOf = [this](Cell cell) { return Spot{plan().rowOf(cell), plan().columnOf(cell)}; };
    if (nib_ == Nib::Shade || nib_ == Nib::Circle) {
        const Shade shade = nib_ == Nib::Shade ? Shade::Shaded : Shade::Unshaded;
        session_.act([&](Game& game) { return game.shade(board_.selection(), shade); });
        return;
    }
    if (nib_ == Nib::Colour) {
        session_.act([this](Game& game) { return game.paint(board_.selection(), std::nullopt, colour_, true); });
        return;
    }
    std::vector<Point> ends;
    if (nib_ == Nib::Border) {
        std::vector<Spot> spots;
        std::ranges::transform(board_.selection().toList(), std::back_inserter(spots), spotOf);
        ends = sidesOf(spots, 0);
    }
    const std::vector<Cell> trace = nib_ == Nib::Line ? board_.trace() : std::vector<Cell>();
    for (std::size_t index = 1; index < trace.size(); ++index)
        ends.insert(ends.end(), {spotOf(trace[index - 1]).centre(), spotOf(trace[index]).centre()});
    std::vector<PenStroke> strokes;
    for (std::size_t index = 0; index < ends.size(); index += 2)
        if (const auto stroke = PenStroke::between(ends[index], ends[index + 1], colour_, plan()))
            strokes.push_back(*stroke);
    session_.act([&strokes](Game& game) { return game.draw(strokes); });
}

void PenInput::write(char letter)
{
    session_.act([&](Game& game) { return game.toggleLetter(board_.selection(), letter); });
}

bool PenInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return nib_ == Nib::Letter ? takeKey(event) : (nib_ == Nib::Line || nib_ == Nib::Border) && takePointer(event);
}

bool PenInput::takeKey(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() < Qt::Key_A || key->key() > Qt::Key_Z || (key->modifiers() & ~Qt::ShiftModifier) != 0)
        return false;
    // Accepted, the key is no longer a shortcut, and comes again as a press.
    event->accept();
    if (event->type() == QEvent::KeyPress)
        write(static_cast<char>('A' + key->key() - Qt::Key_A));
    return true;
}

bool PenInput::takePointer(QEvent* event)
{
    const bool down = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!down && (!node_ || (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)))
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const Point place = board_.boardGeometry().placeOf(mouse->position());
    if (down && mouse->button() != Qt::LeftButton)
        return false;
    if (down)
        node_ = nodeNear(place);
    else if (event->type() == QEvent::MouseMove)
        dragTo(place);
    else
        lift(place);
    return true;
}

Point PenInput::nodeNear(Point place) const
{
    return nib_ == Nib::Border ? Point{std::round(place.x), std::round(place.y)}
                               : Point{std::floor(place.x) + 0.5, std::floor(place.y) + 0.5};
}

void PenInput::dragTo(Point place)
{
    const Point to = nodeNear(place);
    // Only near a node, so that a slanting drag does not pick up its neighbours.
    if (!node_ || (to - place).length() > 0.42)
        return;
    // A quick drag passes several between two events.
    for (Point at = *node_; at != to;) {
        Point step{std::clamp(to.x - at.x, -1.0, 1.0), std::clamp(to.y - at.y, -1.0, 1.0)};
        step.y = nib_ == Nib::Border && step.x != 0 ? 0 : step.y;
        const auto stroke = PenStroke::between(at, at + step, colour_, plan());
        if (stroke && !pending_.empty() && pending_.back() == stroke)
            pending_.pop_back();
        else if (stroke)
            pending_.push_back(*stroke);
        at = at + step;
    }
    if (std::exchange(node_, to) != to)
        emit moved();
}

void PenInput::lift(Point place)
{
    std::vector<PenStroke> strokes = std::exchange(pending_, {});
    const bool still = std::exchange(node_, std::nullopt) == nodeNear(place) && strokes.empty();
    const Point side{std::round(place.x * 2) / 2, std::round(place.y * 2) / 2};
    const bool onSide = std::fmod(side.x + side.y, 1) != 0;
    // A click on a side draws that border, or says that no line passes. In a cell it selects, as always.
    if (still && onSide) {
        const Point along = std::fmod(side.x, 1) == 0 ? Point{0, 0.5} : Point{0.5, 0};
        if (const auto stroke = nib_ == Nib::Border ? PenStroke::between(side - along, side + along, colour_, plan())
                                                    : PenStroke::crossAt(side, colour_, plan()))
            strokes.push_back(*stroke);
    } else if (still) {
        board_.select(plan().cellAt(static_cast<int>(std::floor(place.y)), static_cast<int>(std::floor(place.x))));
    }
    session_.act([&strokes](Game& game) { return game.draw(strokes); });
    emit moved();
}

} // namespace pasapas
