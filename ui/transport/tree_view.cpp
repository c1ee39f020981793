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
        chosen_.reset();
        items_.clear();
        zoom_ = 1;
        aim_ = Aim::Follow;
    });
    connect(&playhead, &Playhead::moved, this, [this] {
        chosen_.reset();
        aim_ = std::max(aim_, Aim::Follow);
        update();
    });
}

void TreeView::render()
{
    setAccessibleName(tr("Search tree"));
    // The nodes are as large as the font, which a new style may have changed.
    aim_ = std::max(aim_, Aim::Follow);
}

void TreeView::setFoldDead(bool fold)
{
    foldDead_ = fold;
    chosen_.reset();
    toggled_.clear();
    aim_ = std::max(aim_, Aim::Follow);
    update();
}

void TreeView::fit()
{
    aim_ = Aim::Fit;
    update();
}

void TreeView::zoomBy(int notches)
{
    zoomAbout(std::pow(1.5, notches), QRectF(rect()).center());
    aim_ = Aim::Follow;
}

QSizeF TreeView::fullUnit() const
{
    return QSizeF(settings_.notation() == Notation::Letters ? 5.7 : 6.6, 2.8) * fontMetrics().height();
}

QSizeF TreeView::zoomedUnit() const
{
    // A tree is far wider than it is deep, so the levels stop closing up once they all fit.
    const double allLevels = std::min(fullUnit().height(), height() / (depth_ + 1.3));
    return {fullUnit().width() * zoom_, std::max(fullUnit().height() * zoom_, labelled() ? 0 : allLevels)};
}

void TreeView::zoomAbout(double factor, QPointF anchor)
{
    const QSizeF before = unit_;
    zoom_ = std::clamp(zoom_ * factor, 1e-6, 2.0);
    unit_ = zoomedUnit();
    if (!before.isEmpty())
        origin_ = anchor - QPointF((anchor - origin_).x() * unit_.width() / before.width(),
                                   (anchor - origin_).y() * unit_.height() / before.height());
    update();
}

void TreeView::takeAim(TreeLayout& layout)
{
    depth_ = layout.depth();
    if (aim_ == Aim::Fit)
        zoom_ = std::min({1.0, (width() - scaled(16)) / (layout.width() * fullUnit().width()),
                          height() / ((depth_ + 1.3) * fullUnit().height())});
    if (aim_ == Aim::Stay)
        return;
    unit_ = zoomedUnit();

    // Moves as little as keeps the node in view, and leaves no room unused.
    const QPointF place = layout.placeOf(chosen_.value_or(layout.current()));
    const auto shifted = [](double origin, double at, double margin, double extent, double room) {
        margin = std::min(margin, room / 2);
        return std::clamp(std::clamp(origin, margin - at, room - margin - at), room - extent, 0.0);
    };
    const double wide = layout.width() * unit_.width();
    const double top = std::min(unit_.height() * 0.45, fontMetrics().height() * 1.4) + 2;
    const double deep = top + (depth_ + 0.7) * unit_.height();
    origin_.setX(wide <= width()
                     ? (width() - wide) / 2
                     : shifted(origin_.x(), place.x() * unit_.width(), fullUnit().width() * 1.6, wide, width()));
    origin_.setY(top + (deep <= height() ? 0
                                         : shifted(origin_.y() - top, top + place.y() * unit_.height(),
                                                   unit_.height() * 1.4, deep, height())));
    if (aim_ == Aim::Follow)
        aim_ = Aim::Stay;
}

void TreeView::chooseNeighbour(bool next)
{
    const TreeLayout layout = layOut();
    const int from = chosen_.value_or(layout.current());
    const int node = next ? layout.after(from) : layout.before(from);
    chosen_ = node;
    aim_ = std::max(aim_, Aim::Follow);
    announce(labelOf(node, playhead_.solve()->tree.node(node).choice));
    update();
}

