#include "ui/shell/status_label.h"

#include <QPainter>

namespace pasapas {

StatusLabel::StatusLabel()
{
    setObjectName(QStringLiteral("status"));
    setTextFormat(Qt::PlainText);
    setProperty("muted", true);
    setMinimumWidth(1);
}

QString StatusLabel::shownText() const
{
    const QFontMetrics metrics = fontMetrics();
    const int room = contentsRect().width();
    // The first parts give way, so that the clock at the end stays whole.
    const QString joint = QStringLiteral("  ·  ");
    QStringList parts = text().split(joint);
    while (parts.size() > 1 && metrics.horizontalAdvance(parts.join(joint)) > room) {
        const QString first = parts.takeFirst();
        const QString rest = joint + parts.join(joint);
        if (const int left = room - metrics.horizontalAdvance(rest); left >= 4 * metrics.height())
            return metrics.elidedText(first, Qt::ElideRight, left) + rest;
    }
    return metrics.elidedText(parts.join(joint), Qt::ElideRight, room);
}

void StatusLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), Qt::AlignRight | Qt::AlignVCenter, shownText());
}

} // namespace pasapas
