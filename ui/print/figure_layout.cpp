#include "ui/paint/theme.h"
#include "ui/print/layouts.h"

#include <QPainter>

namespace pasapas {
namespace {

/// The type, and the height, with which a puzzle's rules fit that room. Past the smallest type they are cut short.
std::pair<QFont, double> fitRules(const QString& rules, int pixels, QSizeF room)
{
    constexpr int smallest = 14;
    const auto heightAt = [&](int size) {
        return QFontMetricsF(Paper::font(size)).boundingRect({0, 0, room.width(), 0}, Qt::TextWordWrap, rules).height();
    };
    while (pixels > smallest && heightAt(pixels) > room.height())
        --pixels;
    return {Paper::font(pixels),
            rules.isEmpty() ? 0 : std::clamp(heightAt(pixels), 1.7 * Paper::captionHeight, room.height())};
}

} // namespace

void layOutFigures(Paper& paper, const std::vector<Printout::Figure>& figures, const FigureLayout& layout,
                   const std::stop_token& stop)
{
    constexpr double gutter = Paper::gutter;
    constexpr double caption = Paper::captionHeight;
    const int across = layout.perPage <= 2 ? 1 : layout.perPage <= 6 ? 2 : 3;
    const int down = layout.perPage / across;
    QRectF room;
    for (int index = 0; index < static_cast<int>(figures.size()) && !stop.stop_requested(); ++index) {
        const int slot = index % layout.perPage;
        if (slot == 0)
            room = paper.beginPage(layout.heading, layout.nameLine);
        const QSizeF pitch((room.width() + gutter) / across, (room.height() + gutter) / down);
        const QSizeF most(std::min(pitch.width(), pitch.height() * 0.6 - caption) - gutter, pitch.height() * 0.4);
        const auto fitted = fitRules(figures[index].rules, layout.perPage == 1 ? Paper::textSize : 28, most);
        const QFont& type = fitted.first;
        const double below = fitted.second;
        const double side = std::min(pitch.width() - gutter, pitch.height() - gutter - caption - below);
        const int row = slot / across;
        const QPointF corner =
            room.topLeft() +
            QPointF(slot % across * pitch.width() + (pitch.width() - gutter - side) / 2, row * pitch.height());
        paper.add([=, coordinates = layout.coordinates, &figure = figures[index]](QPainter& painter) {
            Paper::label(painter, {corner, QSizeF(side, caption * 0.85)}, figure.caption,
                         Paper::font(across < 3 ? 44 : 34, true), Qt::AlignLeft | Qt::AlignVCenter);
            Paper::board(painter, {corner + QPointF(0, caption), QSizeF(side, side)}, figure.scene, coordinates);
            painter.setFont(type);
            painter.setPen(Theme::paper().ink);
            painter.drawText(QRectF(corner + QPointF(0, caption + side + 12), QSizeF(side, below)), Qt::TextWordWrap,
                             figure.rules);
        });
    }
}

} // namespace pasapas
