#include "ui/transport/timeline.h"

#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {
namespace {

constexpr int knobRadius = 8;

double endMargin()
{
    return scaled(knobRadius + 2);
}

} // namespace

Timeline::Timeline(Playhead& playhead) : playhead_(playhead)
{
    setObjectName(QStringLiteral("timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&playhead, &Playhead::moved, this, [this] {
        const QSignalBlocker blocker(this);
        setRange(0, playhead_.lastStep());
        setPageStep(std::max(1, maximum() / 10));
        setValue(playhead_.step());
        update();
    });
    connect(this, &QAbstractSlider::valueChanged, &playhead, &Playhead::seek);
}

QSize Timeline::sizeHint() const
{
    return {scaled(200), scaled(28)};
}

double Timeline::xOf(int step) const
{
    return endMargin() + (width() - 2 * endMargin()) * step / std::max(1, maximum());
}

int Timeline::stepAt(double x) const
{
    return qRound(std::clamp((x - endMargin()) / (width() - 2 * endMargin()), 0.0, 1.0) * maximum());
}

void Timeline::paintMarks(QPainter& painter, const std::vector<int>& steps, const QRectF& mark,
                          const QColor& colour) const
{
    // One mark for a pixel, however many steps fall on it.
    for (auto step = steps.begin(); step != steps.end();) {
        const double x = std::floor(xOf(*step));
        painter.fillRect(mark.translated(x, 0), colour);
        step = std::upper_bound(step + 1, steps.end(), stepAt(x + 1) - 1);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const double y = std::floor(height() * 0.56);
    const double unit = currentScale();
    QPainter painter(this);
    paintMarks(painter, playhead_.marksAbove(), {-unit, y - 15 * unit, 2 * unit, 9 * unit}, theme.guess.ink);
    paintMarks(painter, playhead_.marksBelow(), {-unit, y + 6 * unit, 2 * unit, 5 * unit}, theme.clash.ink);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF knob(xOf(value()), y);
    painter.setPen(QPen(theme.border, 4 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(endMargin(), y), QPointF(width() - endMargin(), y));
    painter.setPen(QPen(theme.accent, 4 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(endMargin(), y), knob);
    painter.setPen(QPen(theme.accent, 2.5 * unit));
    painter.setBrush(hasFocus() ? theme.accent : theme.surface);
    painter.drawEllipse(knob, knobRadius * unit, knobRadius * unit);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    playhead_.seek(stepAt(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace pasapas
