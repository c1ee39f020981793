#include "ui/common/style.h"

#include "ui/common/control_style.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>

namespace pasapas {
namespace {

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
                                                                        {"@guessTint", theme.guess.tint},
                                                                        {"@guess", theme.guess.ink},
                                                                        {"@clashTint", theme.clash.tint},
                                                                        {"@clash", theme.clash.ink}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

QString scaledSheet(const QString& sheet)
{
    if (qFuzzyCompare(currentScale(), 1))
        return sheet;
    static const QRegularExpression length(QStringLiteral("(radius: )?(\\d+)px"));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        const int pixels = match.capturedView(2).toInt();
        // Qt squares a corner whose radius is over half the side, so those round down.
        const int wanted = match.capturedLength(1) > 0 ? static_cast<int>(pixels * currentScale()) : scaled(pixels);
        result += sheet.mid(done, match.capturedStart(2) - done) + QString::number(wanted);
        done = match.capturedEnd(2);
    }
    return result + sheet.mid(done);
}

} // namespace

void applyPalette(ThemeChoice choice)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new ControlStyle);
        applyFont();
    }
    // An empty palette hands back the system's, which is the only way to ask before Qt 6.5.
    QApplication::setPalette(QPalette());
    const bool wantsDark = choice == ThemeChoice::System ? Theme::current().isDark() : choice == ThemeChoice::Dark;
    const Theme& theme = wantsDark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteOf(theme));
}

void applyStyleSheet()
{
    qApp->setStyleSheet(scaledSheet(styleSheetOf(Theme::current())));
}

} // namespace pasapas