void TreeView::toggleFold(int node)
{
    const double before = layOut().placeOf(node).x();
    if (toggled_.erase(node) == 0)
        toggled_.insert(node);
    // The branch grows or shrinks about its own root, which stays where it was.
    origin_.rx() -= (layOut().placeOf(node).x() - before) * unit_.width();
    if (chosen_)
        chosen_ = node;
    update();
}

QRectF TreeView::nodeRect(const TreeLayout::Item& item) const
{
    const double scale = currentScale();
    const double dot = item.state == State::Current
                           ? 10 * scale
                           : std::clamp(std::min(unit_.width(), unit_.height()) * 0.5, 3 * scale, 9 * scale);
    QRectF rect({}, labelled() ? QSizeF(unit_.width() * 0.9, unit_.height() * 0.52) : QSizeF(dot, dot));
    rect.moveCenter(pointOf(item.x, item.level));
    return rect;
}

QRectF TreeView::foldRect(const TreeLayout::Item& item) const
{
    const QRectF node = nodeRect(item);
    const double high = node.height() * 0.62;
    const double wide =
        high * (item.folded > 0 ? 1.3 + 0.5 * static_cast<double>(QLocale().toString(item.folded).size()) : 1);
    return {node.center().x() - wide / 2, node.bottom() - 1, wide, high};
}

bool TreeView::foldable(const TreeLayout::Item& item) const
{
    return labelled() && item.state == State::Dead && playhead_.solve()->tree.node(item.node).end > item.node + 1;
}

QString TreeView::labelOf(int index, Candidate choice) const
{
    const Solve& solve = *playhead_.solve();
    if (index == 0)
        //: The root of the search tree.
        return tr("Start");
    const SearchTree::Node* node = index > 0 ? &solve.tree.node(index) : nullptr;
    const bool denial = node != nullptr && node->kind == SearchTree::Kind::Denial;
    const bool failed = node != nullptr && node->failed <= playhead_.step();
    const bool solved = playhead_.step() == playhead_.lastStep() && solve.recording.outcome() == Outcome::Solved &&
                        index == solve.tree.nodeAt(playhead_.step());
    return QStringLiteral("%1 %2 %3%4")
        .arg(Names::cell(*solve.puzzle.rules, choice.cell, settings_.notation()), denial ? u"≠" : u"=",
             QString::number(choice.digit.value()),
             failed   ? u" ✕"
             : solved ? u" ✓"
                      : u"");
}

