#include "ui/transport/tree_view.h"

#include "ui/common/announce.h"
#include "ui/common/arrows.h"
#include "ui/common/scale.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace pasapas {

TreeView::TreeView(Playhead& playhead, const Settings& settings) : playhead_(playhead), settings_(settings)
{
    setObjectName(QStringLiteral("treeView"));
    setMinimumHeight(scaled(48));
    setFocusPolicy(Qt::TabFocus);
    render();
    connect(&playhead, &Playhead::loaded, this, [this] {
        toggled_.clear();
        items_.clear();
        setSizing(Sizing::Readable);
    });
    connect(&playhead, &Playhead::moved, this, [this] {
        chosen_.reset();
        follow();
    });
    connect(&settings, &Settings::changed, this, &TreeView::follow);
}

void TreeView::render()
{
    setAccessibleName(tr("Search tree"));
    // The nodes are as large as the font, which a new style may have changed.
    follow();
}

void TreeView::follow()
{
    aimed_ = false;
    update();
}

void TreeView::setSizing(Sizing sizing)
{
    sizing_ = sizing;
    emit wholeChanged(whole());
}

void TreeView::setWhole(bool whole)
{
    toggled_.clear();
    chosen_.reset();
    setSizing(whole ? Sizing::Whole : Sizing::Readable);
    follow();
}

TreeDrawing TreeView::drawing() const
{
    return {treeShotOf(playhead_.solve(), playhead_.step(), settings_.notation()), font(), frame_};
}

void TreeView::zoomBy(int notches)
{
    zoomAbout(std::pow(1.5, notches), QRectF(rect()).center());
    follow();
}

void TreeView::zoomAbout(double factor, QPointF anchor)
{
    if (!playhead_.solve() || frame_.unit.isEmpty())
        return;
    TreeLayout layout = layOut();
    const TreeFrame before = frame_;
    frame_ = drawing().framed(layout, rect(), std::clamp(before.zoom * factor, 1e-6, 2.0));
    const QPointF offset = anchor - before.origin;
    frame_.origin = anchor - QPointF(offset.x() * frame_.unit.width() / before.unit.width(),
                                     offset.y() * frame_.unit.height() / before.unit.height());
    setSizing(Sizing::Chosen);
    update();
}

void TreeView::takeAim()
{
    const TreeDrawing before = drawing();
    if (sizing_ != Sizing::Chosen && !chosen_ && toggled_.empty())
        folds_ = sizing_ == Sizing::Readable && before.needsFolding(size());
    TreeLayout layout = layOut();
    const double fitting = before.zoomToFit(layout, size());
    const QPointF was = frame_.origin;
    frame_ = before.framed(layout, rect(),
                           sizing_ == Sizing::Chosen                                           ? frame_.zoom
                           : sizing_ == Sizing::Whole || fitting >= TreeDrawing::leastReadable ? fitting
                                                                                               : 0.85);

    // Where it does not fit, it moves as little as keeps the node in view, and leaves no room unused.
    const auto shifted = [](double origin, double at, double margin, double extent, double room) {
        margin = std::min(margin, room / 2);
        return std::clamp(std::clamp(origin, margin - at, room - margin - at), room - extent, 0.0);
    };
    const QPointF place = layout.placeOf(chosen_.value_or(layout.current()));
    const QSizeF unit = frame_.unit;
    const double top = frame_.origin.y();
    if (const double wide = layout.width() * unit.width(); wide > width())
        frame_.origin.setX(shifted(was.x(), place.x() * unit.width(), fontMetrics().height() * 7, wide, width()));
    if (const double deep = 2.5 * top + layout.depth() * unit.height(); deep > height())
        frame_.origin.setY(
            top + shifted(was.y() - top, top + place.y() * unit.height(), unit.height() * 1.4, deep, height()));
}

void TreeView::chooseNeighbour(bool next)
{
    const TreeLayout layout = layOut();
    const int from = chosen_.value_or(layout.current());
    const int node = next ? layout.after(from) : layout.before(from);
    chosen_ = node;
    const SearchTree::Node& chosen = playhead_.solve()->tree.node(node);
    const QString label = drawing().labelOf(node, chosen.choice);
    //: For a screen reader. %1 reads "A3 = 6".
    announce(chosen.failed <= playhead_.step() ? tr("%1, which failed").arg(label) : label);
    follow();
}

void TreeView::toggleFold(int node)
{
    if (toggled_.erase(node) == 0)
        toggled_.insert(node);
    chosen_ = node;
    follow();
}

void TreeView::paintEvent(QPaintEvent* /*event*/)
{
    if (!playhead_.solve())
        return;
    if (!std::exchange(aimed_, true))
        takeAim();
    const Theme& theme = Theme::current();
    TreeLayout layout = layOut();
    QPainter painter(this);
    items_ = drawing().paint(painter, theme, layout, rect(), !testAttribute(Qt::WA_TransparentForMouseEvents));
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.player, scaled(2)));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
        if (const auto item = std::ranges::find(items_, chosen_, &TreeLayout::Item::node); item != items_.end()) {
            const QRectF ring = nodeRect(*item) + QMarginsF(3, 3, 3, 3) * currentScale();
            painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
        }
    }
    if (items_.size() == 1) {
        const Solve& solve = *playhead_.solve();
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(20, fontMetrics().height() * 3, -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         solve.tree.size() == 1 && solve.recording.outcome() != Outcome::Unfinished
                             ? tr("The solver needs no guess here, so the tree has no branches.")
                             : tr("The tree will branch at the first guess."));
    }
}

void TreeView::resizeEvent(QResizeEvent* /*event*/)
{
    follow();
}

void TreeView::mousePressEvent(QMouseEvent* event)
{
    grip_ = event->position();
    dragged_ = false;
}

void TreeView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - grip_;
    if (!dragged_ && moved.manhattanLength() < QApplication::startDragDistance())
        return;
    dragged_ = true;
    frame_.origin += moved;
    grip_ = event->position();
    update();
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    if (dragged_ || !playhead_.solve())
        return;
    const TreeDrawing drawn = drawing();
    for (const TreeLayout::Item& item : items_) {
        if (drawn.foldable(item) && drawn.foldRect(item).contains(event->position())) {
            toggleFold(item.node);
            return;
        }
        if (item.node >= 0 && drawn.nodeRect(item).adjusted(-2, -2, 2, 0).contains(event->position())) {
            playhead_.seek(playhead_.solve()->tree.node(item.node).entered);
            return;
        }
    }
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    zoomAbout(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QPoint way = arrowOf(key); !way.isNull()) {
        frame_.origin -= QPointF(way.x() * width(), way.y() * height()) / 5;
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Plus ? 1 : -1);
    } else if (playhead_.solve() && (key == Qt::Key_PageDown || key == Qt::Key_PageUp)) {
        chooseNeighbour(key == Qt::Key_PageDown);
    } else if (chosen_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        playhead_.seek(playhead_.solve()->tree.node(*chosen_).entered);
    } else if (chosen_ && key == Qt::Key_F) {
        toggleFold(*chosen_);
    } else {
        Panel::keyPressEvent(event);
    }
}

} // namespace pasapas
