#include "ui/common/style.h"

#include "ui/paint/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace pasapas {
namespace {

/// Fusion, with ticks and radio buttons that stand out in both themes.
class TickStyle : public QProxyStyle {
public:
    TickStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const Theme& theme = Theme::current();
        const bool partly = option->state.testFlag(State_NoChange);
        const bool on = partly || option->state.testFlag(State_On);
        const QColor strong = !option->state.testFlag(State_Enabled) ? theme.disabled : on ? theme.accent : theme.muted;
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorCheckBox ? 3 : box.width() / 2;
        const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(strong);
        painter->setBrush(on ? strong : theme.surface);
        painter->drawRoundedRect(box, radius, radius);
        if (on && element == PE_IndicatorCheckBox) {
            painter->setPen(QPen(theme.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(partly ? QPolygonF({at(0.28, 0.5), at(0.72, 0.5)})
                                         : QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
        } else if (on) {
            painter->setBrush(theme.onAccent);
            painter->drawEllipse(box.center(), radius * 0.45, radius * 0.45);
        }
        painter->restore();
    }
};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.disabled);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.player);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QFile file(QStringLiteral(":/window.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name that begins another comes after it.
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@window", theme.window},
                                                                        {"@surface", theme.surface},
                                                                        {"@border", theme.border},
                                                                        {"@selection", theme.selection},
                                                                        {"@ink", theme.ink},
                                                                        {"@muted", theme.muted},
                                                                        {"@disabled", theme.disabled},
                                                                        {"@player", theme.player},
                                                                        {"@accent", theme.accent},
                                                                        {"@onAccent", theme.onAccent},
                                                                        {"@clashTint", theme.clash.tint},
                                                                        {"@clash", theme.clash.ink}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

void applyPalette(ThemeChoice choice)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new TickStyle);
        // Where no desktop sets a size, Qt falls back on 9 points, which is small for reading explanations.
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    // An empty palette hands back the system's, which is the only way to ask before Qt 6.5.
    QApplication::setPalette(QPalette());
    const bool wantsDark = choice == ThemeChoice::System ? Theme::current().isDark() : choice == ThemeChoice::Dark;
    const Theme& theme = wantsDark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteOf(theme));
}

void applyStyleSheet()
{
    qApp->setStyleSheet(styleSheetOf(Theme::current()));
}

} // namespace pasapas
