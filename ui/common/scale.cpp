#include "ui/common/scale.h"

#include "ui/common/lengths.h"
#include "ui/common/style.h"

#include <QApplication>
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
