#include "ui/common/scale.h"

#include "ui/common/lengths.h"
#include "ui/common/style.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace pasapas {
namespace {

/// Where no desktop sets a size, Qt falls back on 9 points, which is small for reading explanations.
constexpr double leastPoints = 10;

double scaleInForce = 1;

double normalPoints()
{
    static const double points = std::max(QApplication::font().pointSizeF(), leastPoints);
    return points;
}

/// Catches the layouts that are made or changed after the scale was applied.
class LayoutWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if ((event->type() == QEvent::Polish || event->type() == QEvent::LayoutRequest) && watched->isWidgetType())
            scaleLayout(static_cast<QWidget*>(watched)->layout(), scaleInForce);
        return false;
    }
};

} // namespace

double currentScale()
{
    return scaleInForce;
}

int scaled(int pixels)
{
    return qRound(pixels * scaleInForce);
}

double desktopTextRatio()
{
    return normalPoints() / leastPoints;
}

void applyFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(normalPoints() * scaleInForce);
    QApplication::setFont(font);
}

void applyScale(double scale)
{
    if (qFuzzyCompare(scale, scaleInForce))
        return;
    // A window that stays at the normal size never pays for the watcher.
    static QPointer<LayoutWatcher> watcher;
    if (watcher.isNull()) {
        watcher = new LayoutWatcher(qApp);
        qApp->installEventFilter(watcher);
    }

    // First, while the sizes that come from the style are still those of the old scale.
    for (QWidget* widget : QApplication::allWidgets())
        scaleSizes(widget, scaleInForce, scale);
    const double ratio = scale / std::exchange(scaleInForce, scale);
    applyFont();
    for (QWidget* widget : QApplication::allWidgets()) {
        scaleOwnFont(widget, ratio);
        scaleLayout(widget->layout(), scale);
    }
    // Last, so that a panel that measures its contents again has the last word.
    if (!qApp->styleSheet().isEmpty())
        applyStyleSheet();
}

} // namespace pasapas
