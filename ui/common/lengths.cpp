#include "ui/common/lengths.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFormLayout>
#include <QGridLayout>
#include <QVariant>

namespace pasapas {
namespace {

struct Lengths {
    QList<double> normal;
    QList<int> last;
};

/// The rest stand for "unset", "as little as can be" and "no limit".
bool isLength(int value)
{
    return value > 1 && value < QWIDGETSIZE_MAX;
}

/// Any that is not as the last call left it was set in code since, at the scale `from`.
QList<int> rescaled(QObject* owner, QList<int> now, double from, double to)
{
    constexpr const char* property = "lengths";
    auto lengths = owner->property(property).value<Lengths>();
    lengths.normal.resize(now.size());
    for (qsizetype index = 0; index < now.size(); ++index) {
        if (!isLength(now[index]))
            continue;
        if (now[index] != lengths.last.value(index))
            lengths.normal[index] = now[index] / from;
        now[index] = std::max(2, qRound(lengths.normal[index] * to));
    }
    lengths.last = now;
    owner->setProperty(property, QVariant::fromValue(lengths));
    return now;
}

QList<int> sizesOf(const QWidget* widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const QSize icon = button != nullptr ? button->iconSize() : QSize();
    return {widget->minimumWidth(), widget->minimumHeight(),
            widget->maximumWidth(), widget->maximumHeight(),
            icon.width(),           icon.height()};
}

/// Across and down.
std::pair<int, int> spacingOf(const QLayout* layout)
{
    if (const auto* grid = qobject_cast<const QGridLayout*>(layout))
        return {grid->horizontalSpacing(), grid->verticalSpacing()};
    if (const auto* form = qobject_cast<const QFormLayout*>(layout))
        return {form->horizontalSpacing(), form->verticalSpacing()};
    return {layout->spacing(), layout->spacing()};
}

void giveSpacing(QLayout* layout, int across, int down)
{
    if (auto* grid = qobject_cast<QGridLayout*>(layout)) {
        grid->setHorizontalSpacing(across);
        grid->setVerticalSpacing(down);
    } else if (auto* form = qobject_cast<QFormLayout*>(layout)) {
        form->setHorizontalSpacing(across);
        form->setVerticalSpacing(down);
    } else {
        layout->setSpacing(across);
    }
}

} // namespace

void scaleSizes(QWidget* widget, double from, double to)
{
    const QList<int> now = sizesOf(widget);
    // A window's limits come from its layout.
    if (widget->isWindow() || std::ranges::none_of(now, isLength))
        return;
    const QList<int> wanted = rescaled(widget, now, from, to);
    widget->setMinimumSize(wanted[0], wanted[1]);
    widget->setMaximumSize(wanted[2], wanted[3]);
    if (auto* button = qobject_cast<QAbstractButton*>(widget))
        button->setIconSize({wanted[4], wanted[5]});
}

void scaleOwnFont(QWidget* widget, double ratio)
{
    QFont font = widget->font();
    if (!widget->testAttribute(Qt::WA_SetFont) || (font.resolveMask() & QFont::SizeResolved) == 0)
        return;
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * ratio);
    else
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * ratio)));
    widget->setFont(font);
    // Each change of style sheet would put back the font that Qt first noted here.
    widget->setProperty("_q_styleSheetWidgetFont", {});
}

void scaleLayout(QLayout* layout, double scale)
{
    if (layout == nullptr)
        return;
    // The inner ones go first, as they may take their spacing from this one.
    QList<QSpacerItem*> spaces;
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        scaleLayout(item->layout(), scale);
        if (QSpacerItem* space = item->spacerItem(); space != nullptr && !space->sizeHint().isNull())
            spaces.append(space);
    }
    if (!layout->inherits("QBoxLayout") && !layout->inherits("QGridLayout") && !layout->inherits("QFormLayout"))
        return;

    const QMargins margins = layout->contentsMargins();
    const auto [across, down] = spacingOf(layout);
    QList<int> now{margins.left(), margins.top(), margins.right(), margins.bottom(), across, down};
    qsizetype next = now.size();
    for (const QSpacerItem* space : spaces)
        now << space->sizeHint().width() << space->sizeHint().height();

    const QList<int> wanted = rescaled(layout, now, 1, scale);
    if (wanted == now)
        return;
    layout->setContentsMargins(wanted[0], wanted[1], wanted[2], wanted[3]);
    giveSpacing(layout, wanted[4], wanted[5]);
    for (QSpacerItem* space : spaces) {
        space->changeSize(wanted[next], wanted[next + 1], space->sizePolicy().horizontalPolicy(),
                          space->sizePolicy().verticalPolicy());
        next += 2;
    }
    layout->invalidate();
}

} // namespace pasapas
