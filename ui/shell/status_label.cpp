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
    if (metrics.horizontalAdvance(text()) <= room)
        return text();
    const qsizetype dot = text().indexOf(u"  ·  ");
    const QString rest = dot < 0 ? QString() : text().mid(dot);
    const int left = room - metrics.horizontalAdvance(rest);
    if (dot < 0 || left >= 2 * metrics.height())
        return metrics.elidedText(text().left(dot), Qt::ElideRight, left) + rest;
    return metrics.elidedText(rest.mid(rest.indexOf(u'·') + 1).trimmed(), Qt::ElideRight, room);
}

void StatusLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), Qt::AlignRight | Qt::AlignVCenter, shownText());
}

} // namespace pasapas
