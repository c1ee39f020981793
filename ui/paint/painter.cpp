#include "ui/paint/painter.h"

#include "ui/paint/decoration_painter.h"
#include "ui/paint/note_painter.h"
#include "ui/paint/outlines.h"
#include "ui/paint/shapes.h"
#include "ui/paint/tag_painter.h"

#include <QPainter>

#include <cmath>

namespace pasapas {
namespace {

class BoardPainter : LayerPainter {
public:
    explicit BoardPainter(const LayerPainter& layer) : LayerPainter(layer), notes_(layer)
    {
        if (scene_.shadesHouses && scene_.cursor && scene_.selected.size() == 1)
            for (const HouseId id : rules_.housesOf(*scene_.cursor))
                around_ |= rules_.house(id).cells;
    }

    void paint()
    {
        painter_.setRenderHint(QPainter::Antialiasing);
        if (geometry_.gutter() > 0)
            paintCoordinates();
        if (scene_.covered) {
            painter_.fillRect(geometry_.grid(), theme_.shade);
            paintGrid();
            return;
        }
        for (const Cell cell : rules_.cells())
            painter_.fillRect(geometry_.rect(cell), backgroundOf(cell));
        DecorationPainter decorations(*this);
        decorations.paintUnder();
        paintLines();
        paintGrid();
        paintRings();
        paintSigns();
        paintDigits();
        paintFrames();
        // A board without coordinates is a small one, on paper or in a list, and its totals take the room of the notes.
        const bool roomy = geometry_.gutter() == 0 && notes_.empty();
        std::ranges::copy(decorations.paintOver(roomy, [this](Cell cell) { return backgroundOf(cell); }),
                          std::back_inserter(taken_));
        notes_.paint();
        TagPainter(*this, notes_, std::move(taken_)).paint();
    }

private:
    QColor backgroundOf(Cell cell) const
    {
        if (scene_.wave > 0) {
            const double along = (rules_.rowOf(cell) + rules_.columnOf(cell)) / (2.0 * rules_.size());
            const double crest = std::max(0.0, 1 - std::abs(scene_.wave * 1.6 - 0.3 - along) / 0.3);
            return mixed(scene_.wave * 1.6 - 0.3 > along ? theme_.placed.tint : theme_.surface, theme_.placed.ink,
                         crest * 0.35);
        }
        if (scene_.pointed.contains(cell))
            return theme_.guess.tint;
        for (const Highlights::Cells& frame : marks_.frames)
            if (frame.role != Role::Strong && frame.role != Role::True && frame.cells == CellSet{cell})
                return theme_.tintOf(frame.role);
        if (scene_.clashing.contains(cell) || scene_.wrong.contains(cell))
            return theme_.clash.tint;
        if (marks_.onlyPlaces.contains(cell))
            return theme_.placed.tint;
        if (const auto tint = tintOf(cell))
            return *tint;
        if (scene_.selected.contains(cell) || (scene_.inHand && scene_.digits.at(cell) == scene_.inHand))
            return theme_.selection;
        return marks_.shaded.contains(cell) ? theme_.shade : around_.contains(cell) ? theme_.houses : theme_.surface;
    }

    /// Tints that overlap are averaged, so that text keeps its contrast on them.
    std::optional<QColor> tintOf(Cell cell) const
    {
        std::optional<QColor> tint;
        int layers = 0;
        const auto lay = [&](Role role) { tint = mixed(tint.value_or(QColor()), theme_.tintOf(role), 1.0 / ++layers); };
        for (int colour = 0; colour < colourCount; ++colour)
            if (scene_.colours[colour].contains(cell))
                return theme_.colour(colour).tint;
        for (const HouseId id : marks_.houses)
            if (rules_.house(id).cells.contains(cell))
                lay(roleOf(rules_.house(id).kind));
        for (const Highlights::Cells& tinted : marks_.tints)
            if (tinted.cells.contains(cell))
                lay(tinted.role);
        return tint;
    }

