#include "ui/common/zoom.h"

#include "ui/common/dialog_fit.h"
#include "ui/common/scale.h"
#include "ui/common/settings.h"

#include <QDialog>
#include <QEvent>
#include <QScreen>

#include <cmath>

namespace pasapas {
namespace {

/// The scale moves by steps of about an eighth, as each one restyles every widget.
constexpr double stepsToDouble = 6;
constexpr int lowestStep = -2;
/// The room that the pages are drawn for, and the least that they work in, at the normal size.
constexpr QSizeF ampleRoom(1200, 700);
constexpr QSizeF leastRoom(480, 450);

/// The highest step at which `needed` fits in `room`.
int stepThatFits(QSizeF needed, QSizeF room)
{
    const double ratio = std::min(room.width() / needed.width(), room.height() / needed.height());
    return static_cast<int>(std::floor(std::log2(std::max(ratio, 0.01)) * stepsToDouble));
}

/// The window's size, as if the desktop's text were of the usual size.
QSizeF roomOf(const QWidget& window)
{
    // A window that is to open maximised has its normal size until the desktop has shown it.
    const bool toFill = !window.isVisible() && (window.isMaximized() || window.isFullScreen());
    return QSizeF(toFill ? window.screen()->availableSize() : window.size()) / desktopTextRatio();
}

int naturalStep(const QWidget& window)
{
    const QSizeF room = roomOf(window);
    return std::max({0, stepThatFits(ampleRoom, room), stepThatFits(ampleRoom.transposed(), room)});
}

} // namespace

Zoom::Zoom(QWidget* window, Settings& settings) : QObject(window), window_(window), settings_(settings)
{
    // Otherwise the layout would set it, and push the window wider at each step.
    window->setMinimumSize((leastRoom * desktopTextRatio()).toSize().boundedTo(window->screen()->availableSize()));
    window->installEventFilter(this);
    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, &Zoom::apply);
}

QSize Zoom::firstSize() const
{
    const QSize screen = window_->screen()->availableSize();
    return QSize(1340, 760).expandedTo(screen * 0.6).boundedTo(screen - QSize(20, 40));
}

double Zoom::naturalScale(const QWidget& window)
{
    return std::exp2(naturalStep(window) / stepsToDouble);
}

int Zoom::stepWith(int zoom) const
{
    return std::max(lowestStep, std::min(naturalStep(*window_) + zoom, stepThatFits(leastRoom, roomOf(*window_))));
}

void Zoom::zoomBy(int steps)
{
    // From the step that is showing, so that a press is never spent on zoom that the window had no room for.
    const int now = stepWith(settings_.zoom());
    const int zoom = now + steps - naturalStep(*window_);
    if (stepWith(zoom) == now)
        return;
    settings_.setZoom(zoom);
    apply();
}

void Zoom::reset()
{
    settings_.setZoom(0);
    apply();
}

void Zoom::apply()
{
    applyScale(std::exp2(stepWith(settings_.zoom()) / stepsToDouble));
}

bool Zoom::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != window_) {
        if (event->type() == QEvent::Show && !event->spontaneous())
            fitToScreen(static_cast<QDialog*>(watched));
    } else if (event->type() == QEvent::Resize) {
        // While an edge is dragged the pages follow it at once, and the scale when it rests.
        if (window_->isVisible())
            delay_.start();
        else
            apply();
    } else if (event->type() == QEvent::ChildPolished) {
        if (auto* dialog = qobject_cast<QDialog*>(static_cast<QChildEvent*>(event)->child()))
            dialog->installEventFilter(this);
    }
    return false;
}

} // namespace pasapas