void TreeView::paintEdges(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    QList<QLineF> dead;
    QList<QLineF> untried;
    QList<QLineF> path;
    for (const TreeLayout::Item& item : items_) {
        QList<QLineF>& lines = item.state == State::Dead ? dead : item.state == State::Untried ? untried : path;
        QLineF line(pointOf(item.x, item.level), pointOf(item.parentX, std::max(0, item.level - 1)));
        // An edge can be millions of pixels long, and only the part in view need be stroked.
        const auto inView = [&line, this](QPointF end) {
            const double x = std::clamp(end.x(), -10.0, width() + 10.0);
            return x == end.x() || line.dx() == 0 ? end : line.pointAt((x - line.x1()) / line.dx());
        };
        if (std::max(line.x1(), line.x2()) >= 0 && std::min(line.x1(), line.x2()) <= width())
            lines.append({inView(line.p1()), inView(line.p2())});
        if (item.sliver > 0)
            lines.append({line.p1(), pointOf(item.x, item.level + item.sliver)});
    }
    painter.setRenderHint(QPainter::Antialiasing, dead.size() < 2000);
    painter.setPen(QPen(mixed(theme.clash.ink, theme.surface, 0.3), 1));
    painter.drawLines(dead);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.disabled, 1, Qt::DashLine));
    painter.drawLines(untried);
    painter.setPen(QPen(theme.guess.ink, 2.6 * currentScale(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(path);
}

void TreeView::paintNode(QPainter& painter, const TreeLayout::Item& item) const
{
    const Theme& theme = Theme::current();
    const QRectF rect = nodeRect(item);
    const QString label = labelled() || item.state == State::Current ? labelOf(item.node, item.choice) : QString();
    const bool failed = item.node > 0 && playhead_.solve()->tree.node(item.node).failed <= playhead_.step();
    const Role role = item.node == 0         ? Role::Strong
                      : failed               ? Role::Clash
                      : label.endsWith(u'✓') ? Role::Placed
                                             : Role::Guess;
    const bool solid = item.state == State::Current || item.node == 0;
    const QColor ink = item.state == State::Untried ? theme.muted : theme.inkOf(role);
    painter.setPen(QPen(ink, 1.2 * currentScale(), item.state == State::Untried ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(solid ? ink : item.state == State::OnPath ? theme.tintOf(role) : theme.surface);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    if (hasFocus() && item.node == chosen_) {
        const QRectF ring = rect + QMarginsF(3, 3, 3, 3) * currentScale();
        painter.setPen(QPen(theme.player, scaled(2)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
    }
    if (!labelled())
        return;

    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * zoom_ * 0.92);
    type.setBold(true);
    painter.setFont(type);
    painter.setPen(solid ? theme.surface : ink);
    painter.drawText(rect, Qt::AlignCenter, label);
    if (foldable(item)) {
        const QRectF sign = foldRect(item);
        painter.setPen(ink);
        painter.setBrush(theme.clash.tint);
        painter.drawRoundedRect(sign, sign.height() / 2, sign.height() / 2);
        type.setPointSizeF(type.pointSizeF() * 0.8);
        painter.setFont(type);
        painter.drawText(sign, Qt::AlignCenter | Qt::TextDontClip,
                         item.folded > 0 ? u'+' + QLocale().toString(item.folded) : QStringLiteral("−"));
    }
}

void TreeView::paintEvent(QPaintEvent* /*event*/)
{
    if (!playhead_.solve())
        return;
    const SearchTree& tree = playhead_.solve()->tree;
    TreeLayout layout = layOut();
    takeAim(layout);
    items_ = layout.items(-origin_.x() / unit_.width(), (width() - origin_.x()) / unit_.width(), 3 / unit_.width());

    QPainter painter(this);
    paintEdges(painter);
    for (const TreeLayout::Item& item : items_) {
        const bool crowded =
            unit_.width() < 8 && item.state != State::Current && item.state != State::OnPath && item.node != chosen_;
        if (!crowded && nodeRect(item).adjusted(0, 0, 0, unit_.height()).intersects(rect()))
            paintNode(painter, item);
    }
    if (hasFocus()) {
        painter.setPen(QPen(Theme::current().player, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
    }
    if (items_.size() == 1) {
        painter.setFont(font());
        painter.setPen(Theme::current().muted);
        painter.drawText(rect().adjusted(20, qRound(unit_.height()), -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tree.size() == 1 && playhead_.solve()->recording.outcome() != Outcome::Unfinished
                             ? tr("The solver needs no guess here, so the tree has no branches.")
                             : tr("The tree will branch at the first guess."));
    }
}

void TreeView::resizeEvent(QResizeEvent* /*event*/)
{
    aim_ = std::max(aim_, Aim::Follow);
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
    aim_ = Aim::Stay;
    origin_ += moved;
    grip_ = event->position();
    update();
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    if (dragged_)
        return;
    for (const TreeLayout::Item& item : items_) {
        if (item.node >= 0 && nodeRect(item).adjusted(-2, -2, 2, 0).contains(event->position())) {
            playhead_.seek(playhead_.solve()->tree.node(item.node).entered);
            return;
        }
        if (foldable(item) && foldRect(item).contains(event->position())) {
            toggleFold(item.node);
            return;
        }
    }
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    aim_ = Aim::Stay;
    zoomAbout(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QPoint way = arrowOf(key); !way.isNull()) {
        aim_ = Aim::Stay;
        origin_ -= QPointF(way.x() * width(), way.y() * height()) / 5;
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
