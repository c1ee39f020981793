#pragma once

#include "core/explain/text.h"

#include <QColor>

namespace pasapas {

/// The only place that knows colours.
struct Theme {
    struct Pair {
        QColor ink;
        QColor tint;
    };

    QColor window, surface, border, gridLine, shade, selection, houses, fog;
    QColor ink, muted, disabled, player, accent, onAccent;
    Pair row, column, box, extra, placed, clash, guess, teal, grey;

    bool isDark() const { return surface.lightness() < ink.lightness(); }
    QColor inkOf(Role role) const { return pairOf(role).ink; }
    QColor tintOf(Role role) const { return pairOf(role).tint; }
    QColor colourOf(Paint of) const;
    /// The same for a thin line, which a dark board would swallow.
    QColor thinColourOf(Paint of) const;
    /// One of the player's colours, from 0. Its tint is stronger than a hint's, to stand out from the selection.
    Pair colour(int index) const;

    static const Theme& light();
    static const Theme& dark();
    /// The light one, with lines that a printer keeps.
    static const Theme& paper();
    /// The one that matches the application's palette.
    static const Theme& current();

private:
    Pair pairOf(Role role) const;
};

/// `share` of the way from one colour to another.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace pasapas
