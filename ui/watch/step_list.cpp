#include "ui/watch/step_list.h"

#include "core/explain/explanation.h"
#include "ui/common/scale.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QScrollBar>

namespace pasapas {

StepList::StepList(Playhead& playhead, const Settings& settings) : playhead_(playhead), settings_(settings)
{
    setObjectName(QStringLiteral("stepList"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    connect(&playhead, &Playhead::moved, this, &StepList::follow);
}

QRect StepList::rowRect(int number) const
{
    return {0, (number - 1 - verticalScrollBar()->value()) * rowHeight(), viewport()->width(), rowHeight()};
}

void StepList::follow()
{
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, playhead_.lastStep() - rowsInView()));
    bar->setPageStep(rowsInView());
    const int row = std::max(0, playhead_.step() - 1);
    bar->setValue(std::clamp(bar->value(), row - rowsInView() + 1, row));
    viewport()->update();
}

void StepList::resizeEvent(QResizeEvent* /*event*/)
{
    follow();
}

void StepList::paintRow(QPainter& painter, int number) const
{
    const Theme& theme = Theme::current();
    const Recording& recording = playhead_.solve()->recording;
    const Recording::Summary& summary = recording.summary(number);
    const QRect row = rowRect(number);
    if (number == playhead_.step()) {
        painter.setPen(hasFocus() ? QPen(theme.accent) : Qt::NoPen);
        painter.setBrush(theme.selection);
        painter.drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), scaled(5), scaled(5));
    }
    const bool taken = number <= playhead_.step();
    const int unit = fontMetrics().height();
    const int numbers = fontMetrics().horizontalAdvance(QLocale().toString(recording.size())) + unit / 2;
    const int indent = std::min(summary.depth * unit / 3, row.width() / 4);
    painter.setFont(font());
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, row.top(), numbers, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                     QLocale().toString(number));
    painter.setPen(taken ? theme.ink : theme.muted);
    if (!taken && playhead_.asksFirst()) {
        painter.drawText(row.adjusted(numbers + unit, 0, 0, 0), Qt::AlignVCenter, QStringLiteral("…"));
        return;
    }
    painter.drawText(row.adjusted(numbers + unit + indent, 0, 0, 0), Qt::AlignVCenter,
                     Names::event(summary.kind, summary.technique));

    const Span conclusion = summaryOf(recording.event(number), recording.start().rules(), settings_.notation());
    QFont type = font();
    type.setBold(taken);
    painter.setFont(type);
    painter.setPen(theme.inkOf(conclusion.role));
    painter.drawText(row.adjusted(0, 0, -unit / 2, 0), Qt::AlignRight | Qt::AlignVCenter, conclusion.words);
}

void StepList::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    const int first = verticalScrollBar()->value() + 1;
    for (int number = first; number <= std::min(first + rowsInView(), playhead_.lastStep()); ++number)
        paintRow(painter, number);
}

void StepList::mousePressEvent(QMouseEvent* event)
{
    const int number = verticalScrollBar()->value() + event->pos().y() / rowHeight() + 1;
    if (number <= playhead_.lastStep())
        playhead_.seek(number);
}

void StepList::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: playhead_.seek(playhead_.step() - 1); break;
    case Qt::Key_Down: playhead_.seek(playhead_.step() + 1); break;
    case Qt::Key_PageUp: playhead_.seek(playhead_.step() - rowsInView()); break;
    case Qt::Key_PageDown: playhead_.seek(playhead_.step() + rowsInView()); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace pasapas