    void paintCoordinates()
    {
        const double gutter = geometry_.gutter();
        const auto label = [&](HouseKind kind, int index, const QRectF& rect, const QString& text) {
            const House* line = rules_.houseOf(rules_.cellAt(index, index), kind);
            const bool told = line != nullptr && (std::ranges::count(marks_.houses, line->id) > 0 ||
                                                  std::ranges::count(marks_.lines, line->id) > 0);
            const bool current = scene_.cursor && rules_.line(kind, index + 1).contains(*scene_.cursor);
            useFont(std::min(0.6, gutter * (scene_.largeLabels ? 0.62 : 0.52) / cell_), told || current);
            write(rect, text,
                  told                            ? theme_.inkOf(roleOf(kind))
                  : current || scene_.largeLabels ? theme_.ink
                                                  : theme_.muted);
        };
        for (int index = 0; index < rules_.size(); ++index) {
            const QRectF top = geometry_.rect(rules_.cellAt(0, index));
            const QRectF left = geometry_.rect(rules_.cellAt(index, 0));
            label(HouseKind::Column, index, {top.left(), top.top() - gutter - geometry_.margin(), cell_, gutter},
                  QString::number(index + 1));
            label(HouseKind::Row, index, {left.left() - gutter - geometry_.margin(), left.top(), gutter, cell_},
                  Names::row(index, scene_.notation));
        }
    }

    /// A straight line as a rectangle on whole pixels, which stays sharp at any scale.
    void rule(QPointF from, QPointF to, double width, const QColor& colour)
    {
        const double thick = geometry_.snapped(width);
        const double before = std::floor(thick / geometry_.pixel() / 2 + 0.01) * geometry_.pixel();
        painter_.fillRect(QRectF(from - QPointF(before, before), to + QPointF(thick - before, thick - before)), colour);
    }

    void outline(const CellSet& cells, double share, const QColor& colour)
    {
        for (const QLineF& edge : outlineOf(rules_, geometry_, cells))
            rule(edge.p1(), edge.p2(), weight_ * share, colour);
    }

    void paintGrid()
    {
        const QRectF grid = geometry_.grid();
        for (int index = 1; index < rules_.size(); ++index) {
            const QPointF down(0, index * cell_);
            const QPointF across(index * cell_, 0);
            rule(grid.topLeft() + down, grid.topRight() + down, weight_ / 60, theme_.gridLine);
            rule(grid.topLeft() + across, grid.bottomLeft() + across, weight_ / 60, theme_.gridLine);
        }
        const QColor strong = mixed(theme_.ink, theme_.surface, theme_.isDark() ? 0.4 : 0);
        std::array<CellSet, maxDigits> boxes{};
        for (int index = 0; const int box : plan_.boxes())
            boxes[box].insert(Cell(index++));
        for (const CellSet& box : boxes)
            outline(box, 0.036, strong);
        outline(rules_.cells(), 0.036, strong);
    }

    void paintLines()
    {
        for (const HouseId line : marks_.lines) {
            const House& house = rules_.house(line);
            const std::vector<Cell> cells = house.cells.toList();
            const QPointF from = geometry_.rect(cells.front()).center();
            const QPointF to = geometry_.rect(cells.back()).center();
            const QPointF beyond = (to - from) / (rules_.size() - 1) * 0.36;
            QColor colour = theme_.inkOf(roleOf(house.kind));
            colour.setAlphaF(0.36F);
            stroke(colour, 0.055);
            painter_.drawLine(from - beyond, to + beyond);
        }
    }

    void paintRings()
    {
        for (const Highlights::Cells& ring : marks_.rings)
            for (const Cell cell : ring.cells) {
                stroke(theme_.inkOf(ring.role), 0.034);
                painter_.setBrush(theme_.surface);
                painter_.drawEllipse(inset(geometry_.rect(cell), 0.125));
            }
    }

