#include "ui/common/splitter.h"

#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QEvent>
#include <QPainter>

namespace pasapas {
namespace {

class Grip : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QPointF half = orientation() == Qt::Horizontal ? QPointF(0, scaled(14)) : QPointF(scaled(14), 0);
        const QPointF middle = QRectF(rect()).center();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(underMouse() ? Theme::current().accent : Theme::current().border, scaled(3), Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(middle - half, middle + half);
    }
};

} // namespace

Splitter::Splitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second)
    : QSplitter(orientation)
{
    setObjectName(QLatin1String(name));
    setChildrenCollapsible(false);
    for (QWidget* pane : {first, second}) {
        // What a pane holds must not move the grip.
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        addWidget(pane);
    }
    connect(this, &QSplitter::splitterMoved, this, [this] { chosen_ = static_cast<double>(sizes().front()) / room(); });
}

QSplitterHandle* Splitter::createHandle()
{
    auto* grip = new Grip(orientation(), this);
    grip->setAttribute(Qt::WA_Hover);
    grip->installEventFilter(this);
    return grip;
}

void Splitter::setUsualShare(double share)
{
    usual_ = share;
    apportion();
}

void Splitter::setChosenShare(std::optional<double> share)
{
    chosen_ = share;
    apportion();
}

int Splitter::room() const
{
    return std::max(1, (orientation() == Qt::Horizontal ? width() : height()) - handleWidth());
}

void Splitter::apportion()
{
    const int first = qRound(room() * chosen_.value_or(usual_));
    setSizes({first, room() - first});
}

void Splitter::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    apportion();
}

bool Splitter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool doubled = event->type() == QEvent::MouseButtonDblClick;
    if (doubled)
        setChosenShare(std::nullopt);
    if (doubled || event->type() == QEvent::MouseButtonRelease)
        emit shareChosen(chosen_);
    return doubled;
}

} // namespace pasapas
