#include "ui/common/control_style.h"

#include "ui/common/icons.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace pasapas {
namespace {

// Of drop-down lists and spin boxes, which Fusion draws at one size only.
constexpr int fieldPadding = 5;
constexpr int fieldArrowWidth = 20;

void drawTickBox(QPainter& painter, const QStyleOption& option, bool round)
{
    const Theme& theme = Theme::current();
    const bool partly = option.state.testFlag(QStyle::State_NoChange);
    const bool on = partly || option.state.testFlag(QStyle::State_On);
    const QColor strong = !option.state.testFlag(QStyle::State_Enabled) ? theme.disabled
                          : on                                          ? theme.accent
                                                                        : theme.muted;
    const double line = scaled(1);
    const QRectF box = QRectF(option.rect).adjusted(line / 2, line / 2, -line / 2, -line / 2);
    const double radius = round ? box.width() / 2 : scaled(3);
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    painter.setPen(QPen(strong, line));
    painter.setBrush(on ? strong : theme.surface);
    painter.drawRoundedRect(box, radius, radius);
    if (on && !round) {
        painter.setPen(QPen(theme.onAccent, 1.8 * currentScale(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(partly ? QPolygonF({at(0.28, 0.5), at(0.72, 0.5)})
                                    : QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
    } else if (on) {
        painter.setBrush(theme.onAccent);
        painter.drawEllipse(box.center(), radius * 0.45, radius * 0.45);
    }
}

void drawFieldFrame(QPainter& painter, const QStyleOption& option)
{
    const Theme& theme = Theme::current();
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const double line = scaled(focused ? 2 : 1);
    painter.setPen(QPen(focused ? theme.accent : theme.border, line));
    painter.setBrush(option.state.testFlag(QStyle::State_Enabled) ? theme.surface : theme.window);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(line / 2, line / 2, -line / 2, -line / 2), scaled(6),
                            scaled(6));
}

void drawFieldArrow(QPainter& painter, const QRectF& place, bool up, bool enabled)
{
    const double half = 3.5 * currentScale();
    const double drop = up ? -half / 2 : half / 2;
    const QPointF middle = place.center();
    painter.setPen(QPen(enabled ? Theme::current().ink : Theme::current().disabled, 1.5 * currentScale(), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({middle + QPointF(-half, -drop), middle + QPointF(0, drop), middle + QPointF(half, -drop)}));
}

} // namespace

void ControlStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    scaleLayout(widget->layout(), currentScale());
}

QIcon ControlStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    return icon == SP_ToolBarHorizontalExtensionButton ? iconOf(Glyph::Menu)
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarExtensionExtent: return scaled(30);
    case PM_TreeViewIndentation: return scaled(17);
    // Not those of layouts, which are scaled with the margins that were set in code.
    case PM_ButtonIconSize:
    case PM_CheckBoxLabelSpacing:
    case PM_ExclusiveIndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_HeaderMargin:
    case PM_IndicatorHeight:
    case PM_IndicatorWidth:
    case PM_MessageBoxIconSize:
    case PM_RadioButtonLabelSpacing:
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_SmallIconSize:
    case PM_TabBarScrollButtonWidth:
    case PM_ToolBarIconSize:
    case PM_ToolTipLabelFrameWidth: return scaled(QProxyStyle::pixelMetric(metric, option, widget));
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                     const QWidget* widget) const
{
    if (type == CT_ComboBox || type == CT_SpinBox)
        return contents + QSize(scaled(fieldPadding + fieldArrowWidth) + 4, scaled(6));
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    // The room that Fusion leaves round the words of a menu's entry is fixed.
    constexpr QSize entryPadding(70, 6);
    return type == CT_MenuItem ? size + entryPadding * std::max(0.0, currentScale() - 1) : size;
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                   const QWidget* widget) const
{
    const QRect whole = option->rect;
    const QRect arrows = whole.adjusted(whole.width() - scaled(fieldArrowWidth), scaled(2), -scaled(2), -scaled(2));
    const QRect words = whole.adjusted(scaled(fieldPadding), scaled(2), -scaled(fieldArrowWidth), -scaled(2));
    if (control == CC_ComboBox && (part == SC_ComboBoxArrow || part == SC_ComboBoxEditField))
        return part == SC_ComboBoxArrow ? arrows : words;
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return words;
    if (control == CC_SpinBox && (part == SC_SpinBoxUp || part == SC_SpinBoxDown))
        return part == SC_SpinBoxUp ? arrows.adjusted(0, 0, 0, -arrows.height() / 2)
                                    : arrows.adjusted(0, arrows.height() / 2, 0, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const
{
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawTickBox(*painter, *option, element == PE_IndicatorRadioButton);
    painter->restore();
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                      const QWidget* widget) const
{
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const bool enabled = option->state.testFlag(State_Enabled);
    const auto placeOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawFieldFrame(*painter, *option);
    if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawFieldArrow(*painter, placeOf(SC_SpinBoxUp), true,
                       enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        drawFieldArrow(*painter, placeOf(SC_SpinBoxDown), false,
                       enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else {
        drawFieldArrow(*painter, placeOf(SC_ComboBoxArrow), false, enabled);
    }
    painter->restore();
}

} // namespace pasapas
