#include "ui/board/board_strip.h"

#include "ui/common/scale.h"
#include "ui/paint/painter.h"

#include <QPainter>

namespace pasapas {

BoardStrip::BoardStrip(const char* name)
{
    setObjectName(QLatin1String(name));
    setFixedHeight(fontMetrics().height() * 11);
    hide();
}

void BoardStrip::display(std::vector<Figure> figures)
{
    figures_ = std::move(figures);
    QStringList captions;
    for (const auto& [scene, caption] : figures_)
        captions << caption;
    setAccessibleName(captions.join(u' '));
    setVisible(!figures_.empty());
    update();
}

void BoardStrip::paintEvent(QPaintEvent* /*event*/)
{
    const int gap = scaled(12);
    QPainter painter(this);
    const int count = std::max(1, static_cast<int>(figures_.size()));
    const int below = accessibleName().trimmed().isEmpty() ? 0 : fontMetrics().height();
    const int pitch = std::min(height() + 4 * below, (width() + gap) / count - gap) + gap;
    const int side = std::min(height() - below, pitch - gap);
    for (int left = 0; const auto& [scene, caption] : figures_) {
        paintBoard(painter,
                   {*scene.rules, QRectF(left, 0, side, side), devicePixelRatioF(), BoardGeometry::Labels::None}, scene,
                   Theme::current());
        painter.setPen(Theme::current().muted);
        painter.drawText(QRect(left, side, pitch - gap, below), Qt::AlignLeft,
                         fontMetrics().elidedText(caption, Qt::ElideRight, pitch - gap));
        left += pitch;
    }
}

} // namespace pasapas