    /// The shapes that say again what a colour says.
    void paintSigns()
    {
        stroke(theme_.placed.ink, 0.025);
        for (const Cell cell : marks_.onlyPlaces)
            painter_.drawRoundedRect(inset(geometry_.rect(cell), 0.065), cell_ * 0.08, cell_ * 0.08);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.placed.ink);
        for (const Cell cell : marks_.onlyPlaces)
            if (scene_.notes[cell.index()].empty())
                painter_.drawEllipse(inset(geometry_.rect(cell), 0.4));
        for (int colour = 0; colour < colourCount; ++colour)
            for (const Cell cell : scene_.colours[colour]) {
                painter_.setBrush(theme_.colour(colour).ink);
                // In a gap between the notes. Colours that look alike to some take different gaps.
                const bool left = colour % 4 < 2;
                const QPointF corner =
                    geometry_.rect(cell).bottomLeft() + QPointF(left ? 0.278 : 0.572, -0.195) * cell_;
                painter_.drawPath(badgeShape(static_cast<Shape>(colour), {corner, QSizeF(0.15, 0.15) * cell_}));
            }
        painter_.setBrush(theme_.clash.ink);
        for (const Cell cell : scene_.clashing | scene_.wrong) {
            const QPointF corner = geometry_.rect(cell).topRight();
            painter_.drawPolygon(
                QPolygonF({corner, corner - QPointF(cell_ * 0.27, 0), corner + QPointF(0, cell_ * 0.27)}));
        }
        stroke(theme_.clash.ink, 0.06);
        for (const Cell cell : marks_.crosses) {
            const QRectF cross = inset(geometry_.rect(cell), 0.33);
            painter_.drawLine(cross.topLeft(), cross.bottomRight());
            painter_.drawLine(cross.topRight(), cross.bottomLeft());
        }
    }

    void paintDigits()
    {
        constexpr double share = 0.54;
        CellSet plain = scene_.digits.filled();
        for (const auto [candidate, role] : marks_.digits) {
            plain.erase(candidate.cell);
            useFont(share, false,
                    role == Role::Guess || role == Role::Removed || scene_.supposed.contains(candidate.cell));
            write(geometry_.rect(candidate.cell), candidate.digit, theme_.inkOf(role));
            if (role == Role::Removed)
                strike(inset(geometry_.rect(candidate.cell), 0.24), 0.045, theme_.clash.ink);
        }
        const auto paintAll = [&](const CellSet& cells, const QColor& colour) {
            for (const Cell cell : cells) {
                const bool bad = scene_.clashing.contains(cell) || scene_.wrong.contains(cell);
                const QRectF to = geometry_.rect(cell);
                const QRectF from = scene_.origins.empty() ? to : geometry_.rect(scene_.origins[cell.index()]);
                write(to.translated((from.topLeft() - to.topLeft()) * (1 - scene_.slide)), scene_.digits[cell],
                      bad ? theme_.clash.ink : colour);
            }
        };
        useFont(share, true);
        paintAll(plain & scene_.givens, theme_.ink);
        useFont(share);
        paintAll(plain - scene_.givens - scene_.supposed, theme_.player);
        useFont(share, false, true);
        paintAll(plain & scene_.supposed, theme_.guess.ink);
        for (const auto [cell, digit] : marks_.fading)
            write(geometry_.rect(cell), digit, mixed(theme_.guess.ink, theme_.surface, scene_.fade * 0.76));
    }

    void paintFrames()
    {
        if (scene_.selected.size() > 1)
            outline(scene_.selected, 0.036, theme_.player);
        if (scene_.cursor)
            outline({*scene_.cursor}, 0.066, theme_.player);
        for (const Highlights::Cells& frame : marks_.frames)
            if (frame.role != Role::Guess)
                outline(frame.cells, frame.role == Role::Strong || frame.role == Role::True ? 0.04 : 0.06,
                        theme_.inkOf(frame.role));
        outline(scene_.pointed, 0.036, theme_.guess.ink);

        int depth = 0;
        for (const Cell cell : scene_.guesses) {
            const QRectF rect = geometry_.rect(cell);
            stroke(theme_.guess.ink, 0.028, Qt::DashLine);
            painter_.drawRoundedRect(inset(rect, 0.08), cell_ * 0.05, cell_ * 0.05);
            const QRectF badge(rect.right() - cell_ * 0.33, rect.top() + cell_ * 0.02, cell_ * 0.31, cell_ * 0.31);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme_.guess.ink);
            painter_.drawEllipse(badge);
            useFont(++depth < 10 ? 0.21 : 0.17, true);
            write(badge, QString::number(depth), theme_.surface);
            taken_.push_back(badge);
        }
    }

    NotePainter notes_;
    CellSet around_;            ///< The houses of the selected cell.
    std::vector<QRectF> taken_; ///< By the totals of cages and the depths of guesses.
};

} // namespace

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Theme& theme,
                Lettering* kept)
{
    Lettering fresh;
    Lettering& lettering = kept != nullptr ? *kept : fresh;
    lettering.begin(painter);
    painter.save();
    BoardPainter(LayerPainter(painter, geometry, scene, theme, lettering)).paint();
    painter.restore();
}

} // namespace pasapas
