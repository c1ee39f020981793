#include "ui/paint/tree_drawing.h"

#include "ui/paint/type_size.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>

namespace pasapas {
namespace {

// In lines of the font.
constexpr double nodeHeight = 1.4;
constexpr double nodeGap = 0.55;
constexpr double closestLevels = 2.3;
constexpr double usualLevels = 3.1;
/// Above the root's middle, and below that of a leaf with a sign under it.
constexpr double headroom = 0.9;
constexpr double footroom = 2.1;

const std::set<int> noneToggled;

} // namespace

TreeDrawing::TreeDrawing(TreeShot shot, const QFont& font, TreeFrame frame)
    : shot_(std::move(shot)), font_(font), line_(closeLine(font)), frame_(frame)
{
    QFont bold = font;
    bold.setBold(true);
    const Rules& rules = *shot_.rules;
    const QString widest = labelOf(-1, {Cell(rules.cellCount() - 2), Digit(rules.digits().size())});
    width_ = QFontMetricsF(bold).horizontalAdvance(widest) * 0.92 + line_ * 0.95;
}

QSizeF TreeDrawing::sizeOf(TreeLayout& layout) const
{
    return {layout.width() * (width_ + nodeGap * line_) + line_,
            (headroom + layout.depth() * usualLevels + footroom) * line_};
}

QSizeF TreeDrawing::wholeSize() const
{
    TreeLayout open(*shot_.tree, shot_.step, false, noneToggled);
    return sizeOf(open);
}

double TreeDrawing::zoomToFit(TreeLayout& layout, QSizeF room) const
{
    const double tightest = (headroom + layout.depth() * closestLevels + footroom) * line_;
    return std::clamp(std::min(room.width() / sizeOf(layout).width(), room.height() / tightest), 1e-7, 1.0);
}

TreeFrame TreeDrawing::framed(TreeLayout& layout, const QRectF& area, double zoom) const
{
    // A tree is far wider than it is deep, so its dots keep their levels apart.
    const bool dots = zoom < leastLabelled;
    const double size = line_ * (dots ? 0.5 : zoom);
    const double spread = (area.height() - (headroom + footroom) * size) / std::max(1, layout.depth());
    const QSizeF unit((width_ + nodeGap * line_) * zoom,
                      dots ? std::clamp(spread, 0.1, usualLevels * line_)
                           : std::clamp(spread, closestLevels * size, usualLevels * size));
    return {zoom, unit, {area.center().x() - layout.width() * unit.width() / 2, area.top() + headroom * size + 1}};
}

bool TreeDrawing::needsFolding(QSizeF room) const
{
    TreeLayout open(*shot_.tree, shot_.step, false, noneToggled);
    return zoomToFit(open, room) < leastReadable;
}

QPointF TreeDrawing::pointOf(double x, int level) const
{
    return frame_.origin + QPointF(x * frame_.unit.width(), level * frame_.unit.height());
}

QRectF TreeDrawing::nodeRect(const Item& item) const
{
    const double dot =
        item.state == State::Current
            ? line_ * 0.6
            : std::clamp(std::min(frame_.unit.width(), frame_.unit.height()) * 0.6, line_ * 0.2, line_ * 0.55);
    QRectF rect({}, labelled() ? QSizeF(width_, nodeHeight * line_) * frame_.zoom : QSizeF(dot, dot));
    rect.moveCenter(pointOf(item.x, item.level));
    return rect;
}

QRectF TreeDrawing::foldRect(const Item& item) const
{
    const QRectF node = nodeRect(item);
    const double high = node.height() * 0.6;
    const double wide =
        high * (item.folded > 0 ? 1.3 + 0.55 * static_cast<double>(QLocale().toString(item.folded).size()) : 1);
    return {node.center().x() - wide / 2, node.bottom() - high / 5, wide, high};
}

bool TreeDrawing::foldable(const Item& item) const
{
    return labelled() && item.state == State::Dead && shot_.tree->node(item.node).end > item.node + 1;
}

QString TreeDrawing::labelOf(int node, Candidate choice) const
{
    if (node == 0)
        //: The root of the search tree.
        return tr("Start");
    const bool denial = node > 0 && shot_.tree->node(node).kind == SearchTree::Kind::Denial;
    return QStringLiteral("%1 %2 %3")
        .arg(Names::cell(*shot_.rules, choice.cell, shot_.notation), denial ? u"≠" : u"=",
             shot_.blank ? QStringLiteral("__") : QString::number(choice.digit.value()));
}

Role TreeDrawing::roleOf(const Item& item) const
{
    if (shot_.blank || item.state == State::Untried)
        return Role::Plain;
    if (shot_.tree->node(item.node).failed <= shot_.step)
        return Role::Clash;
    if (shot_.tree->solvedAt() <= shot_.step)
        return Role::Placed;
    // With no guess above it, an option that is left is proved.
    for (int node = item.node; node > 0; node = shot_.tree->node(node).parent)
        if (shot_.tree->node(node).kind == SearchTree::Kind::Guess)
            return Role::Guess;
    return Role::Strong;
}

void TreeDrawing::paintEdges(QPainter& painter, const Theme& theme, const std::vector<Item>& items,
                             const QRectF& area) const
{
    std::map<Role, QList<QLineF>> edges;
    for (const Item& item : items) {
        QList<QLineF>& lines = edges[roleOf(item)];
        QLineF line(pointOf(item.x, item.level), pointOf(item.parentX, std::max(0, item.level - 1)));
        // An edge can be millions of pixels long, and only the part in view need be stroked.
        const auto inView = [&line, &area](QPointF end) {
            const double x = std::clamp(end.x(), area.left() - 10, area.right() + 10);
            return x == end.x() || line.dx() == 0 ? end : line.pointAt((x - line.x1()) / line.dx());
        };
        if (item.level > 0 && std::max(line.x1(), line.x2()) >= area.left() &&
            std::min(line.x1(), line.x2()) <= area.right())
            lines.append({inView(line.p1()), inView(line.p2())});
        if (item.sliver > 0)
            lines.append({line.p1(), pointOf(item.x, item.level + item.sliver)});
    }
    const double thin = line_ / 16;
    for (const Role role : {Role::Clash, Role::Plain, Role::Strong, Role::Guess, Role::Placed}) {
        painter.setRenderHint(QPainter::Antialiasing, edges[role].size() < 2000);
        painter.setPen(role == Role::Clash   ? QPen(mixed(theme.clash.ink, theme.surface, 0.3), thin)
                       : role == Role::Plain ? QPen(theme.muted, thin, shot_.blank ? Qt::SolidLine : Qt::DashLine)
                                             : QPen(theme.inkOf(role), 2.8 * thin, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(edges[role]);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void TreeDrawing::paintWords(QPainter& painter, QPointF centre, const QString& words, double size, bool bold) const
{
    QFont type = font_;
    type.setBold(bold);
    if (type.pixelSize() > 0)
        type.setPixelSize(std::max(1, qRound(type.pixelSize() * size * frame_.zoom)));
    else
        type.setPointSizeF(type.pointSizeF() * size * frame_.zoom);
    painter.setFont(type);
    painter.drawText(QRectF(centre, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip, words);
}

void TreeDrawing::paintNode(QPainter& painter, const Theme& theme, const Item& item) const
{
    const QRectF rect = nodeRect(item);
    const Role role = roleOf(item);
    const bool solid = role != Role::Plain && (item.state == State::Current || item.node == 0);
    const QColor ink = role != Role::Plain ? theme.inkOf(role) : shot_.blank ? theme.ink : theme.muted;
    painter.setPen(QPen(ink, line_ / 13, role == Role::Plain && !shot_.blank ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(solid                                                                        ? ink
                     : role != Role::Plain && role != Role::Strong && item.state == State::OnPath ? theme.tintOf(role)
                                                                                                  : theme.surface);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setPen(solid ? theme.surface : ink);
    if (labelled())
        paintWords(painter, rect.center(), labelOf(item.node, item.choice), 0.92, true);
}

/// Its step's number, how it ended, and the sign that folds it.
void TreeDrawing::paintMarks(QPainter& painter, const Theme& theme, const Item& item, bool signs) const
{
    const QRectF rect = nodeRect(item);
    const double size = rect.height();
    const Role role = roleOf(item);
    if (shot_.blank) {
        painter.setPen(QPen(theme.ink, line_ / 16));
        painter.setBrush(theme.surface);
        if (item.node < 0 || shot_.tree->node(item.node).end == item.node + 1)
            painter.drawRect(
                QRectF(rect.center().x() - size * 0.38, rect.bottom() + size * 0.2, size * 0.76, size * 0.76));
        return;
    }
    if (item.node > 0) {
        const QString number = QLocale().toString(shot_.tree->node(item.node).entered);
        const double half = size * 0.16 * static_cast<double>(number.size());
        painter.setPen(theme.muted);
        // Clear of the edge that comes down to it.
        const double x = item.x > item.parentX ? rect.center().x() + size * 0.1 : rect.left();
        paintWords(painter, {x + half, rect.top() - size * 0.27}, number, 0.74, false);
    }
    if (role == Role::Clash || (role == Role::Placed && item.state == State::Current)) {
        const QPointF corner = rect.topRight() + QPointF(-size * 0.12, size * 0.02);
        painter.setPen(QPen(theme.inkOf(role), line_ / 16));
        painter.setBrush(theme.surface);
        painter.drawEllipse(corner, size * 0.29, size * 0.29);
        paintWords(painter, corner, role == Role::Clash ? QStringLiteral("✕") : QStringLiteral("✓"), 0.68, true);
    }
    if (foldable(item) && (signs || item.folded > 0)) {
        const QRectF sign = foldRect(item);
        painter.setBrush(theme.clash.tint);
        painter.drawRoundedRect(sign, sign.height() / 2, sign.height() / 2);
        paintWords(painter, sign.center(),
                   item.folded > 0 ? u'+' + QLocale().toString(item.folded) : QStringLiteral("−"), 0.7, true);
    }
}

std::vector<TreeDrawing::Item> TreeDrawing::paint(QPainter& painter, const Theme& theme, TreeLayout& layout,
                                                  const QRectF& area, bool signs) const
{
    const double leaf = frame_.unit.width();
    std::vector<Item> items = layout.items((area.left() - frame_.origin.x()) / leaf,
                                           (area.right() - frame_.origin.x()) / leaf, line_ / 5 / leaf);
    painter.save();
    paintEdges(painter, theme, items, area);
    for (const Item& item : items) {
        const bool crowded = leaf < line_ / 2 && item.state != State::Current && item.state != State::OnPath;
        if (crowded || !nodeRect(item).adjusted(0, -line_, 0, line_).intersects(area))
            continue;
        paintNode(painter, theme, item);
        if (labelled())
            paintMarks(painter, theme, item, signs);
    }
    painter.restore();
    return items;
}

void TreeDrawing::paintWhole(QPainter& painter, const Theme& theme, const QRectF& area, bool mayFold)
{
    TreeLayout folded(*shot_.tree, shot_.step, true, noneToggled);
    const bool folds = mayFold && needsFolding(area.size()) && zoomToFit(folded, area.size()) >= leastReadable;
    TreeLayout layout(*shot_.tree, shot_.step, folds, noneToggled);
    frame_ = framed(layout, area, zoomToFit(layout, area.size()));
    paint(painter, theme, layout, area);
}

} // namespace pasapas
