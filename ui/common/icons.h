#pragma once

#include <QIcon>

namespace pasapas {

enum class Glyph : std::uint8_t {
    First,
    Back,
    Play,
    Pause,
    Next,
    NextGuess,
    Last,
    Down,
    Close,
    ZoomIn,
    ZoomOut,
    Fit,
    Menu,
    Undo,
    Redo,
    Over,
    Out
};

/// Drawn rather than loaded, so that it takes the theme's colour. It is redrawn for each size and scale.
QIcon iconOf(Glyph glyph, bool onAccent = false);

QIcon applicationIcon();

} // namespace pasapas
