#include "ui/paint/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace pasapas {

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xF3F5F8,
                             .surface = 0xFFFFFF,
                             .border = 0xCCD3DD,
                             .gridLine = 0xC6CDD8,
                             .shade = 0xE8EAED,
                             .selection = 0xD6E2FA,
                             .houses = 0xF0F3F9,
                             .fog = 0xD5D8DE,
                             .ink = 0x1C2330,
                             .muted = 0x566072,
                             .disabled = 0xA0A8B5,
                             .player = 0x2153C4,
                             .accent = 0x2456C5,
                             .onAccent = 0xFFFFFF,
                             .row = {0x00669E, 0xDDEDF7},
                             .column = {0xA34A00, 0xFAEAD8},
                             .box = {0x853CAE, 0xF0E4F7},
                             .extra = {0xA3286E, 0xFBE3F0},
                             .placed = {0x0A7040, 0xD0F0DC},
                             .clash = {0xBE2514, 0xFCE2DE},
                             .guess = {0x7A6200, 0xFFF3C9},
                             .teal = {0x00696E, 0xCDF3F0},
                             .grey = {0x4A4F57, 0xE9E7E3}};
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
                             .houses = 0x252D3B,
                             .fog = 0x07090C,
                             .ink = 0xE8ECF3,
                             .muted = 0xA9B3C3,
                             .disabled = 0x5C6676,
                             .player = 0x8DB3FF,
                             .accent = 0x3869DB,
                             .onAccent = 0xFFFFFF,
                             .row = {0x62C1F5, 0x1B3648},
                             .column = {0xFFA95C, 0x41301F},
                             .box = {0xD5A0F5, 0x382A4A},
                             .extra = {0xF79ACB, 0x45243A},
                             .placed = {0x5FDB98, 0x17402D},
                             .clash = {0xFF9185, 0x4C2426},
                             .guess = {0xE9CC55, 0x3D3718},
                             .teal = {0x5CDCD8, 0x123D40},
                             .grey = {0xC9C6C0, 0x37383A}};
    return theme;
}

const Theme& Theme::paper()
{
    static const Theme theme = [] {
        Theme printed = light();
        printed.ink = Qt::black;
        printed.gridLine = 0x8A8F98;
        return printed;
    }();
    return theme;
}

const Theme& Theme::current()
{
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness() ? dark()
                                                                                                         : light();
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
    case Role::Extra: return extra;
    case Role::True:
    case Role::Placed: return placed;
    case Role::Removed:
    case Role::Clash: return clash;
    case Role::Fourth:
    case Role::Guess: return guess;
    }
    return {ink, shade};
}

Theme::Pair Theme::colour(int index) const
{
    const Pair pair = std::array{row, column, box, guess, placed, extra, teal, grey}[index];
    return {pair.ink, mixed(pair.tint, pair.ink, isDark() ? 0.04 : 0.08)};
}

QColor Theme::colourOf(Paint of) const
{
    const auto pale = [this](QRgb onLight, QRgb onDark) { return QColor(isDark() ? onDark : onLight); };
    switch (of.name) {
    case Paint::Name::None: break;
    case Paint::Name::Paper: return surface;
    case Paint::Name::Text: return ink;
    case Paint::Name::Line: return mixed(muted, surface, 0.25);
    case Paint::Name::Black: return Qt::black;
    case Paint::Name::White: return Qt::white;
    case Paint::Name::Diagonal: return mixed(extra.ink, surface, 0.68);
    case Paint::Name::Grey: return pale(0xCFD2D8, 0x474E5B);
    case Paint::Name::Green: return pale(0x8FE39A, 0x22612F);
    case Paint::Name::Purple: return pale(0xE5B8F5, 0x65377D);
    case Paint::Name::Blue: return pale(0x9FD8FA, 0x1C5580);
    case Paint::Name::Orange: return pale(0xFFC48A, 0x7A4A1A);
    case Paint::Name::Yellow: return pale(0xF0DC78, 0x62571A);
    case Paint::Name::Teal: return pale(0x8BDDD3, 0x175C58);
    case Paint::Name::Red: return pale(0xF7B3B3, 0x7D3338);
    case Paint::Name::Own:
        // Setters draw on white. On a dark board their colours keep their hue, and swap light for dark.
        const QColor own = QColor::fromRgba(of.argb);
        if (!isDark())
            return own;
        // White must be the board's own colour, since they rub things out with it.
        const bool neutral = own.hsvSaturationF() * own.valueF() < 0.05F;
        QColor turned =
            neutral ? mixed(ink, surface, own.lightnessF())
                    : QColor::fromHslF(own.hslHueF(), own.hslSaturationF() * 0.75F, 0.86F - 0.74F * own.lightnessF());
        turned.setAlpha(own.alpha());
        return turned;
    }
    return Qt::transparent;
}

QColor Theme::thinColourOf(Paint of) const
{
    const QColor plain = colourOf(of);
    if (!isDark() || of.name != Paint::Name::Own || plain.rgb() == surface.rgb())
        return plain;
    QColor lifted = mixed(plain, ink, 0.22);
    lifted.setAlpha(plain.alpha());
    return lifted;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

} // namespace pasapas
