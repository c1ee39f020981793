#include "ui/common/theme.h"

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

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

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

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xF3F5F8,
                             .surface = 0xFFFFFF,
                             .border = 0xCCD3DD,
                             .gridLine = 0xC6CDD8,
                             .shade = 0xE8EAED,
                             .selection = 0xDFE8FB,
                             .ink = 0x1C2330,
                             .muted = 0x566072,
                             .disabled = 0xA0A8B5,
                             .player = 0x2153C4,
                             .accent = 0x2456C5,
                             .onAccent = 0xFFFFFF,
                             .row = {0x00669E, 0xDDEDF7},
                             .column = {0xA34A00, 0xFAEAD8},
                             .box = {0x853CAE, 0xF0E4F7},
                             .placed = {0x0A7040, 0xD0F0DC},
                             .clash = {0xBE2514, 0xFCE2DE},
                             .guess = {0x7A6200, 0xFFF3C9}};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x14181F,
                             .surface = 0x1E242E,
                             .border = 0x3A4352,
                             .gridLine = 0x3D4655,
                             .shade = 0x101318,
                             .selection = 0x283857,
                             .ink = 0xE8ECF3,
                             .muted = 0xA9B3C3,
                             .disabled = 0x5C6676,
                             .player = 0x8DB3FF,
                             .accent = 0x3869DB,
                             .onAccent = 0xFFFFFF,
                             .row = {0x62C1F5, 0x1B3648},
                             .column = {0xFFA95C, 0x41301F},
                             .box = {0xD5A0F5, 0x382A4A},
                             .placed = {0x5FDB98, 0x17402D},
                             .clash = {0xFF9185, 0x4C2426},
                             .guess = {0xE9CC55, 0x3D3718}};
    return theme;
}

const Theme& Theme::current()
{
    return isDark(QGuiApplication::palette()) ? dark() : light();
}

void Theme::apply(ThemeChoice choice)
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
    const bool wantsDark =
        choice == ThemeChoice::System ? isDark(QApplication::palette()) : choice == ThemeChoice::Dark;
    const Theme& theme = wantsDark ? dark() : light();
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

Theme::Pair Theme::pairOf(Role role) const
{
    switch (role) {
    case Role::Plain:
    case Role::Strong: break;
    case Role::False:
    case Role::First:
    case Role::Row: return row;
    case Role::Second:
    case Role::Column: return column;
    case Role::Third:
    case Role::Box: return box;
    case Role::True:
    case Role::Placed: return placed;
    case Role::Removed:
    case Role::Clash: return clash;
    case Role::Fourth:
    case Role::Guess: return guess;
    }
    return {ink, shade};
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

} // namespace pasapas
